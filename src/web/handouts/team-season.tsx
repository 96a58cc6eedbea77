import type { JSX } from "preact";
import { teamSeasonReport } from "../../reports/league/team-season.ts";
import { api } from "../app/session.ts";
import { Sections } from "../league/sections.tsx";
import { Chart } from "./chart.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

export function TeamSeason({ id, part: teamId }: { readonly id: number; readonly part: number }): JSX.Element {
  const followed = useHandout(id, ["team", teamId], () => api().handouts.team(id, teamId));
  if (!followed.value) return <NotLoaded title="Team" of={followed} />;
  const { title, subtitle, chart, sections } = teamSeasonReport(id, followed.value);
  return (
    <Handout of={followed} title={title} subtitle={subtitle}>
      {chart && <Chart chart={chart} />}
      <Sections sections={sections} />
    </Handout>
  );
}
