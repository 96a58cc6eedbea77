import { type Match, slotCountOf } from "../../league/league.ts";
import { listOf } from "../columns/describe.ts";
import type { Columns } from "../columns/mapping.ts";
import { groupBy } from "../group-by.ts";
import { unexpectedHeadings } from "./columns.ts";
import type { NightRow } from "./rows.ts";

const PLACEHOLDER = /^(?:vacan(?:t|cy)|blind|absent(?:ee)?|dummy)\b/i;

/** What a file may well mean otherwise than it was read. A habit that runs through the file is told once. */
export function warningsAboutScores(columns: Columns, rows: readonly NightRow[], matches: readonly Match[]): string[] {
  const habits = [unreadColumns(columns), placeholder(rows), zeros(rows), lateAverage(rows), loneTeams(matches)];
  return [...habits.flatMap((warning) => warning ?? []), ...matches.flatMap(unevenTeams)];
}

function unreadColumns(columns: Columns): string | undefined {
  const headings = unexpectedHeadings(columns);
  if (headings.length === 0) return undefined;
  const subject = headings.length === 1 ? `column ${listOf(headings)} is` : `columns ${listOf(headings)} are`;
  return `The ${subject} not read. Entering averages go under "average".`;
}

function placeholder(rows: readonly NightRow[]): string | undefined {
  const isPlaceholder = ({ bowler }: NightRow): boolean => bowler !== null && PLACEHOLDER.test(bowler);
  const hasPins = ({ games }: NightRow): boolean => games.some((score) => typeof score === "number");
  const row = rows.find((row) => isPlaceholder(row) && hasPins(row));
  if (!row) return undefined;
  const advice = "For a vacancy write V in each game, and for an absentee A.";
  return `Line ${row.line}: "${row.bowler}" has pins, and is counted as a bowler. ${advice}`;
}

function zeros(rows: readonly NightRow[]): string | undefined {
  const row = rows.find(({ games }) => games.includes(0));
  return row && `Line ${row.line}: ${row.bowler}'s 0 is counted as a game bowled. For an absence write A.`;
}

function lateAverage(rows: readonly NightRow[]): string | undefined {
  for (const [first, ...later] of groupBy(rows, ({ bowler }) => bowler)) {
    if (first.bowler === null || first.average !== null) continue;
    const row = later.find(({ average }) => average !== null);
    if (!row) continue;
    return (
      `Line ${row.line}: ${row.bowler}'s average of ${row.average} is taken as the entering one, ` +
      "and so counts for the earlier weeks too. If there was none, empty it."
    );
  }
  return undefined;
}

function loneTeams(matches: readonly Match[]): string | undefined {
  const byes = matches.filter(({ sides }) => sides.length === 1);
  const ofOneWeek = groupBy(byes, ({ week }) => week).find(({ length }) => length > 1);
  if (!ofOneWeek) return undefined;
  const [{ week }] = ofOneWeek;
  const advice = "Teams meet on lanes 1 and 2, 3 and 4, and so on.";
  return `Week ${week}: ${ofOneWeek.length} teams are alone on their pairs, and have byes. ${advice}`;
}

function unevenTeams({ week, sides }: Match): string[] {
  const [one, other] = sides.map(({ team, lines }) => ({ team, size: slotCountOf(lines) }));
  if (!one || !other || one.size === other.size || sides.some(({ totals }) => totals)) return [];
  const sizes = `${one.team} has ${one.size} in its lineup, and ${other.team} has ${other.size}`;
  return [`Week ${week}: ${sizes}. If a row is missing, add it with A or V.`];
}
