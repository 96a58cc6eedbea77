import { hasModel } from "../../../bowling/forecast/bowler.ts";
import { basisOf } from "../../../house/forecasts/basis.ts";
import { leagueForecast } from "../../../house/forecasts/league.ts";
import { switchForecasts } from "../../../house/forecasts/switch.ts";
import { tournamentForecast } from "../../../house/forecasts/tournament.ts";
import { findGame } from "../../../house/games/queries.ts";
import { findTournament } from "../../../house/tournaments/log/tournament-log.ts";
import type { Context } from "../../context.ts";
import type { Handlers } from "../handler.ts";
import { taggedView, view, viewOfLeague } from "../views.ts";
import { change } from "./games.ts";

export const forecasts = ({ worker }: Context): Handlers<"forecasts"> => ({
  basis: view(async (committed, { params }) => basisOf(committed, await findGame(committed, params.id))),
  switch: change((draft, game, { body }) => switchForecasts(draft, game, body.on)),

  league: viewOfLeague(async (_source, { state }) =>
    hasModel(state.rules.discipline)
      ? leagueForecast(state, (race) => worker.run("titleChances", JSON.stringify(race)))
      : { weeksLeft: 0, teams: [] },
  ),
  tournament: taggedView(findTournament, (source, tournament) =>
    tournamentForecast(source, tournament, (race) => worker.run("cutChances", JSON.stringify(race))),
  ),
});
