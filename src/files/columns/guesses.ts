import { HIGHEST_GAME } from "../../bowling/rules.ts";
import { sum } from "../../competition/numbers.ts";
import { looksLikeDate } from "../dates.ts";
import type { Row } from "../table.ts";
import { namesBowlers } from "./bowler.ts";
import { meaningOf } from "./languages.ts";
import type { Columns } from "./mapping.ts";

// What a column that is not read seems to hold. A guess is only ever put to the user, never acted on.

export interface UnreadColumn {
  /** From 0. */
  readonly place: number;
  readonly heading: string;
  /** A role that a guess may overrule. */
  readonly role: string | null;
  /** The first that are filled. */
  readonly cells: readonly string[];
}

export interface Guess {
  readonly role: string;
  readonly place: number;
}

const LOWEST_LIKELY_SCORE = 46;

const NAME = /^\p{L}[\p{L}\p{M}.,'’_*-]*(?: [\p{L}\p{M}.'’*-]+){0,3} ?\d{0,4}$/u;
const NO_NAME =
  /^(?:y|n|yes|no|true|false|w|l|win|won|loss|lost|tie|x+|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)$/i;
/** What people note of a night, or call the parts of a log. */
const EVERYDAY_WORD =
  /^(?:(?:very|so|too) )?(?:good|bad|ok(?:ay)?|fine|great|poor|meh|awful|tired|sore|sick|sad|calm|nervous|relaxed|focused|dry|oily|fresh|heavy|medium|light|fast|slow|high|low|hot|cold|warm|wet|rain|rainy|cloudy|left|right|home|away|morning|afternoon|evening|practice|casual|open|male|female|[mf]|winter|spring|summer|autumn|fall|january|february|march|july|august|(?:sept|nov|dec)ember|october|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/i;
/** Headings of words that are nobody's name. */
const OTHER_WORDS =
  /note|comment|remark|memo|locat|place|venue|cent(?:er|re)|alley|house|city|lane|ball|oil|pattern|condition|league|tourn|event|season|month|day|type|kind|mode|format|categ|class|division|squad|gender|sex|hand$|status|result|outcome|opponent|session|source|tag|frame|rules|complete|mood|feel|energy|weather|shoe|shirt|colou?r|drink|food|grip|equipment|rating|level|reason/;
const PERSON = /name|bowler|player|member|user|person|athlete|who/;
/** Headings of numbers that are no game's score. */
const OTHER_NUMBERS =
  /total|sum|series|av[eg]|mean|handicap|hdcp|hc[ap]|high|low|best|max|min|diff|base|points|pts|pins|scratch|bonus|prize|fee|paid|rank|place|lane|year|speed|weight|percent|^(?:id|no|nr|age)$|(?:id|number)$/;
/** These head a score where nothing else does. */
const COUNTED = /points|pts|pins|scratch/;
const OTHER_DATES = /birth|born|dob|join|since|expir|regist|paid|updated|modified/;

export const mostly = (cells: readonly string[], holds: (cell: string) => boolean): boolean =>
  cells.filter(holds).length > cells.length / 2;

const isScore = (cell: string): boolean => Number(cell) >= LOWEST_LIKELY_SCORE && Number(cell) <= HIGHEST_GAME;

/** Whether a column could be of games' totals, by its cells and by a heading that does not say otherwise. */
export function mayHoldScores(heading: string, cells: readonly string[]): boolean {
  const numbers = cells.filter((cell) => Number(cell) > 0);
  const counts = numbers.length > 2 && numbers.slice(1).every((cell, row) => Number(cell) - Number(numbers[row]) === 1);
  const areWhole = numbers.every((cell) => Number.isInteger(Number(cell)));
  return !OTHER_NUMBERS.test(meaningOf(heading)) && !counts && areWhole && mostly(numbers, isScore);
}

export const mayHoldNames = (heading: string, cells: readonly string[]): boolean =>
  !OTHER_WORDS.test(meaningOf(heading)) &&
  mostly(cells, (cell) => NAME.test(cell) && !NO_NAME.test(cell) && !EVERYDAY_WORD.test(cell));

/** Whether a title, such as a sheet's, is somebody's name. */
export const isAName = (title: string): boolean =>
  !/\d|scores?\b|games?\b|\b(?:data|log)\b/i.test(title) && mayHoldNames(title, [title]);

/** The column that most likely tells the bowlers apart: one of names, or else of their numbers. */
export function guessBowler(unread: readonly UnreadColumn[], columns: Columns): Guess[] {
  if (namesBowlers(columns)) return [];
  const variety = ({ cells }: UnreadColumn): number => new Set(cells).size;
  const isOfPeople = ({ heading }: UnreadColumn): boolean => PERSON.test(meaningOf(heading));
  const varied = unread.filter((column) => column.role === null && variety(column) > 1);
  const names = varied.filter(({ heading, cells }) => mayHoldNames(heading, cells));
  const column =
    names.find(isOfPeople) ??
    names.toSorted((a, b) => variety(b) - variety(a))[0] ??
    varied.find((own) => isOfPeople(own) && /(?:id|no|number)$/.test(meaningOf(own.heading)));
  return column ? [{ role: "bowler", place: column.place }] : [];
}

export function guessDate(unread: readonly UnreadColumn[], columns: Columns): Guess[] {
  if (columns.has("date")) return [];
  const column = unread.find(
    ({ heading, cells }) => !OTHER_DATES.test(meaningOf(heading)) && mostly(cells, looksLikeDate),
  );
  return column ? [{ role: "date", place: column.place }] : [];
}

/** The scores of a table in which none were found, or more games beside those that were. */
export function guessScores(unread: readonly UnreadColumn[], columns: Columns, rows: readonly Row[]): Guess[] {
  const read = columns.placesOf(["score", "game#"]);
  const free = unread.filter(({ role }) => role === null);
  const likely = free.filter(({ heading, cells }) => mayHoldScores(heading, cells));
  const headingAt = (place: number): string => columns.mapping.columns[place]?.heading ?? "";
  const asGames = (places: readonly number[]): Guess[] =>
    places.map((place, index) => ({ role: `game${index + 1}`, place }));

  const [first] = likely;
  if (!first) {
    const counted = free.find(({ heading, cells }) => COUNTED.test(meaningOf(heading)) && mayHoldScores("", cells));
    return counted && read.length === 0 ? [{ role: "score", place: counted.place }] : [];
  }
  if (read.length === 0) {
    const games = likely.filter(
      (column, index) => isLike(column.heading, first.heading) || column.place === first.place + index,
    );
    const places = games
      .map(({ place }) => place)
      .filter((place, index, all) => !isWorkedOut(place, all.slice(0, index), rows));
    return places.length > 1 ? asGames(places) : [{ role: "score", place: first.place }];
  }
  const isNumbered = columns.has("game#");
  // A tenth frame's running total stands beside nine others.
  if (!isNumbered && read.some((place) => meaningOf(headingAt(place)).includes("10"))) return [];
  const parts = likely.map(({ place }) => place);
  if (!isNumbered && isWorkedOut(read[0] as number, parts, rows, [sum])) return asGames(parts);
  const more = likely.filter(({ place, heading }) => {
    if (read.some((own) => meaningOf(headingAt(own)) === meaningOf(heading))) return false;
    const isBeside = isNumbered && read.includes(place - 1) && !isWorkedOut(place, read, rows);
    return isBeside || read.some((own) => isLike(heading, headingAt(own)));
  });
  const places = more.map(({ place }) => place);
  if (places.length === 0) return [];
  return asGames([...read, ...places].sort((a, b) => a - b));
}

/** Whether two headings differ only in their numbers. */
function isLike(one: string, other: string): boolean {
  const [stem, otherStem] = [one, other].map((heading) => meaningOf(heading).replace(/\d+/g, "#"));
  return stem === otherStem && Boolean(stem?.includes("#"));
}

const meanOf = (scores: readonly number[]): number => sum(scores) / scores.length;
const bestOf = (scores: readonly number[]): number => Math.max(...scores);

/** Whether a column is the sum, the mean or the best of some games. */
function isWorkedOut(
  place: number,
  games: readonly number[],
  rows: readonly Row[],
  ways = [sum, meanOf, bestOf],
): boolean {
  if (games.length < 2) return false;
  const filled = rows.filter(({ cells }) => Number(cells[place]) > 0);
  return ways.some((way) =>
    filled.every(({ cells }) => {
      const scores = games.map((game) => Number(cells[game])).filter((score) => score > 0);
      return Math.abs(way(scores) - Number(cells[place])) < 1;
    }),
  );
}
