import type { League } from "../../league/league.ts";
import { highestScore, type LeagueRules } from "../../league/rules.ts";
import type { Bytes } from "../bytes.ts";
import { MissingColumn, unreadMapping } from "../columns/describe.ts";
import { isChosenHeader } from "../columns/find.ts";
import type { ColumnOptions, Columns } from "../columns/mapping.ts";
import type { DateOrder } from "../dates.ts";
import { FileError, type Notice } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import type { Line } from "../lines.ts";
import { Spellings } from "../names.ts";
import { readTable } from "../open-table.ts";
import { PassedOver } from "../summary-rows.ts";
import { headerKey, type Row, sampled } from "../table.ts";
import { unknownHeaderIn } from "../text-table.ts";
import { isLeagueHeader, LEAGUE_ROLES, leagueColumns } from "./columns.ts";
import { withDays } from "./days.ts";
import { joinGames, withLanes } from "./nights.ts";
import { type NightRow, rowReader, type ScoreRow } from "./rows.ts";
import { matchesOf } from "./sides.ts";
import { warningsAboutScores } from "./warnings.ts";

/** Far more than 200 teams of five over a year, and little enough to hold at once. */
const MAX_ROWS = 100_000;

export interface LeagueFile extends League {
  readonly rules: LeagueRules;
  readonly bowlers: NonNullable<League["bowlers"]>;
}

/** A secretary's spreadsheet as a league. The first row that cannot be right stops it. */
export async function readLeague(
  bytes: Bytes,
  rules: LeagueRules,
  notice: Notice,
  { choices, showMapping, dates }: ColumnOptions & { readonly dates?: DateOrder | undefined } = {},
): Promise<LeagueFile> {
  const table = await readTable(bytes, (cells) => isLeagueHeader(cells) || isChosenHeader(cells, choices), notice);
  if (!table.header) throw await withoutHeader(table.lines);
  const columns = leagueColumns(table.header, choices);
  showMapping?.(columns.mapping);
  const rows = await readRows(table, columns, rules, notice);
  if (rows.length === 0) throw new FileError("unreadable-file", "The file has no scores.");

  rows.sort((a, b) => a.week - b.week);
  const weeks = groupBy(withDays(rows, dates, notice), ({ week }) => week).map((week) => withLanes(week, notice));
  const nights = columns.has("score") ? weeks.map(joinGames) : weeks;
  const matches = nights.flatMap(matchesOf);
  for (const warning of warningsAboutScores(columns, nights.flat(), matches)) notice(warning);
  return { rules, bowlers: enteringAverages(nights.flat(), notice), matches };
}

async function withoutHeader(lines: AsyncIterable<Line[]>): Promise<FileError> {
  const [sample] = await sampled(lines);
  const header = unknownHeaderIn(sample);
  if (header)
    return new MissingColumn(unreadMapping(header, LEAGUE_ROLES), "week", "and lane, team, bowler and game1 alike");
  return new FileError(
    "bad-header",
    "The file has no header. It needs the columns week, lane, team, bowler, average, game1, game2 and so on.",
  );
}

/** Every row of scores, with each name in one spelling. */
async function readRows(
  table: { readonly header: Row; readonly rows: AsyncIterable<Row[]> },
  columns: Columns,
  rules: LeagueRules,
  notice: Notice,
): Promise<ScoreRow[]> {
  const read = rowReader(table.header, columns, highestScore(rules));
  const weekHeading = headerKey(columns.cell(table.header, "week"));
  const isHeaderAgain = (row: Row): boolean => {
    const week = columns.cell(row, "week");
    return /^\D+$/.test(week) && (headerKey(week) === weekHeading || isLeagueHeader(row.cells));
  };
  const teams = new Spellings();
  const bowlers = new Spellings();
  const passedOver = new PassedOver(notice);
  const rows: ScoreRow[] = [];
  for await (const batch of table.rows) {
    for (const given of batch) {
      if (isHeaderAgain(given) || !passedOver.keeps(given, columns)) continue;
      const row = read(given);
      const team = teams.unify(row.team);
      const opponent = "opponent" in row.meeting && row.meeting.opponent;
      const meeting = opponent ? { opponent: teams.unify(opponent) } : row.meeting;
      rows.push({ ...row, team, meeting, bowler: row.bowler && bowlers.unify(row.bowler) });
    }
    if (rows.length > MAX_ROWS)
      throw new FileError("file-too-large", `A league's file has at most ${MAX_ROWS.toLocaleString("en")} rows.`);
  }
  passedOver.finish();
  for (const warning of [...bowlers.warnings("bowlers"), ...teams.warnings("teams")]) notice(warning);
  return rows;
}

/** Some secretaries type each week's average in that column, so only a bowler's first is the entering one. */
function enteringAverages(rows: readonly NightRow[], notice: Notice): LeagueFile["bowlers"] {
  const bowlers = [];
  let hasNoticed = false;
  for (const nights of groupBy(rows, ({ bowler }) => bowler)) {
    const [{ bowler: name }] = nights;
    if (name === null) continue;
    const given = nights.filter(({ average }) => average !== null);
    const enteringAverage = given[0]?.average ?? null;
    bowlers.push({ name, enteringAverage });

    const other = given.find(({ average }) => average !== enteringAverage);
    if (!other || hasNoticed) continue;
    hasNoticed = true;
    notice(
      `Line ${other.line}: ${name}'s average is ${other.average}, and was ${enteringAverage}. ` +
        "A bowler's first is taken as the entering average, and the rest are worked out.",
    );
  }
  return bowlers;
}
