import type { Delivery } from "../delivery.ts";
import { BowlingError, Fault, orThrow } from "../errors.ts";
import { type Game, type GameOptions, gameOf, rulesIn } from "../game.ts";
import { type Discipline, disciplineOf } from "../rules.ts";
import { totalOf } from "../scoring.ts";
import { isCounts, readCounts } from "./counts.ts";
import { asSheet } from "./format.ts";
import { frameSeparator } from "./layout.ts";
import { marksOf } from "./marks.ts";
import { checkNotation, hasKata, type Notation } from "./notations.ts";
import { type Reading, readMarks } from "./reading.ts";
import { checkTens } from "./tens.ts";
import { readTidySheet } from "./tidy-sheet.ts";

const MAX_GAME_LENGTH = 1000;

const PADDED_LIKE_A_KATA = /^(?:\d\d|0\/)*X-(?:\d\d|0\/|X-)*[\dX]{0,4}$/i;

export interface ReadOptions extends GameOptions {
  /** Detected by default. */
  readonly notation?: Notation | undefined;
}

/**
 * Reads a game, finished or not, in any notation.
 *
 * @example
 * parseGame("X 7/ 9-").balls; // [{ pins: 10 }, { pins: 7 }, { pins: 3 }, { pins: 9 }, { pins: 0 }]
 */
export function parseGame(text: string, options?: ReadOptions): Game {
  const rules = rulesIn(options);
  return gameOf(rules, readGame(disciplineOf(rules), text, options?.notation));
}

export function readGame(discipline: Discipline, text: string, notation?: Notation): readonly Delivery[] {
  if (typeof text !== "string") throw new BowlingError("invalid-game", "A game is a text or a list of balls");
  if (text.length > MAX_GAME_LENGTH) {
    throw new BowlingError(
      "game-too-long",
      `A game is at most ${MAX_GAME_LENGTH} characters, and this has ${text.length}`,
    );
  }
  if (notation !== undefined) checkNotation(notation, discipline);
  const tidy = notation === undefined || notation === "sheet" ? readTidySheet(discipline, text) : undefined;
  if (tidy) return tidy;
  const counts = notation === undefined ? isCounts(discipline, text) : notation === "counts";
  if (counts) return orThrow(readCounts(discipline, text)).deliveries;
  if (notation === undefined) checkTens(discipline, text);
  return orThrow(detect(discipline, text, notation)).deliveries;
}

const isComplete = (reading: Reading | Fault | undefined): reading is Reading & { complete: true } =>
  reading !== undefined && !(reading instanceof Fault) && reading.complete;

/**
 * A dash is a miss on a sheet, padding in a kata, or a separator, so each reading is tried and a complete game wins.
 * No text is complete as both a kata and a strict sheet with different totals, so the first such reading is final.
 */
function detect(discipline: Discipline, text: string, notation: Notation | undefined): Reading | Fault {
  const marks = marksOf(discipline, text);
  const separator = frameSeparator(marks);
  if (notation === "kata") return readMarks(discipline, marks, "kata", separator);

  const sheet = readMarks(discipline, marks, "sheet", separator);
  const strict = !(sheet instanceof Fault) && (separator !== null || !sheet.spareInDigits);
  if (strict && sheet.complete) return sheet;
  const kata =
    notation === undefined && hasKata(discipline) ? readMarks(discipline, marks, "kata", separator) : undefined;
  if (isComplete(kata)) return kata;
  const dashed =
    separator === null || separator === "space" ? readMarks(discipline, marks, "sheet", "dash") : undefined;
  if (isComplete(dashed)) return dashed;

  if (kata === undefined || kata instanceof Fault) {
    if (!(sheet instanceof Fault)) return sheet;
    if (kata && PADDED_LIKE_A_KATA.test(text)) return kata;
    return likeliest(
      sheet,
      kata,
      notation === undefined && !/[x/]/i.test(text) ? readCounts(discipline, text) : undefined,
    );
  }
  if (sheet instanceof Fault || !(strict || sheet.complete)) return kata;
  return sheet.deliveries.length === kata.deliveries.length ? sheet : ambiguous(discipline, kata, sheet);
}

/** The reading that got furthest before it failed is most likely the one that the writer meant. */
function likeliest(first: Fault, ...others: (Reading | Fault | undefined)[]): Fault {
  const reach = ({ place }: Fault): number => place.index ?? 0;
  return others.reduce<Fault>(
    (best, other) => (other instanceof Fault && reach(other) > reach(best) ? other : best),
    first,
  );
}

function ambiguous(discipline: Discipline, kata: Reading, sheet: Reading): Fault {
  const show = ({ deliveries, complete }: Reading): string =>
    `"${asSheet(discipline, deliveries)}" (${totalOf(discipline, deliveries)}${complete ? "" : " so far"})`;
  return new Fault(
    "ambiguous-notation",
    `This reads as ${show(kata)} in kata notation and as ${show(sheet)} in sheet notation. Choose one with the notation option`,
  );
}
