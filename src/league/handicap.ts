import type { LeagueRules } from "./rules.ts";

// Every product is taken in whole numbers before it is divided. In floating point, 90 x 0.7 falls just short of 63.

/** A figure, and how it came about. */
export interface Explained {
  readonly value: number;
  readonly why: string;
}

export function handicapOf(average: number, { base, percent, maxHandicap, negativeHandicap }: LeagueRules): Explained {
  if (base === null) return { value: 0, why: "A scratch league has no handicap" };
  const value = Math.trunc(((base - average) * percent) / 100) || 0;
  const sum = `${percent}% of (${base} - ${average}) = ${value}`;
  if (value < 0 && !negativeHandicap) return { value: 0, why: `${sum}, but never below 0` };
  if (maxHandicap !== null && value > maxHandicap)
    return { value: maxHandicap, why: `${sum}, capped at ${maxHandicap}` };
  return { value, why: sum };
}

export const absentScoreOf = (average: number, { absentPenalty }: LeagueRules): number =>
  Math.max(0, average - absentPenalty);

export const creditFor = (missedFrames: number, absentScore: number): number =>
  Math.floor((missedFrames * absentScore) / 10);
