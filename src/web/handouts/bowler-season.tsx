import type { JSX } from "preact";
import { aboutBowler, bowlerSeasonReport } from "../../reports/league/bowler-season.ts";
import { teamPath } from "../../reports/league/links.ts";
import { api } from "../app/session.ts";
import { Sections } from "../league/sections.tsx";
import { Notice } from "../ui/notice.tsx";
import { Chart } from "./chart.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

export function BowlerSeason({ id, part: bowlerId }: { readonly id: number; readonly part: number }): JSX.Element {
  const followed = useHandout(id, ["bowler", bowlerId], () => api().handouts.bowler(id, bowlerId));
  const season = followed.value;
  if (!season) return <NotLoaded title="Bowler" of={followed} />;
  const { bowler, team } = season;
  const { title, chart, sections } = bowlerSeasonReport(id, season);
  const subtitle = (
    <>
      {team ? <a href={teamPath(id, team.id)}>{team.name}</a> : "Substitute"} · {aboutBowler(season)}
    </>
  );
  const record = (
    <a class="button" href={`/bowlers/${bowler.id}`}>
      All games
    </a>
  );
  return (
    <Handout of={followed} title={title} subtitle={subtitle} actions={record}>
      {chart && <Chart chart={chart} />}
      {sections.length > 0 ? <Sections sections={sections} /> : <Notice text="No games yet this season." />}
    </Handout>
  );
}
