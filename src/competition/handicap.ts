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

export interface HandicapRules {
  readonly percent: number;
  /** Null for no cap, which is not a cap of 0. */
  readonly maxHandicap: number | null;
  readonly negativeHandicap: boolean;
  readonly rounding: "down" | "nearest";
}

/** A quotient with its fraction dropped, or rounded half up. */
export function divide(dividend: number, divisor: number, { rounding }: Pick<HandicapRules, "rounding">): number {
  if (rounding === "nearest") return Math.floor((2 * dividend + divisor) / (2 * divisor));
  return Math.trunc(dividend / divisor) || 0;
}

/** A percentage of what an average falls short of a base. */
export function handicapFrom(base: number, { pins, games }: Pinfall, rules: HandicapRules): Explained {
  const { percent } = rules;
  const isExact = rules.rounding === "nearest" && pins % games !== 0;
  const average = Math.floor(pins / games);
  const value = isExact
    ? divide((base * games - pins) * percent, 100 * games, rules)
    : divide((base - average) * percent, 100, rules);
  return withinBounds(value, `${percent}% of (${base} - ${isExact ? `${pins} / ${games}` : average})`, rules);
}

function withinBounds(value: number, working: string, { maxHandicap, negativeHandicap }: HandicapRules): Explained {
  const why = `${working} = ${value}`;
  if (value < 0 && !negativeHandicap) return { value: 0, why: `${why}, but never below 0` };
  if (maxHandicap !== null && value > maxHandicap)
    return { value: maxHandicap, why: `${why}, capped at ${maxHandicap}` };
  return { value, why };
}
