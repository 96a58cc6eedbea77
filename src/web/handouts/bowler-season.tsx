import type { JSX } from "preact";
import { sum } from "../../competition/numbers.ts";
import { type Cell, gameHeadings, type Table } from "../../league/tables.ts";
import { teamPath } from "../../protocol/league-links.ts";
import type { BowlerSeason as Season } from "../../protocol/schemas/handouts.ts";
import { api } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { Sections } from "../league/sections.tsx";
import { Notice } from "../ui/notice.tsx";
import { bowledIn, scoreCells, shortDate, spanOf, weekCell } from "./cells.ts";
import { Chart } from "./chart.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

interface Tally {
  readonly games: number;
  readonly pins: number;
}

const averageOf = ({ games, pins }: Tally): number => Math.floor(pins / games);

export function BowlerSeason({ id, part: bowlerId }: { readonly id: number; readonly part: number }): JSX.Element {
  const followed = useHandout(id, ["bowler", bowlerId], () => api().handouts.bowler(id, bowlerId));
  const season = followed.value;
  if (!season) return <NotLoaded title="Bowler" of={followed} />;
  const { league, bowler, team, category, enteringAverage, weeks } = season;
  const charted = weeks
    .map(({ week, games, toDate }) => ({ week, games: bowledIn(games), average: averageOf(toDate) }))
    .filter(({ games }) => games.length > 0);
  const table = tableOf(id, season);
  const subtitle = (
    <>
      {team ? <a href={teamPath(id, team.id)}>{team.name}</a> : "Substitute"} ·{" "}
      {joined(league, category, spanOf(weeks), enteringAverage !== null && `Entering average ${enteringAverage}`)}
    </>
  );
  const record = (
    <a class="button" href={`/bowlers/${bowler.id}`}>
      All games
    </a>
  );
  return (
    <Handout of={followed} title={bowler.name} subtitle={subtitle} actions={record}>
      {charted.length > 0 && (
        <div class="card">
          <Chart weeks={charted} caption="By week. A dot is a game, and the line is the average so far." />
        </div>
      )}
      {table.rows.length > 0 ? (
        <Sections sections={[{ title: "Week by week", tables: [table], isWide: true }]} />
      ) : (
        <Notice text="No games yet this season." />
      )}
    </Handout>
  );
}

function tableOf(id: number, { weeks, start }: Season): Table {
  const count = Math.max(0, ...weeks.map(({ games }) => games.length));
  const toDate = (tally: Tally): Cell[] => [tally.games, tally.pins, tally.games > 0 ? averageOf(tally) : ""];
  const rows: Cell[][] = start ? [["Start", ...Array(count + 5).fill(""), ...toDate(start)]] : [];
  for (const week of weeks) {
    const { team, substitute, average, handicap, games } = week;
    const href = teamPath(id, team.id);
    rows.push([
      weekCell(id, week),
      shortDate(week.date),
      substitute ? { text: `${team.name} *`, mark: "*", href } : { text: team.name, href },
      average ?? "",
      handicap ?? "",
      ...scoreCells(games, count),
      sum(bowledIn(games)) || "",
      ...toDate(week.toDate),
    ]);
  }
  const header = ["Week", "Date", "For", "Avg", "Hcp", ...gameHeadings(count), "Series", "Games", "Pins", "Avg after"];
  return { header, names: [2], rows, onWideScreens: [2, 3, count + 6, count + 7] };
}
