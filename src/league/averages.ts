import { type Explained, handicapOf } from "./handicap.ts";
import type { Line, Match } from "./league.ts";
import type { LeagueRules } from "./rules.ts";

/** What a bowler bowls off for one night. */
export interface Rating {
  readonly average: number;
  readonly handicap: number;
  readonly why: { readonly average: string; readonly handicap: string };
}

/** What a lock holds of a bowler. Null is for one who came into the week without an average. */
export type HeldRating = Pick<Rating, "average" | "handicap"> | null;

/** Everything that a week is scored with, besides the scores before it. */
export interface WeekTerms {
  readonly rules: LeagueRules;
  enteringAverageOf(bowler: string): number | null;
  /** Undefined where no lock holds the bowler. */
  heldRatingOf(bowler: string): HeldRating | undefined;
}

/** One bowler's season so far. Only games bowled in full count. */
export interface Tally {
  games: number;
  pins: number;
  firstNightAverage: number | null;
}

const NO_GAMES: Readonly<Tally> = { games: 0, pins: 0, firstNightAverage: null };
const LOCKED: Rating["why"] = { average: "Locked for this week", handicap: "Locked for this week" };

/** Carries the bowlers' averages from week to week. */
export class Averages {
  readonly #tallies = new Map<string, Tally>();

  /** Begins with no games, or where `earlier` stands. */
  constructor(earlier?: Averages) {
    for (const [bowler, tally] of earlier ? earlier.#tallies : []) this.#tallies.set(bowler, { ...tally });
  }

  /** Everybody who has had a line, in the order in which they came. */
  get bowlers(): string[] {
    return [...this.#tallies.keys()];
  }

  tallyOf(bowler: string): Readonly<Tally> {
    return this.#tallies.get(bowler) ?? NO_GAMES;
  }

  /** The rating that is fixed before the night's first ball. Null if the bowler has none yet. */
  ratingBefore(bowler: string, terms: WeekTerms): Rating | null {
    const held = terms.heldRatingOf(bowler);
    if (held !== undefined) return held && { average: held.average, handicap: held.handicap, why: LOCKED };

    const { rules } = terms;
    const { games, pins } = this.tallyOf(bowler);
    const entering = games < Math.max(1, rules.enteringGames) ? terms.enteringAverageOf(bowler) : null;
    if (entering === null) return games === 0 ? null : ratingOf(averageOf(pins, games), rules);
    return ratingOf(
      { value: entering, why: `The entering average, until ${rules.enteringGames} games are bowled` },
      rules,
    );
  }

  /** Null for a vacancy, and for a bowler who has no average and makes none tonight. */
  rate({ bowler, games }: Line, terms: WeekTerms): Rating | null {
    if (bowler === null) return null;
    return this.ratingBefore(bowler, terms) ?? firstNightRating(bowledIn(games), terms.rules);
  }

  addWeek(matches: readonly Match[]): void {
    for (const { sides } of matches) for (const { lines } of sides) for (const line of lines) this.#addLine(line);
  }

  #addLine({ bowler, games }: Line): void {
    if (bowler === null) return;
    let tally = this.#tallies.get(bowler);
    if (!tally) {
      tally = { ...NO_GAMES };
      this.#tallies.set(bowler, tally);
    }
    for (const score of games) {
      if (typeof score !== "number") continue;
      tally.games++;
      tally.pins += score;
    }
    if (tally.games > 0) tally.firstNightAverage ??= Math.floor(tally.pins / tally.games);
  }
}

export const bowledIn = (games: Line["games"]): number[] => games.filter((score) => typeof score === "number");

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function ratingOf(average: Explained, rules: LeagueRules): Rating {
  const handicap = handicapOf(average.value, rules);
  return { average: average.value, handicap: handicap.value, why: { average: average.why, handicap: handicap.why } };
}

function averageOf(pins: number, games: number): Explained {
  const value = Math.floor(pins / games);
  return { value, why: `${pins} / ${games} = ${value}` };
}

function firstNightRating(games: readonly number[], rules: LeagueRules): Rating | null {
  if (games.length === 0) return null;
  const { value, why } = averageOf(sum(games), games.length);
  return ratingOf({ value, why: `The first night's own average: ${why}` }, rules);
}
