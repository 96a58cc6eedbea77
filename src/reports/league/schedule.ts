import type { LeagueSchedule } from "../../protocol/schemas/league/handouts.ts";
import { type Report, type Table, words } from "../table.ts";
import { counted, joined, writtenDate } from "../words.ts";
import { spanOf, teamCell } from "./cells.ts";

export function scheduleReport(id: number, schedule: LeagueSchedule): Report {
  const { league, weeks, startWeek } = schedule;
  return {
    title: `${league}: schedule`,
    subtitle: joined(
      counted(weeks.length, "week"),
      spanOf(weeks),
      startWeek > 0 && `Carried in up to week ${startWeek}`,
    ),
    sections: [
      { title: "Nights", tables: nightTables(id, schedule) },
      { title: "Teams", tables: teamTables(id, schedule) },
    ],
    notes: [
      "The first team of a match starts on the odd lane. In a position round, first place meets second, third meets fourth, and so on.",
    ],
  };
}

/** In the order of their dates, so that a postponed night and a holiday each stand where they fall. */
function nightTables(id: number, { weeks, startWeek, holidays, nextWeek }: LeagueSchedule): Table[] {
  const nights = weeks.slice(startWeek).map(({ week, date, playoff, postponed, matches }) => {
    const title = joined(
      `Week ${week}`,
      date && writtenDate(date),
      postponed && "Postponed",
      playoff && "Playoff",
      matches === null && "Position round",
      matches?.length === 0 && "No matches",
    );
    const rows = (matches ?? []).map(({ lane, teams: [first, second] }) => [
      `${lane}-${lane + 1}`,
      first ? teamCell(id, first) : "",
      second ? teamCell(id, second) : "Bye",
    ]);
    return {
      date,
      table: { title, columns: ["Lanes", "Team", "Against"].map(words), rows, isCurrent: week === nextWeek },
    };
  });
  const breaks = holidays.map((date) => ({
    date,
    table: { title: `${writtenDate(date)} · No bowling`, columns: [], rows: [] },
  }));
  const all: { date: string | null; table: Table }[] = [...nights, ...breaks];
  if (weeks.every(({ date }) => date !== null)) all.sort((a, b) => String(a.date).localeCompare(String(b.date)));
  return all.map(({ table }) => table);
}

function teamTables(id: number, { teams }: LeagueSchedule): Table[] {
  const divisions = [...new Set(teams.map(({ division }) => division))];
  return divisions.map((division) => ({
    title: division ?? undefined,
    columns: ["", ""].map(words),
    rows: teams
      .filter((team) => team.division === division)
      .map(({ firstWeek, droppedFrom, ...team }) => [
        teamCell(id, team),
        joined(
          firstWeek !== null && firstWeek > 1 && `From week ${firstWeek}`,
          droppedFrom !== null && `Dropped from week ${droppedFrom}`,
        ),
      ]),
  }));
}
