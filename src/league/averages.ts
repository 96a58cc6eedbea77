import { divide, type Pinfall } from "../competition/handicap.ts";
import { sum } from "../competition/numbers.ts";
import { handicapOf } from "./handicap.ts";
import type { Carried, Line, Side } from "./league.ts";
import { type LeagueRules, rulesOfCategory } from "./rules.ts";
import { carriedIn, lastGames, NO_GAMES, type Tally, withNight } from "./tally.ts";

/** What a bowler bowls off for one night. */
export interface Rating {
  readonly average: number;
  readonly handicap: number;
  readonly why: { readonly average: string; readonly handicap: string };
  /** The bowler came into the night without an average. */
  readonly isNew?: true;
  /** What a missed game is rated at, where that is not this rating. */
  readonly ifAbsent?: Rating;
}

/** What a lock holds of a bowler. Null is for one who came into the week without an average. */
export type HeldRating = Pick<Rating, "average" | "handicap"> | null;

/** Everything that a week is scored with, besides the scores before it. */
export interface WeekTerms<Key = string> {
  readonly rules: LeagueRules;
  enteringAverageOf(bowler: Key): number | null;
  categoryOf(bowler: Key): string | null;
  /** Undefined where no lock holds the bowler. */
  heldRatingOf(bowler: Key): HeldRating | undefined;
}

const LOCKED: Rating["why"] = { average: "Locked for this week", handicap: "Locked for this week" };

/** Carries the bowlers' averages from week to week. */
export class Averages<Key = string> {
  readonly #tallies = new Map<Key, Tally>();

  constructor(carried: Carried<Key>["bowlers"]) {
    for (const [bowler, figures] of carried) this.#tallies.set(bowler, carriedIn(figures));
  }

  /** Everybody who has had a line or starting figures, in the order in which they came. */
  get bowlers(): Key[] {
    return [...this.#tallies.keys()];
  }

  tallyOf(bowler: Key): Tally {
    return this.#tallies.get(bowler) ?? NO_GAMES;
  }

  /**
   * The rating that is fixed before the night's first ball. Null if the bowler has none yet. For a make-up, `since` is
   * the nights that the bowler has had in the meantime.
   */
  ratingBefore(bowler: Key, terms: WeekTerms<Key>, since: readonly Line["games"][] = []): Rating | null {
    const held = terms.heldRatingOf(bowler);
    if (held !== undefined) return held && { average: held.average, handicap: held.handicap, why: LOCKED };

    const rules = rulesOfCategory(terms.rules, terms.categoryOf(bowler));
    const tally = since.reduce(withNight, this.tallyOf(bowler));
    const counted = gamesCounted(tally, rules);
    const entering = terms.enteringAverageOf(bowler);
    if (entering !== null && !hasOwnAverage(tally, counted, rules))
      return ratingAt(entering, `The entering average, until ${rules.enteringGames} games are bowled`, rules);
    if (counted.games === 0) return null;
    const rating = ratingFrom(counted, counted.games < tally.games ? `The last ${counted.games} games: ` : "", rules);
    return withDropLimit(rating, counted, entering, rules);
  }

  /** Whether a lock or the entering average stands in place of what a bowler's games come to. */
  isHeld(bowler: Key, terms: WeekTerms<Key>): boolean {
    const tally = this.tallyOf(bowler);
    if (tally.games === 0) return false;
    if (terms.heldRatingOf(bowler) !== undefined) return true;
    const { rules } = terms;
    return terms.enteringAverageOf(bowler) !== null && !hasOwnAverage(tally, gamesCounted(tally, rules), rules);
  }

  add(sides: readonly Side<Key>[]): void {
    for (const side of sides)
      for (const [bowler, games] of nightsIn(side)) this.#tallies.set(bowler, withNight(this.tallyOf(bowler), games));
  }
}

const gamesCounted = (tally: Tally, { rollingGames }: LeagueRules): Pinfall =>
  rollingGames === null ? tally : lastGames(tally, rollingGames);

const hasOwnAverage = (tally: Tally, counted: Pinfall, { enteringGames }: LeagueRules): boolean =>
  Math.max(tally.games, counted.games) >= Math.max(1, enteringGames);

/** Each bowler's games for a side, line after line. One who changed slots has several lines, and still one night. */
export function nightsIn<Key>({ lines }: Pick<Side<Key>, "lines">): Map<Key, Line["games"]> {
  const nights = new Map<Key, Line["games"]>();
  for (const { bowler, games } of lines) {
    if (bowler === null) continue;
    const other = nights.get(bowler);
    nights.set(bowler, other ? [...other, ...games] : games);
  }
  return nights;
}

/** The rating of an average that is given, and not worked out. */
export function ratingAt(average: number, why: string, rules: LeagueRules): Rating {
  const handicap = handicapOf({ pins: average, games: 1 }, rules);
  return { average, handicap: handicap.value, why: { average: why, handicap: handicap.why } };
}

function ratingFrom(pinfall: Pinfall, preface: string, rules: LeagueRules): Rating {
  const { pins, games } = pinfall;
  const average = divide(pins, games, rules);
  const handicap = handicapOf(pinfall, rules);
  const why = { average: `${preface}${pins} / ${games} = ${average}`, handicap: handicap.why };
  return { average, handicap: handicap.value, why };
}

function withDropLimit(rating: Rating, { pins, games }: Pinfall, entering: number | null, rules: LeagueRules): Rating {
  if (entering === null || rules.dropLimit === null) return rating;
  const lowest = entering - rules.dropLimit;
  if (pins >= lowest * games) return rating;
  const { value, why } = handicapOf({ pins: lowest, games: 1 }, rules);
  const handicap = `At most ${rules.dropLimit} under the entering average of ${entering}: ${why}`;
  return { ...rating, handicap: value, why: { ...rating.why, handicap } };
}

/** The rating of a bowler who came into the night without one. Null if nothing tonight gives them one. */
export function newcomerRating<Key>(bowler: Key, night: Line["games"], terms: WeekTerms<Key>): Rating | null {
  const rules = rulesOfCategory(terms.rules, terms.categoryOf(bowler));
  const hasMissed = night.some((score) => score === "absent" || (score !== null && typeof score === "object"));
  const ifAbsent =
    hasMissed && rules.defaultAverage !== null
      ? ratingAt(rules.defaultAverage, "The average of an absentee who has none", rules)
      : null;
  const bowled = night.filter((score) => typeof score === "number");
  if (bowled.length === 0) return ifAbsent && { ...ifAbsent, isNew: true };
  const own = ratingFrom({ pins: sum(bowled), games: bowled.length }, "The first night's own average: ", rules);
  return { ...own, isNew: true, ...(ifAbsent && { ifAbsent }) };
}
