import { sum } from "../../competition/numbers.ts";
import { inHalves } from "../../league/score-text.ts";
import type { TeamSeason } from "../../protocol/schemas/league/handouts.ts";
import { type ChartWeek, chartOf } from "../chart.ts";
import { type Cell, columnsOf, detail, type Report, type Section, type Table, words } from "../table.ts";
import { joined } from "../words.ts";
import { bowlerCell, gameHeadings, shortDate, spanOf, teamCell, totalCells, weekCell } from "./cells.ts";

type Week = TeamSeason["weeks"][number];

export function teamSeasonReport(id: number, season: TeamSeason): Report {
  const { league, team, division, droppedFrom, weeks } = season;
  return {
    title: team.name,
    subtitle: joined(league, division, spanOf(weeks), droppedFrom !== null && `Dropped from week ${droppedFrom}`),
    chart: chartOf(
      chartedWeeks(weeks),
      "By week. A dot is a game with handicap, and the line is their average so far.",
    ),
    sections: sectionsOf(id, season),
  };
}

function chartedWeeks(weeks: readonly Week[]): ChartWeek[] {
  const soFar: number[] = [];
  const charted: ChartWeek[] = [];
  for (const { week, result } of weeks) {
    const games = result?.totals.flatMap((total, game) => (result.forfeited.includes(game + 1) ? [] : (total ?? [])));
    if (!games?.length) continue;
    soFar.push(...games);
    charted.push({ week, games, average: Math.floor(sum(soFar) / soFar.length) });
  }
  return charted;
}

function sectionsOf(id: number, season: TeamSeason): Section[] {
  const sections: Section[] = [
    { title: "Week by week", tables: [resultsTable(id, season)], isWide: true },
    { title: "Adjusted points", tables: [adjustmentsTable(season.weeks)] },
    { title: "Roster", tables: [rosterTable(id, season)] },
    { title: "Still to bowl", tables: [fixturesTable(id, season.weeks)] },
  ];
  return sections.filter(({ tables }) => tables.some(({ rows }) => rows.length > 0));
}

function opponentCell(id: number, { opponent, lane, positionRound }: Week): Cell {
  if (opponent) return teamCell(id, opponent);
  if (positionRound) return "Position round";
  return lane === null ? "No match" : "Bye";
}

function pointsCell({ result, adjustment }: Week): Cell {
  const points = inHalves((result?.points ?? 0) + (adjustment?.points ?? 0));
  return adjustment ? { text: `${points}‡`, mark: "‡" } : points;
}

const record = ({ won, lost }: { readonly won: number; readonly lost: number }): string =>
  `${inHalves(won)}–${inHalves(lost)}`;

function resultsTable(id: number, { weeks, start }: TeamSeason): Table {
  const count = Math.max(0, ...weeks.map(({ result }) => result?.totals.length ?? 0));
  const rows: Cell[][] = start ? [["", "", "Carried in", ...Array(count + 2).fill(""), record(start), ""]] : [];
  for (const week of weeks) {
    const { result, standing } = week;
    if (!standing) continue;
    const games = totalCells(result?.totals ?? [], result?.forfeited ?? [], count);
    const night = [weekCell(id, week), shortDate(week.date), opponentCell(id, week)];
    rows.push([...night, ...games, result?.series ?? "", pointsCell(week), record(standing), standing.place]);
  }
  const night = ["Week", detail("Date"), words("Against"), ...gameHeadings(count).map(detail)];
  return { columns: columnsOf(...night, "Total", "Points", "Won–lost", "Place"), rows };
}

function adjustmentsTable(weeks: readonly Week[]): Table {
  const rows = weeks.flatMap(({ week, adjustment }) =>
    adjustment ? [[week, inHalves(adjustment.points), inHalves(adjustment.lost), adjustment.note]] : [],
  );
  return { columns: columnsOf("Week", "Won", "Lost", words("Note")), rows };
}

function rosterTable(id: number, { roster }: TeamSeason): Table {
  const rows = roster.map(({ bowler, reserve, average, games }) => [
    bowlerCell(id, bowler, reserve ? "(reserve)" : ""),
    average ?? "",
    bowler ? games : "",
  ]);
  return { columns: columnsOf(words("Bowler"), "Avg", "Games"), rows };
}

function fixturesTable(id: number, weeks: readonly Week[]): Table {
  const toCome = weeks.filter(({ result, lane, positionRound }) => !result && (lane !== null || positionRound));
  if (toCome.every(({ date }) => date !== null)) toCome.sort((a, b) => String(a.date).localeCompare(String(b.date)));
  const rows = toCome.map((week) => [
    weekCell(id, week),
    shortDate(week.date),
    week.lane ?? "",
    opponentCell(id, week),
  ]);
  return { columns: columnsOf("Week", "Date", "Lane", words("Against")), rows };
}
