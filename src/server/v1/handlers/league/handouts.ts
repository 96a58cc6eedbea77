import { finalAverages } from "../../../../house/handouts/averages.ts";
import { awardsOf } from "../../../../house/handouts/awards.ts";
import { bowlerSeason } from "../../../../house/handouts/bowler-season.ts";
import { recapsOf } from "../../../../house/handouts/recaps.ts";
import { scheduleOf } from "../../../../house/handouts/schedule.ts";
import { teamSeason } from "../../../../house/handouts/team-season.ts";
import { findLeague } from "../../../../house/leagues/log/league-log.ts";
import { averagesTable } from "../../../../reports/league/averages.ts";
import { csvOfTable } from "../../../../reports/writers/csv.ts";
import { asCsv } from "../../csv.ts";
import { type Handlers, readAs } from "../../handler.ts";
import { view, viewOfLeague } from "../../views.ts";

export function handouts(): Handlers<"handouts"> {
  return {
    schedule: viewOfLeague((source, { state }) => scheduleOf(source, state)),
    team: viewOfLeague((source, league, { params }) => teamSeason(source, league, params.team)),
    bowler: viewOfLeague((source, league, { params }) => bowlerSeason(source, league, params.bowlerId)),
    averages: viewOfLeague((source, league) => finalAverages(source, league)),
    averagesCsv: readAs(asCsv, async (committed, { params }) => {
      const averages = await finalAverages(committed, await findLeague(committed, params.id));
      return { name: `averages-week-${averages.throughWeek}`, lines: csvOfTable(averagesTable(averages)) };
    }),

    // These two rest on more than the league's log: on today's date, and on the balls of its games.
    recaps: view(async (committed, { params, query }, today) =>
      recapsOf(committed, (await findLeague(committed, params.id)).state, query.week, today),
    ),
    awards: view(async (committed, { params }) => awardsOf(committed, (await findLeague(committed, params.id)).state)),
  };
}
