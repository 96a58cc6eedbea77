import { BOWLER_ROLES, NAMING_ROLES } from "../columns/bowler.ts";
import type { Evidence, Role } from "../columns/find.ts";
import { guessBowler, guessScores } from "../columns/guesses.ts";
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
import { meaningOf } from "../columns/languages.ts";
import { type Columns, unreadHeadings } from "../columns/mapping.ts";
import { DateReader, hasYear, isIsoDate } from "../dates.ts";
import { scoresIn } from "../printed/scores.ts";
import type { TableKind } from "../tables/kind.ts";

const OPPONENT = ["opponent", "opponentteam", "opponents", "opp", "against", "versus", "vs"];

/** Columns that a secretary keeps beside ours, and that are worked out here or have no bearing on the sheet. */
const UNNEEDED = /total|series|pins|points|pts|handicap|hdcp|hcp|hcap|scratch|date|note|comment|remark|opponent/;

const hasGameRows = ({ has }: Evidence): boolean => has("score");

const LEAGUE_ROLES: readonly Role[] = [
  { name: "week", headings: [...WEEK, ...ROUND] },
  { name: "lane", headings: LANE, fits: ({ has }) => !has("opponent") },
  { name: "opponent", headings: OPPONENT, fits: ({ has }) => !has("lane") },
  { name: "team", headings: TEAM },
  ...BOWLER_ROLES,
  { name: "date", headings: DATE },
  { name: "slot", headings: ["slot"] },
  { name: "average", headings: AVERAGE },
  { name: "game#", headings: NUMBERED_GAME, fits: (evidence) => !hasGameRows(evidence) },
  { name: "score", headings: [...SCRATCH, "pins", "pinfall"], fits: ({ has }) => !has("game#") },
  { name: "game", headings: [...GAME_NUMBER, ...ROUND], fits: hasGameRows },
];

function isLeagueHeader(cells: readonly string[]): boolean {
  const keys = cells.map(meaningOf);
  const named = [WEEK, LANE, OPPONENT, TEAM, BOWLER, AVERAGE];
  return named.filter((headings) => headings.some((heading) => keys.includes(heading))).length >= 3;
}

/** The number that ends a sheet's name, and whether the word before it says that it is a week's. */
export function numberOfSheet(name: string): { number: string | undefined; isOfWeek: boolean } {
  const [, word = "", number] = /^(\D*?)[ .#_-]*(\d\d?)$/.exec(name) ?? [];
  return { number, isOfWeek: [...WEEK, ...ROUND].includes(meaningOf(word)) };
}

/** A league's table has a bowler's night a row, or with a `score` column a bowler's game a row. */
export const LEAGUE_TABLE: TableKind = {
  isHeader: isLeagueHeader,
  rolesUnder: () => LEAGUE_ROLES,
  needs: [["week"], ["team"], NAMING_ROLES, ["lane", "opponent"], ["game#", "score"]],
  scores: ["game#", "score"],
  guesses: (unread, columns, rows) => [...guessBowler(unread, columns), ...guessScores(unread, columns, rows)],
  writtenOnce: ["week", "lane", "team"],
  continues: (row, columns) => NAMING_ROLES.some((role) => columns.cell(row, role)),
  readReport: (tables, notice) => scoresIn(tables, notice, { needsGameNumbers: true }),
  impliedBy(sheet, sheetsRead): Record<string, string> {
    const days = sheetsRead.map((name) => new DateReader(undefined, () => {}).read(name, 0));
    if (sheetsRead.length > 1 && sheetsRead.every(hasYear)) {
      const inOrder = days.every(isIsoDate) ? days.toSorted() : days;
      return { date: sheet, week: String(inOrder.indexOf(days[sheetsRead.indexOf(sheet)] as string) + 1) };
    }
    const { number, isOfWeek } = numberOfSheet(sheet);
    return number && (isOfWeek || sheetsRead.length > 1) ? { week: number } : {};
  },
};

/** The headings that may hold something, such as an average under another name, and are not read. */
export function unexpectedHeadings({ mapping }: Columns): string[] {
  return unreadHeadings(mapping).filter((heading) => meaningOf(heading) && !UNNEEDED.test(meaningOf(heading)));
}
