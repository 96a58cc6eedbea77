import type { JSX } from "preact";
import { sum } from "../../competition/numbers.ts";
import type { TeamSeason as Season } from "../../protocol/schemas/league/handouts.ts";
import { spanOf } from "../../reports/league/cells.ts";
import { teamSeasonSections } from "../../reports/league/team-season.ts";
import { api } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { Sections } from "../league/sections.tsx";
import { Chart, type ChartWeek } from "./chart.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

type Week = Season["weeks"][number];

export function TeamSeason({ id, part: teamId }: { readonly id: number; readonly part: number }): JSX.Element {
  const followed = useHandout(id, ["team", teamId], () => api().handouts.team(id, teamId));
  const season = followed.value;
  if (!season) return <NotLoaded title="Team" of={followed} />;
  const { league, team, division, droppedFrom, weeks } = season;
  const charted = chartOf(weeks);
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
      <Sections sections={teamSeasonSections(id, season)} />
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
