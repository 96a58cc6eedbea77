import { isScore, MAX_GAMES, MAX_SLOTS, type Score } from "../../league/league.ts";
import { MAX_WEEKS } from "../../league/rules.ts";
import { parseScore, SCORE_SPELLINGS } from "../../league/score-text.ts";
import { averageIn, checkWidth, nameIn, placingRefusals, refuse } from "../cells.ts";
import { bowlerIn } from "../columns/bowler.ts";
import type { Columns } from "../columns/mapping.ts";
import { FileError } from "../errors.ts";
import { checkUnmangled } from "../mangled.ts";
import type { Row } from "../table.ts";
import { isOfTeam } from "./team-totals.ts";

/** Marks a game that is still to be bowled, in a file that numbers its slots. */
export const AWAITED = "?";
const MAX_LANE = 999;
const PAIR = /^(?:lanes? ?)?(\d+) ?(?:[-–/&+]|and) ?(\d+)$/i;

/** How a row says whom its team met: by its lane, by the odd lane of its pair, or by name. A bye has no opponent. */
export type Meeting = { readonly lane: number } | { readonly pair: number } | { readonly opponent: string | null };

/** A row of the secretary's spreadsheet, which is a bowler's night or one game of it. */
export interface ScoreRow {
  readonly line: number;
  readonly week: number;
  readonly date: string | null;
  readonly meeting: Meeting;
  readonly team: string;
  /** Null for a vacancy. */
  readonly bowler: string | null;
  /** The place in the lineup, if the file says. */
  readonly slot: number | null;
  /** The number of the last game that is marked as still to be bowled, or 0. */
  readonly awaited: number;
  readonly average: number | null;
  /** Which game of the night a lone score is, if the file says. */
  readonly gameNumber: number | null;
  readonly games: readonly (Score | null)[];
}

/** One bowler's night, with the lane of the team. */
export interface NightRow extends Omit<ScoreRow, "meeting" | "gameNumber"> {
  readonly lane: number;
}

/** What a row says of its bowler, whatever the week and the team. */
export type BowlerRow = Omit<ScoreRow, "week" | "meeting" | "team">;

/** Gives the function that reads the rows under this header. */
export function rowReader(header: Row, columns: Columns, highestScore: number): (row: Row) => ScoreRow {
  const readBowler = bowlerRowReader(header, columns, highestScore);
  function read(row: Row): ScoreRow {
    checkWidth(row, header);
    const week = numberUpTo("week", columns.text(row, "week"), MAX_WEEKS);
    return {
      week,
      meeting: meetingIn(row, columns),
      team: nameIn("team", columns.text(row, "team")),
      ...readBowler(row),
    };
  }
  return (row) => placingRefusals(row.line, () => read(row));
}

export function meetingIn(row: Row, columns: Columns): Meeting {
  const hasLanes = columns.placeOf("lane") !== undefined;
  return hasLanes ? laneOrPair(columns.text(row, "lane")) : opponentIn(columns.text(row, "opponent"));
}

export function bowlerRowReader(header: Row, columns: Columns, highestScore: number): (row: Row) => BowlerRow {
  const scoreRoles = columns.has("score") ? ["score"] : columns.numbered("game#").map((_, index) => `game${index + 1}`);
  if (scoreRoles.length > MAX_GAMES)
    throw new FileError("bad-header", `a night has at most ${MAX_GAMES} games`, header.line);
  const hasGameNumbers = columns.has("game");
  const hasSlots = columns.has("slot") && !columns.has("score");

  return (row) => {
    const text = (role: string): string => columns.text(row, role);
    const bowler = bowlerIn(row, columns);
    const isTotals = isOfTeam(text("bowler"));
    const isAwaited = (role: string): boolean => hasSlots && text(role) === AWAITED;
    const gameIn = (role: string): Score | null =>
      isTotals ? totalIn(text(role)) : scoreIn(role, text(role), highestScore);
    const games = scoreRoles.map((role) => (isAwaited(role) ? null : gameIn(role)));
    const awaited = scoreRoles.findLastIndex(isAwaited) + 1;
    return {
      line: row.line,
      date: text("date") || null,
      bowler: isVacancy(bowler, games, awaited) ? null : nameIn("bowler", bowler),
      slot: hasSlots && !isTotals ? numberUpTo("slot", text("slot"), MAX_SLOTS) : null,
      awaited,
      average: averageIn(text("average"), highestScore),
      gameNumber: hasGameNumbers ? numberUpTo("game", text("game"), Number.MAX_SAFE_INTEGER) : null,
      games,
    };
  };
}

export function numberUpTo(what: string, given: string, most: number): number {
  if (given === "") refuse(`the ${what} is empty`);
  const value = parseScore(given.replace(/^(?:week|wk|lane|game|round|#)\.? ?/i, ""));
  if (typeof value === "number" && value >= 1 && value <= most) return value;
  return refuse(`the ${what} "${given}" is not a number from 1${most > MAX_LANE ? "" : ` to ${most}`}`);
}

function laneOrPair(given: string): Meeting {
  checkUnmangled(given);
  const lanes = PAIR.exec(given)?.slice(1);
  if (!lanes) return { lane: numberUpTo("lane", given, MAX_LANE) };
  const [one, other] = lanes.map((lane) => numberUpTo("lane", lane, MAX_LANE)) as [number, number];
  const pair = Math.min(one, other);
  if (pair % 2 === 0 || Math.abs(one - other) !== 1)
    refuse(`the lanes "${given}" are not a pair, which is an odd lane and the next`);
  return { pair };
}

const opponentIn = (given: string): Meeting => ({
  opponent: /^(?:bye|-|)$/i.test(given) ? null : nameIn("opponent", given),
});

function scoreIn(role: string, given: string, highestScore: number): Score | null {
  const what = role === "score" ? "the score" : role.replace("game", "game ");
  const value = parseScore(given);
  if (value === undefined) return refuse(`${what} is "${given}". Write ${SCORE_SPELLINGS}`);
  if (value === null || isScore(value, highestScore)) return value;
  const maximum = typeof value === "number" ? `the maximum of ${highestScore}` : "the maximum";
  return refuse(`${what} is ${given}, which is over ${maximum}`);
}

function totalIn(given: string): number | null {
  const value = /^-\d+$/.test(given) ? Number(given) : parseScore(given);
  return value === null || typeof value === "number" ? value : refuse(`the team's figure "${given}" is not a number`);
}

function isVacancy(bowler: string, games: readonly (Score | null)[], awaited: number): boolean {
  const isUnbowled =
    (games.includes("vacant") || awaited > 0) && games.every((game) => game === "vacant" || game === null);
  return isUnbowled && /^(?:|v|vacan(?:t|cy)\b.*)$/i.test(bowler);
}
