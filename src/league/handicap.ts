import type { LeagueRules } from "./rules.ts";

// Every product is taken in whole numbers before it is divided. In floating point, 90 x 0.7 falls just short of 63.

/** A figure, and how it came about. */
export interface Explained {
  readonly value: number;
  readonly why: string;
}

/** An average that still has its fraction. */
export interface Pinfall {
  readonly pins: number;
  readonly games: number;
}

/** A quotient with its fraction dropped, or rounded half up. */
export function divide(dividend: number, divisor: number, { rounding }: Pick<LeagueRules, "rounding">): number {
  if (rounding === "nearest") return Math.floor((2 * dividend + divisor) / (2 * divisor));
  return Math.trunc(dividend / divisor) || 0;
}

export function handicapOf({ pins, games }: Pinfall, rules: LeagueRules): Explained {
  const { base, percent } = rules;
  if (rules.teamDifference) return { value: 0, why: "Only the weaker team of a match has a handicap" };
  if (base === null) return { value: 0, why: "A scratch league has no handicap" };
  const isExact = rules.rounding === "nearest" && pins % games !== 0;
  const average = Math.floor(pins / games);
  const value = isExact
    ? divide((base * games - pins) * percent, 100 * games, rules)
    : divide((base - average) * percent, 100, rules);
  return withinBounds(value, `${percent}% of (${base} - ${isExact ? `${pins} / ${games}` : average})`, rules);
}

/** What the weaker of two teams gets in a game. */
export function teamHandicapOf(average: number, opponents: number, rules: LeagueRules): Explained {
  const value = divide((opponents - average) * rules.percent, 100, rules);
  return withinBounds(value, `${rules.percent}% of (${opponents} - ${average})`, rules);
}

function withinBounds(value: number, working: string, { maxHandicap, negativeHandicap }: LeagueRules): Explained {
  const why = `${working} = ${value}`;
  if (value < 0 && !negativeHandicap) return { value: 0, why: `${why}, but never below 0` };
  if (maxHandicap !== null && value > maxHandicap)
    return { value: maxHandicap, why: `${why}, capped at ${maxHandicap}` };
  return { value, why };
}

export function absentScoreOf(average: number, { absentPenalty, absentPercent }: LeagueRules): Explained {
  const value =
    absentPercent === null ? Math.max(0, average - absentPenalty) : Math.floor((average * (100 - absentPercent)) / 100);
  return { value, why: `${average} - ${absentPercent === null ? absentPenalty : `${absentPercent}%`} = ${value}` };
}

export const creditFor = (missedFrames: number, absentScore: number): number =>
  Math.floor((missedFrames * absentScore) / 10);
