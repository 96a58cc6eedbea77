import { isWithin, sum } from "../../competition/numbers.ts";
import { highestFirst, levelGroups } from "../../competition/places.ts";
import { TournamentError } from "../errors.ts";
import { MAX_BRACKETS } from "../limits.ts";
import { checkNames } from "./pot.ts";
import { type Dice, diceFrom, Seats } from "./seats.ts";

export const BRACKET_SIZE = 8;

export interface BracketEntries<Key> {
  readonly name: Key;
  readonly count: number;
}

export interface Draw<Key = string> {
  /** Eight names each. The first meets the second, the third the fourth, and so on. */
  readonly brackets: readonly (readonly Key[])[];
  readonly refunds: readonly BracketEntries<Key>[];
}

/**
 * Fills as many brackets as can be, with nobody twice in one, and as few repeated first-round pairs as it can find.
 * The same entries and seed always give the same draw.
 *
 * @example
 * drawBrackets({ entries: [..."ABCDEFGHI"].map((name) => ({ name, count: 2 })), seed: 7 });
 */
export function drawBrackets<Key>({
  entries,
  seed,
}: {
  entries: readonly BracketEntries<Key>[];
  seed: number;
}): Draw<Key> {
  checkDraw(entries, seed);
  const count = bracketsFilledBy(entries.map((entry) => entry.count));
  if (count > MAX_BRACKETS)
    throw new TournamentError(
      "invalid-entry",
      `These entries fill ${count} brackets. A draw has at most ${MAX_BRACKETS}.`,
    );

  const dice = diceFrom(seed);
  const placed = placedEntries(entries, count, dice);
  const seats = new Seats(placed, BRACKET_SIZE);
  seats.shuffle(dice);
  seats.separateRepeatedPairs(dice);
  const refunds = entries.map(({ name, count }, bowler) => ({ name, count: count - (placed[bowler] as number) }));
  return {
    brackets: seats.brackets().map((bowlers) => bowlers.map((bowler) => (entries[bowler] as BracketEntries<Key>).name)),
    refunds: refunds.filter((refund) => refund.count > 0),
  };
}

function checkDraw<Key>(entries: readonly BracketEntries<Key>[], seed: number): void {
  if (!Number.isSafeInteger(seed)) throw new TournamentError("invalid-rules", "A draw's seed is a whole number.");
  checkNames(entries);
  for (const { name, count } of entries) {
    if (!isWithin(count, 0, Number.MAX_SAFE_INTEGER))
      throw new TournamentError("invalid-entry", `${name}'s entries are a whole number, not ${count}.`);
  }
}

const placesTaken = (counts: readonly number[], most: number): number =>
  sum(counts.map((count) => Math.min(count, most)));

/** The largest number from 0 to `most` that something holds for, where it also holds for all below. */
function largest(most: number, holds: (value: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil(low + (high - low) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A bowler is in a bracket once, so of B brackets can fill at most B places. */
export function bracketsFilledBy(counts: readonly number[]): number {
  const most = Math.min(Math.floor(sum(counts) / BRACKET_SIZE), 2 ** 40);
  return largest(most, (brackets) => placesTaken(counts, brackets) >= BRACKET_SIZE * brackets);
}

/**
 * How many entries of each bowler are placed. Seats go round: everybody has one before anybody has two, and so on. In the
 * round where they run out, those who bought more come first, and lots decide among equals.
 */
function placedEntries<Key>(entries: readonly BracketEntries<Key>[], brackets: number, dice: Dice): number[] {
  const counts = entries.map(({ count }) => count);
  const places = BRACKET_SIZE * brackets;
  const level = largest(brackets, (most) => placesTaken(counts, most) <= places);
  const placed = counts.map((count) => Math.min(count, level));
  const waiting = counts.flatMap((count, bowler) => (count > level ? bowler : []));
  const byEntries = highestFirst((bowler: number) => counts[bowler] as number);
  let left = places - sum(placed);
  for (const equals of levelGroups(waiting, byEntries)) {
    for (; left > 0 && equals.length > 0; left--)
      for (const bowler of equals.splice(dice(equals.length), 1)) placed[bowler] = level + 1;
  }
  return placed;
}
