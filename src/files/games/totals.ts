import { type Rules, scoreSheet, startGame } from "../../bowling/index.ts";
import { FRAMES } from "../../bowling/rules.ts";
import { FileError } from "../errors.ts";
import type { Total } from "./record.ts";

/** No ball of any discipline counts more. */
export const HIGHEST_BALL = 15;

const maximums = new Map<Rules, number>();

/** A cell's whole number, as people and spreadsheets write one. */
export function numberIn(cell: string): number | undefined {
  if (/^\d{1,5}(?:[.,]0{1,2})?$/.test(cell)) return Number.parseInt(cell, 10);
  const number = /^\d\.\d\d+E\+0[0-2]$/i.test(cell) ? Number(cell) : Number.NaN;
  return Number.isInteger(number) ? number : undefined;
}

/** What people and programs put where there is no value. */
export const isMissing = (cell: string): boolean => /^(?:|n\/?a|nan|null|none|\?+)$/i.test(cell);

/** What stands in a log for a game that was not bowled. `a118` is an absentee's score. */
export const isUnbowled = (cell: string): boolean =>
  isMissing(cell) || /^(?:[-–—]+|dn[bps]|abs|absent|blind|vacant|[abv]\d*)$/i.test(cell);

export function totalOf(total: number, rules: Rules = "tenpin"): Total {
  const maximum = maximums.get(rules) ?? scoreSheet(startGame({ rules })).maximum;
  maximums.set(rules, maximum);
  if (total > maximum) throw new FileError("bad-cell", `${total} is over a game's maximum of ${maximum}`);
  return { rules, total };
}

/** Three digits could be three balls, but in a file they are a total. */
export const isSurelyATotal = (text: string): boolean => /^[1-4]\d\d(?:\.0)?$/.test(text);

/**
 * `81` is a total or one frame. It is a total among games that are surely totals, or that have no marks and are
 * either one number each or cannot all be frames.
 */
export function areTotals(games: readonly string[]): boolean {
  if (games.some(isSurelyATotal)) return true;
  const numbers = games.filter((game) => /[\dxf/-]/i.test(game)).map((game) => game.split(" ").map(numberIn));
  if (numbers.flat().some((number) => number === undefined || number > 99)) return false;
  const high = numbers.flat().filter((number) => Number(number) > HIGHEST_BALL) as number[];
  const isNoFrame = (number: number): boolean => Math.floor(number / 10) + (number % 10) > 10;
  return high.length > 0 && (numbers.every(({ length }) => length === 1) || high.some(isNoFrame));
}

/** A night's last number may be the sum of the others. */
export function withoutSeries(totals: readonly number[]): readonly number[] {
  const games = totals.slice(0, -1);
  return games.length > 1 && games.reduce((sum, total) => sum + total) === totals.at(-1) ? games : totals;
}

const JOINED = /^[1-9]\d{1,3}(?:(?: ?[-–—/+=(] ?|--|[,;] ?| )[1-9]\d{1,3}){1,12}\)?\.?$/;
/** Too short for a game's marks, in which each dash would be a miss. */
const LOW_SERIES = /^\d\d(?:-\d\d){2,5}$/;

/** The totals in a text such as `175-227-402`, as newspapers print them. Any such text could also be a few balls. */
export function seriesIn(text: string): readonly number[] | undefined {
  if (!JOINED.test(text)) return undefined;
  const numbers = text.match(/\d+/g) as string[];
  // The series may come first, as in `480 (150-160-170)`.
  const isSeriesFirst = /^\d+ ?[(=]/.test(text) && numbers.length > 2;
  const totals = withoutSeries((isSeriesFirst ? [...numbers.slice(1), numbers[0]] : numbers).map(Number));
  if (totals.length >= FRAMES || totals.some((total) => total <= HIGHEST_BALL || total > 999)) return undefined;
  return numbers.some(isSurelyATotal) || LOW_SERIES.test(text) || areTotals([numbers.join(" ")]) ? totals : undefined;
}
