import { MAX_GAMES } from "../../league/league.ts";
import { MissingColumn } from "../columns/describe.ts";
import { type Evidence, findColumns, type Role } from "../columns/find.ts";
import {
  AVERAGE,
  BOWLER,
  DATE,
  GAME_NUMBER,
  LANE,
  NUMBERED_GAME,
  ROUND,
  SCRATCH,
  TEAM,
  WEEK,
} from "../columns/headings.ts";
import { type ColumnChoice, Columns, unreadHeadings } from "../columns/mapping.ts";
import { FileError } from "../errors.ts";
import { headerKey, type Row } from "../table.ts";

const OPPONENT = ["opponent", "opponentteam", "opponents", "opp", "against", "versus", "vs"];

/** Columns that a secretary keeps beside ours, and that are worked out here or have no bearing on the sheet. */
const UNNEEDED = /total|series|pins|points|pts|handicap|hdcp|hcp|hcap|scratch|date|note|comment|remark|opponent/;

const hasGameRows = ({ has }: Evidence): boolean => has("score");

export const LEAGUE_ROLES: readonly Role[] = [
  { name: "week", headings: [...WEEK, ...ROUND] },
  { name: "lane", headings: LANE, fits: ({ has }) => !has("opponent") },
  { name: "opponent", headings: OPPONENT, fits: ({ has }) => !has("lane") },
  { name: "team", headings: TEAM },
  { name: "bowler", headings: BOWLER },
  { name: "date", headings: DATE },
  { name: "slot", headings: ["slot"] },
  { name: "average", headings: AVERAGE },
  { name: "game#", headings: NUMBERED_GAME, fits: (evidence) => !hasGameRows(evidence) },
  { name: "score", headings: [...SCRATCH, "pins", "pinfall"], fits: ({ has }) => !has("game#") },
  { name: "game", headings: [...GAME_NUMBER, ...ROUND], fits: hasGameRows },
];

export function isLeagueHeader(cells: readonly string[]): boolean {
  const keys = cells.map(headerKey);
  const named = [WEEK, LANE, OPPONENT, TEAM, BOWLER, AVERAGE];
  return named.filter((headings) => headings.some((heading) => keys.includes(heading))).length >= 3;
}

/** A league's table has a bowler's night a row, or with a `score` column a bowler's game a row. */
export function leagueColumns(header: Row, choices: readonly ColumnChoice[] | undefined): Columns {
  const columns = new Columns(findColumns(header, [], LEAGUE_ROLES, choices));
  const { mapping } = columns;
  for (const role of ["week", "team", "bowler"]) if (!columns.has(role)) throw new MissingColumn(mapping, role);
  if (!columns.has("lane") && !columns.has("opponent"))
    throw new MissingColumn(mapping, "lane", "or name the other team with --column opponent=HEADING");
  if (!columns.has("game#") && !columns.has("score"))
    throw new MissingColumn(mapping, "game1", "or for a game a row --column score=HEADING");
  if (columns.numbered("game#").length > MAX_GAMES)
    throw new FileError("bad-header", `a night has at most ${MAX_GAMES} games`, header.line);
  return columns;
}

/** The headings that may hold something, such as an average under another name, and are not read. */
export function unexpectedHeadings({ mapping }: Columns): string[] {
  return unreadHeadings(mapping).filter((heading) => headerKey(heading) && !UNNEEDED.test(headerKey(heading)));
}
