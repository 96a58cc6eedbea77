import type { League } from "../../league/league.ts";
import { highestScore, type LeagueRules } from "../../league/rules.ts";
import type { Bytes } from "../bytes.ts";
import type { Columns } from "../columns/mapping.ts";
import { FileError, type Notice } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { Spellings } from "../names.ts";
import type { TableOptions } from "../tables/kind.ts";
import { eachRow, readTables } from "../tables/read.ts";
import { LEAGUE_TABLE } from "./columns.ts";
import { withDays } from "./days.ts";
import { joinGames, withLanes } from "./nights.ts";
import { type NightRow, rowReader, type ScoreRow } from "./rows.ts";
import { SeriesCheck } from "./series-check.ts";
import { matchesOf } from "./sides.ts";
import { isOfTeam } from "./team-totals.ts";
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
  options: TableOptions = {},
): Promise<LeagueFile> {
  const { rows, columns } = await readRows(bytes, rules, notice, options);
  if (!columns || rows.length === 0) throw new FileError("unreadable-file", "The file has no scores.");

  rows.sort((a, b) => a.week - b.week);
  const weeks = groupBy(withDays(rows, options.dates, notice), ({ week }) => week).map((week) =>
    withLanes(week, notice),
  );
  const nights = columns.has("score") ? weeks.map(joinGames) : weeks;
  const matches = nights.flatMap(matchesOf);
  const ofBowlers = nights.flat().filter(({ bowler }) => !isOfTeam(bowler));
  for (const warning of warningsAboutScores(columns, ofBowlers, matches)) notice(warning);
  return { rules, bowlers: enteringAverages(ofBowlers, notice), matches };
}

/** Every row of scores, with each name in one spelling. */
async function readRows(
  bytes: Bytes,
  rules: LeagueRules,
  notice: Notice,
  options: TableOptions,
): Promise<{ rows: ScoreRow[]; columns: Columns | undefined }> {
  const teams = new Spellings();
  const bowlers = new Spellings();
  const series = new SeriesCheck();
  const rows: ScoreRow[] = [];
  let columns: Columns | undefined;
  for await (const table of readTables(bytes, LEAGUE_TABLE, options, notice)) {
    if (!table.header) {
      const wanted = "week, lane, team, bowler, average, game1, game2 and so on";
      throw new FileError("bad-header", `The file has no header. It needs the columns ${wanted}.`);
    }
    columns ??= table.columns;
    const read = rowReader(table.header, table.columns, highestScore(rules));
    const checkSeries = series.under(table.columns);
    await eachRow(table, (given) => {
      const row = read(given);
      checkSeries(given, row);
      const team = teams.unify(row.team);
      const opponent = "opponent" in row.meeting && row.meeting.opponent;
      const meeting = opponent ? { opponent: teams.unify(opponent) } : row.meeting;
      if (rows.push({ ...row, team, meeting, bowler: row.bowler && bowlers.unify(row.bowler) }) > MAX_ROWS)
        throw new FileError("file-too-large", `A league's file has at most ${MAX_ROWS.toLocaleString("en")} rows.`);
    });
  }
  for (const warning of [...bowlers.warnings("bowlers"), ...teams.warnings("teams"), ...series.warnings()])
    notice(warning);
  return { rows, columns };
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
