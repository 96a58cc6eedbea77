import type { JSX } from "preact";
import { sum } from "../../competition/numbers.ts";
import { inHalves } from "../../league/score-text.ts";
import { type Cell, gameHeadings, type Section, type Table } from "../../league/tables.ts";
import type { TeamSeason as Season } from "../../protocol/schemas/handouts.ts";
import { api } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { Sections } from "../league/sections.tsx";
import { bowlerCell, shortDate, spanOf, teamCell, totalCells, weekCell } from "./cells.ts";
import { Chart, type ChartWeek } from "./chart.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

type Week = Season["weeks"][number];

export function TeamSeason({ id, part: teamId }: { readonly id: number; readonly part: number }): JSX.Element {
  const followed = useHandout(id, ["team", teamId], () => api().handouts.team(id, teamId));
  const season = followed.value;
  if (!season) return <NotLoaded title="Team" of={followed} />;
  const { league, team, division, droppedFrom, weeks } = season;
  const charted = chartOf(weeks);
  const sections: Section[] = [
    { title: "Week by week", tables: [resultsTable(id, season)], isWide: true },
    { title: "Adjusted points", tables: [adjustmentsTable(weeks)] },
    { title: "Roster", tables: [rosterTable(id, season)] },
    { title: "Still to bowl", tables: [fixturesTable(id, weeks)] },
  ];
  const dropped = droppedFrom !== null && `Dropped from week ${droppedFrom}`;
  return (
    <Handout of={followed} title={team.name} subtitle={joined(league, division, spanOf(weeks), dropped)}>
      {charted.length > 0 && (
        <div class="card">
          <Chart
            weeks={charted}
            caption="By week. A dot is a game with handicap, and the line is their average so far."
          />
        </div>
      )}
      <Sections sections={sections.filter(({ tables }) => tables.some(({ rows }) => rows.length > 0))} />
    </Handout>
  );
}

function chartOf(weeks: readonly Week[]): ChartWeek[] {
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

function resultsTable(id: number, { weeks, start }: Season): Table {
  const count = Math.max(0, ...weeks.map(({ result }) => result?.totals.length ?? 0));
  const rows: Cell[][] = start ? [["", "", "Carried in", ...Array(count + 2).fill(""), record(start), ""]] : [];
  for (const week of weeks) {
    const { result, standing } = week;
    if (!standing) continue;
    const games = totalCells(result?.totals ?? [], result?.forfeited ?? [], count);
    const night = [weekCell(id, week), shortDate(week.date), opponentCell(id, week)];
    rows.push([...night, ...games, result?.series ?? "", pointsCell(week), record(standing), standing.place]);
  }
  const header = ["Week", "Date", "Against", ...gameHeadings(count), "Total", "Points", "Won–lost", "Place"];
  return { header, names: [2], rows, onWideScreens: [1, ...gameHeadings(count).map((_, game) => 3 + game)] };
}

function adjustmentsTable(weeks: readonly Week[]): Table {
  const rows = weeks.flatMap(({ week, adjustment }) =>
    adjustment ? [[week, inHalves(adjustment.points), inHalves(adjustment.lost), adjustment.note]] : [],
  );
  return { header: ["Week", "Won", "Lost", "Note"], names: [3], rows };
}

function rosterTable(id: number, { roster }: Season): Table {
  const rows = roster.map(({ bowler, reserve, average, games }) => [
    bowlerCell(id, bowler, reserve ? "(reserve)" : ""),
    average ?? "",
    bowler ? games : "",
  ]);
  return { header: ["Bowler", "Avg", "Games"], names: [0], rows };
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
  return { header: ["Week", "Date", "Lane", "Against"], names: [3], rows };
}
