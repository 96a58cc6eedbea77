import { type Explained, handicapFrom, type Pinfall } from "../competition/handicap.ts";
import type { LeagueRules } from "./rules.ts";

export function handicapOf(average: Pinfall, rules: LeagueRules): Explained {
  const { base } = rules;
  if (rules.teamDifference) return { value: 0, why: "Only the weaker team of a match has a handicap" };
  if (base === null) return { value: 0, why: "A scratch league has no handicap" };
  return handicapFrom(base, average, rules);
}

/** What the weaker of two teams gets in a game. */
export function teamHandicapOf(average: number, opponents: number, rules: LeagueRules): Explained {
  return handicapFrom(opponents, { pins: average, games: 1 }, rules);
}

export function absentScoreOf(average: number, { absentPenalty, absentPercent }: LeagueRules): Explained {
  if (absentPercent === null) {
    const value = Math.max(0, average - absentPenalty);
    return { value, why: `${average} - ${absentPenalty} = ${value}` };
  }
  const value = Math.floor((average * (100 - absentPercent)) / 100);
  return { value, why: `${average} - ${absentPercent}% = ${value}` };
}

export const creditFor = (missedFrames: number, absentScore: number): number =>
  Math.floor((missedFrames * absentScore) / 10);
