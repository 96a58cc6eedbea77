import type { League } from "../../league/league.ts";
import { highestScore, type LeagueRules } from "../../league/rules.ts";
import type { Bytes } from "../bytes.ts";
import { FileError, type Notice } from "../errors.ts";
import { Spellings } from "../names.ts";
import { readTable } from "../open-table.ts";
import { doubtsAbout } from "./doubts.ts";
import { isLeagueHeader, type NightRow, rowReader } from "./rows.ts";
import { groupBy, matchesOf } from "./sides.ts";

/** Far more than 200 teams of five over a year, and little enough to hold at once. */
const MAX_ROWS = 100_000;

export interface LeagueFile extends League {
  readonly rules: LeagueRules;
  readonly bowlers: NonNullable<League["bowlers"]>;
}

/** A secretary's spreadsheet as a league. The first row that cannot be right stops it. */
export async function readLeague(bytes: Bytes, rules: LeagueRules, notice: Notice): Promise<LeagueFile> {
  const table = await readTable(bytes, isLeagueHeader, notice);
  if (!table.header)
    throw new FileError(
      "bad-header",
      "The file has no header. It needs the columns week, lane, team, bowler, average, game1, game2 and so on.",
    );
  const read = rowReader(table.header, highestScore(rules));
  const [teams, bowlers] = [new Spellings(), new Spellings()];
  const rows: NightRow[] = [];
  for await (const batch of table.rows) {
    for (const row of batch.filter(({ cells }) => !isLeagueHeader(cells)).map(read)) {
      rows.push({ ...row, team: teams.unify(row.team), bowler: row.bowler && bowlers.unify(row.bowler) });
    }
    if (rows.length > MAX_ROWS)
      throw new FileError("file-too-large", `A league's file has at most ${MAX_ROWS.toLocaleString("en")} rows.`);
  }
  if (rows.length === 0) throw new FileError("unreadable-file", "The file has no scores.");

  rows.sort((a, b) => a.week - b.week);
  const matches = groupBy(rows, ({ week }) => week).flatMap(matchesOf);
  for (const [kind, names] of [
    ["bowlers", bowlers],
    ["teams", teams],
  ] as const) {
    for (const [one, other] of names.nearMatches())
      notice(`"${one}" and "${other}" are counted as two ${kind}. If they are one, spell them alike.`);
  }
  for (const doubt of doubtsAbout(table.header.cells, rows, matches)) notice(doubt);
  return { rules, bowlers: enteringAverages(rows, notice), matches };
}

/** Some secretaries type each week's average in that column, so only a bowler's first is the entering one. */
function enteringAverages(rows: readonly NightRow[], notice: Notice): LeagueFile["bowlers"] {
  let noted = false;
  return groupBy(
    rows.filter(({ bowler }) => bowler !== null),
    ({ bowler }) => bowler,
  ).map((nights) => {
    const [first, ...later] = nights.filter(({ average }) => average !== null);
    const other = later.find(({ average }) => average !== first?.average);
    if (other && !noted)
      notice(
        `Line ${other.line}: ${other.bowler}'s average is ${other.average}, and was ${first?.average}. A bowler's first is taken as the entering average, and the rest are worked out.`,
      );
    noted ||= other !== undefined;
    return { name: nights[0]?.bowler ?? "", enteringAverage: first?.average ?? null };
  });
}
