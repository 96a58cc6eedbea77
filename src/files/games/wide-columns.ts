import { NAMING_ROLES } from "../columns/bowler.ts";
import { type Evidence, sampleOf } from "../columns/find.ts";
import { mayHoldNames, mayHoldScores } from "../columns/guesses.ts";
import { GAME_NUMBER, SCRATCH } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import { hasYear, looksLikeDate } from "../dates.ts";
import { holdsTotals } from "./evidence.ts";

// Tables whose headings are data: a column for each week, or for each bowler.

const WEEK = /^(?:week|wk|w|night|round|woche|spieltag|semaine|semana|jornada|vecka|v)\.? ?#?(\d\d?)(?![\d/])/i;
const GAME_AT_END = /[\s,:_-]*(?:game|gm|g) ?#?\d\d?$/i;

export const isWeekHeading = (heading: string): boolean => {
  const night = heading.replace(GAME_AT_END, "");
  return WEEK.test(night) ? /\d\)?$/.test(night) : looksLikeDate(night);
};

/** A heading that was merged over a night's games is saved in the first of their columns. */
export const headingOver = (place: number, headings: readonly string[]): string =>
  headings.slice(0, place + 1).findLast(Boolean) ?? "";

/** The night that a heading names, such as `Week 3 Game 2` or `2026-03-04`. */
export function nightOf(heading: string): { readonly day?: string; readonly week?: string } {
  const night = heading.replace(GAME_AT_END, "");
  return hasYear(night) && !WEEK.test(night) ? { day: night } : { week: WEEK.exec(night)?.[1] ?? night };
}

export const holdsAWeek = (place: number, headings: readonly string[], cells: readonly string[]): boolean =>
  isWeekHeading(headingOver(place, headings)) && (cells.length === 0 || holdsTotals(cells, 1));

export function holdsABowler(place: number, headings: readonly string[], cells: readonly string[]): boolean {
  const heading = headings[place] as string;
  const isOurWord = [...SCRATCH, ...GAME_NUMBER].includes(meaningOf(heading));
  if (isOurWord || !/^\p{L}[\p{L}\p{M} .,'’*-]+$/u.test(heading)) return false;
  // Max and Dave are bowlers, though such words head other figures too.
  return mayHoldScores(/^(?:max|\p{L}+ave\p{L}*)$/iu.test(heading) ? "" : heading, cells);
}

/** Headings can be bowlers only where the rows are nights or games, and no column has names. */
export function areBowlers({ places, keys, rows, has }: Evidence): boolean {
  const areRowsGames = has("date", "week") || keys[0] === "" || keys.some((key) => GAME_NUMBER.includes(key));
  const hasNames = keys.some(
    (key, place) => key !== "winner" && mayHoldNames(key, sampleOf(rows, place).filter(isNoLabel)),
  );
  return places.length > 1 && areRowsGames && !has(...NAMING_ROLES) && !hasNames;
}

const isNoLabel = (cell: string): boolean => !/\d/.test(cell) && !/^(?:total|average|avg)/i.test(cell);
