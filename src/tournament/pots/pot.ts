import type { Currency } from "../../competition/currency.ts";
import type { Balance, Cents, Rounding } from "../../competition/money.ts";
import { isWithin, ordinal } from "../../competition/numbers.ts";
import type { Awarded, Sharing } from "../../competition/prizes.ts";
import { TournamentError } from "../errors.ts";
import { MAX_ENTRIES, MAX_PINS } from "../limits.ts";
import type { Payment } from "../payouts.ts";
import type { Settings } from "../settings.ts";
import type { Score } from "../tournament.ts";

// Nobody bowls extra for a side pot. It is decided by the games of a squad or a league night.

export interface PotEntry<Key = string> {
  readonly name: Key;
  readonly games: readonly Score[];
  /** Added to each game. Leave it out in a scratch pot. */
  readonly handicap?: number | undefined;
}

export interface Stakes {
  /** For one entry, in cents. */
  readonly fee?: Cents | undefined;
  /** In cents, from first place down. */
  readonly prizes?: readonly Cents[] | undefined;
  readonly rounding?: Rounding | undefined;
  readonly currency?: Currency | undefined;
}

export interface PotMoney<Key = string> {
  readonly decided: boolean;
  /** For `payoutList`. */
  readonly payments: readonly Payment<Key>[];
  readonly balance: Balance;
}

export function stakesOf(settings: Settings): { fee: Cents; prizes: Cents[]; sharing: Sharing } {
  return { fee: settings.money("fee"), prizes: settings.prizes("prizes"), sharing: settings.sharing() };
}

/** A game, counted from 1, with its handicap. It is null until it is bowled, and 0 for an absentee. */
export function scoreIn({ games, handicap = 0 }: PotEntry<unknown>, game: number): number | null {
  const score = games[game - 1] ?? null;
  if (score === null) return null;
  return score === "absent" ? 0 : score + handicap;
}

/** Whether any of these games, counted from 1, was bowled. Whoever bowled none has no place and no prize. */
export const hasBowledIn = ({ games }: PotEntry<unknown>, numbers: readonly number[]): boolean =>
  numbers.some((game) => typeof games[game - 1] === "number");

export function checkNames(entries: readonly { readonly name: unknown }[]): void {
  if (entries.length > MAX_ENTRIES)
    throw new TournamentError("invalid-entry", `A side pot has at most ${MAX_ENTRIES} bowlers.`);
  const names = new Set<unknown>();
  for (const { name } of entries) {
    if (names.has(name)) throw new TournamentError("invalid-entry", `${name} is listed twice in one side pot.`);
    names.add(name);
  }
}

export function checkEntries(entries: readonly PotEntry<unknown>[]): void {
  checkNames(entries);
  // A game may be given with its handicap already added.
  const highest = 2 * MAX_PINS;
  for (const { name, games, handicap = 0 } of entries) {
    const wrong = games.findIndex((score) => score !== null && score !== "absent" && !isWithin(score, 0, highest));
    if (wrong >= 0) {
      const reason = `${name}'s game ${wrong + 1} is a whole number from 0 to ${highest}, not ${games[wrong]}.`;
      throw new TournamentError("invalid-score", reason);
    }
    if (!isWithin(handicap, -MAX_PINS, MAX_PINS))
      throw new TournamentError("invalid-entry", `${name}'s handicap is a whole number of pins, not ${handicap}.`);
  }
}

export function paymentsOf<Key>({ awards }: Awarded<{ readonly name: Key }>, pot: string): Payment<Key>[] {
  return awards
    .filter(({ prize }) => prize > 0)
    .map(({ item, place, prize }) => ({
      name: item.name,
      kind: "prize",
      amount: prize,
      reason: `${pot}, ${ordinal(place)}`,
    }));
}
