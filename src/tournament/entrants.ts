import { handicapFrom } from "../competition/handicap.ts";
import { sum } from "../competition/numbers.ts";
import type { RatedBowler } from "./results.ts";
import type { TournamentRules } from "./rules.ts";
import type { Bowler, Entry } from "./tournament.ts";

/** An entry with its name and its handicaps worked out. */
export interface Entrant {
  readonly id: number;
  readonly name: string;
  readonly bowlers: readonly RatedBowler[];
  /** The sum of its bowlers', or null if one of them has none. */
  readonly average: number | null;
  readonly category: string | null;
  readonly withdrewIn: number | null;
  readonly refunded: boolean;
  /** The same for entries of the same bowlers. */
  readonly party: string;
}

/** The handicap comes from the entered average, and so never moves during a tournament. */
export function rate(
  { name, average = null, handicap = null }: Bowler,
  rules: TournamentRules,
  scratch: boolean,
): RatedBowler {
  const { base, percent, maxHandicap } = rules;
  if (!scratch && handicap !== null) {
    const capped = Math.min(handicap, maxHandicap ?? handicap);
    return {
      name,
      average,
      handicap: capped,
      why: capped < handicap ? `${handicap}, capped at ${capped}` : "As entered",
    };
  }
  if (scratch || base === null) return { name, average, handicap: 0, why: "Scratch" };
  if (average === null) return { name, average, handicap: 0, why: "No average, so no handicap" };
  const bounds = { percent, maxHandicap, negativeHandicap: false, rounding: "down" } as const;
  const { value, why } = handicapFrom(base, { pins: average, games: 1 }, bounds);
  return { name, average, handicap: value, why };
}

export const entryName = ({ name, bowlers }: Pick<Entry, "name" | "bowlers">): string =>
  name ?? bowlers.map((bowler) => bowler.name).join(" / ");

export function entrantOf(entry: Entry, rules: TournamentRules, scratch: boolean): Entrant {
  const bowlers = entry.bowlers.map((bowler) => rate(bowler, rules, scratch));
  const names = bowlers.map(({ name }) => name).sort();
  const averages = bowlers.map(({ average }) => average);
  return {
    id: entry.id,
    name: entryName(entry),
    bowlers,
    average: averages.every((average) => average !== null) ? sum(averages) : null,
    category: entry.category ?? null,
    withdrewIn: entry.withdrewIn ?? null,
    refunded: entry.refunded ?? false,
    party: names.join("\n"),
  };
}

/** The handicap of each row of a series. A Baker team has one row, with the mean of its bowlers' handicaps. */
export function handicapsOf(bowlers: readonly RatedBowler[], baker: boolean): number[] {
  const handicaps = bowlers.map(({ handicap }) => handicap);
  return baker ? [Math.floor(sum(handicaps) / handicaps.length)] : handicaps;
}

const inWords = new Intl.ListFormat("en-GB");

export const namesOf = (entrants: readonly { readonly name: string }[]): string =>
  inWords.format(entrants.map(({ name }) => name));

const MOST_NAMED = 5;

/** The first few names, and how many more there are. */
export function someOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return inWords.format(more > 0 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}
