import { HIGHEST_GAME } from "../../bowling/rules.ts";
import { sum } from "../../competition/numbers.ts";
import { FileError, type Notice } from "../errors.ts";
import { isUnbowled, numberIn } from "../games/totals.ts";
import { PassedOver } from "../summary-rows.ts";
import type { Row } from "../table.ts";
import { gamesAddUp, placeHeaded, placesOfGames } from "./arithmetic.ts";
import { GAME_COUNT } from "./headings.ts";
import type { Heading, PrintedTable } from "./printed-table.ts";
import { type GroupedRow, listsBowlersUnderTeams, rowsOf } from "./rows.ts";
import { amountIn } from "./words.ts";

const PARTIAL = /^p\d+$/;
const UNPLACED = "a game is missing, and the text does not show which";
const EVENT = /\b(?:singles|doubles|trios|team event)\b/i;

const holds = (table: PrintedTable, holding: string): boolean => table.headings.some((own) => own.holds === holding);

/** The bowlers' rows of a report as one table, header first. Its teams' totals and its lists of highs are left out. */
export function scoresIn(all: readonly PrintedTable[], notice: Notice, { needsGameNumbers = false } = {}): Row[] {
  const tables = tablesOfBowlers(all);
  const passedOver = new PassedOver(notice);
  const rows = withoutRepeats(withoutSums(rowsOf(tables, passedOver), passedOver), passedOver);
  for (const row of rows) checkGames(row);
  const short = rows.find(hasUnplacedGames);
  if (short && needsGameNumbers)
    throw new FileError("bad-row", `${UNPLACED}. Put A or - for it, or give the PDF`, short.line);
  if (short) notice(`Line ${short.line}: ${UNPLACED}. In such rows it is taken to be the last.`);
  const partial = rows.find((row) => gamesIn(row).some((game) => PARTIAL.test(game)));
  if (partial) notice(`Line ${partial.line}: a score marked "p" may not have been bowled in full, and is left out.`);
  if (rows.length === 0) throw noScores();
  passedOver.finish();

  const named = rows.map(cellsByHeading);
  const headings = [...new Set(named.flatMap((cells) => [...cells.keys()]))];
  return [
    { line: (tables[0] as PrintedTable).line, cells: headings },
    ...named.map((cells, index) => ({
      line: (rows[index] as Row).line,
      cells: headings.map((heading) => cells.get(heading) ?? ""),
    })),
  ];
}

const noScores = (): FileError =>
  new FileError(
    "unreadable-file",
    "This report has no table of bowlers' games. One needs headings such as Name, Game 1 and Game 2.",
  );

/** Those with numbered games. A report of one table alone is left to its reader, unless it sums a season. */
function tablesOfBowlers(tables: readonly PrintedTable[]): readonly PrintedTable[] {
  const areNested = tables.some((table) => holds(table, "game") && listsBowlersUnderTeams(table));
  const isOfTeams = (table: PrintedTable): boolean => holds(table, "team") && !holds(table, "bowler") && !areNested;
  const withGames = tables.filter((table) => holds(table, "game") && !isOfTeams(table));
  if (withGames.length > 0) return withGames;
  const layouts = new Set(tables.map(({ headings }) => headings.map(({ key }) => key).join()));
  const [first] = tables;
  if (!first || layouts.size > 1 || isOfTeams(first) || placeHeaded(first.headings, GAME_COUNT) >= 0) throw noScores();
  return tables;
}

const gamesIn = ({ cells, table }: GroupedRow): string[] =>
  placesOfGames(table.headings).map((place) => cells[place] ?? "");

const hasUnplacedGames = (row: GroupedRow): boolean =>
  row.isInOrder && gamesIn(row).includes("") && gamesIn(row).some(Boolean);

/** Undefined in a table that names nobody. */
function nameIn({ cells, table: { headings } }: GroupedRow): string | undefined {
  const placeOf = (holding: string): number => headings.findIndex((heading) => heading.holds === holding);
  return cells[placeOf("bowler")] ?? cells[placeOf("team")];
}

/** A row without a name, or with its team's, is a team's total. If it cannot be one, it is not known whose games it has. */
function withoutSums(rows: readonly GroupedRow[], passedOver: PassedOver): GroupedRow[] {
  let sinceSum: number[] = [];
  return rows.filter((row, index) => {
    if (row.team !== rows[index - 1]?.team) sinceSum = [];
    const series = sum(gamesIn(row).map(amountIn));
    const name = nameIn(row);
    if (name !== "" && name !== row.team) return sinceSum.push(series) > 0;
    const isTooHigh = gamesIn(row).some((game) => amountIn(game) > 300);
    if (series > 0 && !isTooHigh && series !== sum(sinceSum)) {
      if (name) return sinceSum.push(series) > 0;
      throw new FileError("bad-row", "these games have no name beside them, so nothing was read", row.line);
    }
    sinceSum = [];
    passedOver.add(row.line, "it is no bowler's");
    return false;
  });
}

/** A report may list the same series again, by division or among the leaders. */
function withoutRepeats(rows: readonly GroupedRow[], passedOver: PassedOver): GroupedRow[] {
  const first = new Map<string, GroupedRow>();
  return rows.filter((row) => {
    const games = gamesIn(row).filter((game) => numberIn(game));
    const key = [nameIn(row), row.table.week, ...games].join();
    const earlier = first.get(key) ?? row;
    first.set(key, earlier);
    if (games.length < 2 || earlier.table === row.table) return true;
    passedOver.add(row.line, `it repeats line ${earlier.line}`);
    return false;
  });
}

function checkGames(row: GroupedRow): void {
  const games = gamesIn(row);
  const odd = games.find(
    (game) => !isUnbowled(game) && !/^(?:dns|wd|p\d+)$|\+\dA$/i.test(game) && !(Number(numberIn(game)) <= HIGHEST_GAME),
  );
  if (odd) throw new FileError("bad-cell", `"${odd}" is not a bowler's game, so nothing was read`, row.line);
  if (games.some(Boolean) && gamesAddUp(row.cells, row.table.headings) === false) {
    const reason = `the games ${games.filter(Boolean).join(", ")} do not make this row's total, so nothing was read`;
    throw new FileError("total-mismatch", reason, row.line);
  }
}

/** A row's cells under headings that are each different, with what the titles above it say. */
function cellsByHeading({ cells, table, team }: GroupedRow): Map<string, string> {
  const { headings, week, date, title } = table;
  const isNested = !holds(table, "bowler") && team !== "";
  const named = new Map<string, string>();
  const keys = new Set<string>();
  function labelOf({ text, key, holds: holding }: Heading): string {
    if (isNested && holding === "team") return "Bowler";
    return keys.has(key) && key !== "" && holding !== "game" ? `Other ${text}` : text;
  }
  for (const [place, heading] of headings.entries()) {
    let label = labelOf(heading);
    if (heading.holds === "game" && named.has(label)) throw twoSetsOfGames(table);
    while (named.has(label)) label = `Other ${label}`;
    named.set(label, cells[place]?.replace(PARTIAL, "") ?? "");
    keys.add(heading.key);
  }
  if (team && (isNested || !holds(table, "team"))) named.set("Team", team);
  if (week && !keys.has("week")) named.set("Week", week);
  if (date && !keys.has("date")) named.set("Date", date);
  if (EVENT.test(title) && !keys.has("event")) named.set("Event", title);
  return named;
}

const twoSetsOfGames = ({ line }: PrintedTable): FileError =>
  new FileError("bad-header", "two columns have the same game's number, so it is not clear which was bowled", line);
