import type { JSX } from "preact";
import { averageOf, bowlerSeasonTable } from "../../reports/league/bowler-season.ts";
import { bowledIn, spanOf } from "../../reports/league/cells.ts";
import { teamPath } from "../../reports/league/links.ts";
import { sectionOf } from "../../reports/table.ts";
import { api } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { Sections } from "../league/sections.tsx";
import { Notice } from "../ui/notice.tsx";
import { Chart } from "./chart.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

export function BowlerSeason({ id, part: bowlerId }: { readonly id: number; readonly part: number }): JSX.Element {
  const followed = useHandout(id, ["bowler", bowlerId], () => api().handouts.bowler(id, bowlerId));
  const season = followed.value;
  if (!season) return <NotLoaded title="Bowler" of={followed} />;
  const { league, bowler, team, category, enteringAverage, weeks } = season;
  const charted = weeks
    .map(({ week, games, toDate }) => ({ week, games: bowledIn(games), average: averageOf(toDate) }))
    .filter(({ games }) => games.length > 0);
  const table = bowlerSeasonTable(id, season);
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
      {table.rows.length > 0 ? <Sections sections={[sectionOf(table)]} /> : <Notice text="No games yet this season." />}
    </Handout>
  );
}
