import { FRAMES, HIGHEST_GAME } from "../../bowling/rules.ts";
import { type Evidence, sampleOf } from "../columns/find.ts";
import { mostly } from "../columns/guesses.ts";
import { BOWLER, DATE } from "../columns/headings.ts";
import { SAMPLE_LINES } from "../table.ts";
import { HIGHEST_BALL, isUnbowled, numberIn, seriesIn } from "./totals.ts";

// What a column's cells say that it is.

const HIGHEST_FRAME = 45;

function isBetween(least: number, cell: string, most: number): boolean {
  const number = numberIn(cell);
  return number !== undefined && number >= least && number <= most;
}

export const isOneBall = (cell: string): boolean => /^(?:\d|1[0-5]|[FX/-])(?:\.0)?$/i.test(cell);

export const holdsBalls = (cells: readonly string[]): boolean => mostly(cells, isOneBall);

export const holdsNumbers = (cells: readonly string[]): boolean => mostly(cells, (cell) => isBetween(0, cell, 999));

export const holdsCounts = (cells: readonly string[]): boolean =>
  mostly(cells, (cell) => isBetween(0, cell, HIGHEST_BALL));

export const holdsGameNumbers = (cells: readonly string[]): boolean =>
  mostly(cells, (cell) => /^(?:game|gm|g)? ?#?\d\d?$/i.test(cell));

export function holdsTotals(cells: readonly string[], least: number = HIGHEST_BALL + 1): boolean {
  const bowled = cells.filter((cell) => !isUnbowled(cell) && numberIn(cell) !== 0);
  return mostly(bowled, (cell) => isBetween(least, cell, HIGHEST_GAME));
}

export const holdsSeries = (cells: readonly string[]): boolean => mostly(cells, (cell) => seriesIn(cell) !== undefined);

/** Whether a column counts games, and so never rises by more than one. */
export function isCounter(cells: readonly string[]): boolean {
  const steps = cells.slice(1).map((cell, index) => Number(cell) - Number(cells[index]));
  return steps.length > 0 && steps.every((step) => Math.abs(step) <= 1);
}

/** Whether some column of the table has numbers too high for a lane, a week or a frame. */
export function hasTotalsElsewhere({ keys, rows }: Evidence): boolean {
  return keys.some((_, place) => {
    const cells = sampleOf(rows, place);
    return holdsTotals(cells, HIGHEST_FRAME + 1) && !isCounter(cells);
  });
}

/** Whether a bowler has several rows on a date, as where each is a ball. */
export function hasSeveralRowsANight({ keys, rows }: Evidence): boolean {
  const places = [...keys.keys()].filter((place) => [...BOWLER, ...DATE].includes(keys[place] as string));
  const nights = new Set(rows.map(({ cells }) => places.map((place) => cells[place]).join("\n")));
  return rows.length >= 2 * nights.size;
}

/** Whether some cell is plainly a game's balls, and no number, id, date or word. */
export function holdsMarks(cells: readonly string[]): boolean {
  return cells.some((cell) => {
    if (/^[\dXF/|, -]{3,}$/i.test(cell) && /X|[/-][ |]/i.test(cell)) return true;
    if (/^\d[.,]\d+E\+\d\d$/i.test(cell)) return true;
    const text = cell.replace(/\s/g, "");
    const marks = text.replace(/[^\dXx/|,;-]/g, "");
    return marks.length > FRAMES && marks.length > 0.8 * text.length && !/[_:]/.test(text);
  });
}

/** Whether some cell is a whole frame, such as `7/` or `9-`. */
export const holdsFrames = (cells: readonly string[]): boolean =>
  cells.some((cell) => /^[\dF-] ?[/-]$|^- ?\d$|^\d[ ,]+\d$/i.test(cell));

/** Whether this column and the nine before it rise like a sheet's running totals. */
export function endsRunningTotals({ places: [last = 0], rows }: Evidence): boolean {
  if (last < FRAMES - 1) return false;
  const sample = rows.slice(0, SAMPLE_LINES).map(({ cells }) => cells.slice(last - FRAMES + 1, last + 1));
  return mostly(
    sample.map((cells) => cells.join(" ")),
    (row) => isRunning(row.split(" ").map(Number)),
  );
}

function isRunning(totals: readonly number[]): boolean {
  const scores = totals.map((total, frame) => total - (totals[frame - 1] ?? 0));
  const isPossible = scores.length === FRAMES && scores.every((score) => score >= 0 && score <= HIGHEST_FRAME);
  return isPossible && scores.filter(Boolean).length > FRAMES / 2;
}
