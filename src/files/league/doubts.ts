import type { Match } from "../../league/league.ts";
import { listOf } from "../columns/describe.ts";
import type { Columns } from "../columns/mapping.ts";
import { doubtfulHeadings } from "./columns.ts";
import type { NightRow } from "./rows.ts";
import { groupBy } from "./sides.ts";

/** What a file may well mean otherwise than it was read. A habit that runs through the file is told once. */
export function doubtsAbout(columns: Columns, rows: readonly NightRow[], matches: readonly Match[]): string[] {
  const habits = [unreadColumns(columns), placeholder(rows), zeros(rows), lateAverage(rows), loneTeams(matches)];
  return [...habits.flatMap((doubt) => doubt ?? []), ...matches.flatMap(unevenTeams)];
}

function unreadColumns(columns: Columns): string | undefined {
  const headings = doubtfulHeadings(columns);
  if (headings.length === 0) return undefined;
  const subject = headings.length === 1 ? `column ${listOf(headings)} is` : `columns ${listOf(headings)} are`;
  return `The ${subject} not read. Entering averages go under "average".`;
}

function placeholder(rows: readonly NightRow[]): string | undefined {
  const row = rows.find(
    ({ bowler, games }) =>
      /^(?:vacan(?:t|cy)|blind|absent(?:ee)?|dummy)\b/i.test(bowler ?? "") &&
      games.some((score) => typeof score === "number"),
  );
  return (
    row &&
    `Line ${row.line}: "${row.bowler}" has pins, and is counted as a bowler. For a vacancy write V in each game, and for an absentee A.`
  );
}

function zeros(rows: readonly NightRow[]): string | undefined {
  const row = rows.find(({ games }) => games.includes(0));
  return row && `Line ${row.line}: ${row.bowler}'s 0 is counted as a game bowled. For an absence write A.`;
}

function lateAverage(rows: readonly NightRow[]): string | undefined {
  const row = groupBy(rows, ({ bowler }) => bowler)
    .flatMap(([first, ...later]) => (first?.bowler && first.average === null ? later : []))
    .find(({ average }) => average !== null);
  return (
    row &&
    `Line ${row.line}: ${row.bowler}'s average of ${row.average} is taken as the entering one, and so counts for the earlier weeks too. If there was none, empty it.`
  );
}

function loneTeams(matches: readonly Match[]): string | undefined {
  const lone = matches.filter(({ sides }) => sides.length === 1);
  const [first, ...others] = groupBy(lone, ({ week }) => week).find(({ length }) => length > 1) ?? [];
  return (
    first &&
    `Week ${first.week}: ${others.length + 1} teams are alone on their pairs, and have byes. Teams meet on lanes 1 and 2, 3 and 4, and so on.`
  );
}

function unevenTeams({ week, sides }: Match): string[] {
  const [one, other] = sides.map(({ team, lines }) => ({ team, size: Math.max(...lines.map(({ slot }) => slot)) }));
  if (!one || !other || one.size === other.size) return [];
  return [
    `Week ${week}: ${one.team} has ${one.size} in its lineup, and ${other.team} has ${other.size}. If a row is missing, add it with A or V.`,
  ];
}
