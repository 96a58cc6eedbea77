import type { JSX } from "preact";
import type { Table } from "../../league/tables.ts";
import { writtenDate } from "../../league/written-date.ts";
import type { LeagueSchedule } from "../../protocol/schemas/handouts.ts";
import { api } from "../app/session.ts";
import { counted, joined } from "../app/words.ts";
import { Sections } from "../league/sections.tsx";
import { spanOf, teamCell } from "./cells.ts";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

export function Schedule({ id }: { readonly id: number }): JSX.Element {
  const followed = useHandout(id, ["schedule"], () => api().handouts.schedule(id));
  const schedule = followed.value;
  if (!schedule) return <NotLoaded title="Schedule" of={followed} />;
  const { league, weeks, startWeek, nextWeek } = schedule;
  const sections = [
    { title: "Nights", tables: nightTables(id, schedule) },
    { title: "Teams", tables: teamTables(id, schedule) },
  ];
  return (
    <Handout
      of={followed}
      class="schedule"
      title={`${league}: schedule`}
      subtitle={joined(
        counted(weeks.length, "week"),
        spanOf(weeks),
        startWeek > 0 && `Carried in up to week ${startWeek}`,
      )}
      actions={
        nextWeek !== null &&
        nextWeek > 2 && (
          <button type="button" onClick={showNextNight}>
            Next night
          </button>
        )
      }
    >
      <Sections sections={sections} />
      <p class="key">
        The first team of a match starts on the odd lane. In a position round, first place meets second, third meets
        fourth, and so on.
      </p>
    </Handout>
  );
}

const showNextNight = (): void => document.querySelector("table[data-current]")?.scrollIntoView({ block: "center" });

/** In the order of their dates, so that a postponed night and a holiday each stand where they fall. */
function nightTables(id: number, { weeks, startWeek, holidays, nextWeek }: LeagueSchedule): Table[] {
  const nights = weeks.slice(startWeek).map(({ week, date, playoff, postponed, matches }) => {
    const caption = joined(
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
      table: { caption, header: ["Lanes", "Team", "Against"], names: [0, 1, 2], rows, isCurrent: week === nextWeek },
    };
  });
  const breaks = holidays.map((date) => ({
    date,
    table: { caption: `${writtenDate(date)} · No bowling`, header: [], names: [], rows: [] },
  }));
  const all: { date: string | null; table: Table }[] = [...nights, ...breaks];
  if (weeks.every(({ date }) => date !== null)) all.sort((a, b) => String(a.date).localeCompare(String(b.date)));
  return all.map(({ table }) => table);
}

function teamTables(id: number, { teams }: LeagueSchedule): Table[] {
  const divisions = [...new Set(teams.map(({ division }) => division))];
  return divisions.map((division) => ({
    ...(division !== null && { caption: division }),
    header: [],
    names: [0, 1],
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
