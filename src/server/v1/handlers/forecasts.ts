import { hasModel } from "../../../bowling/forecast/bowler.ts";
import { historiesOf } from "../../../house/bowlers/played.ts";
import { basisOf } from "../../../house/forecasts/basis.ts";
import { leagueForecast } from "../../../house/forecasts/league.ts";
import { switchForecasts } from "../../../house/forecasts/switch.ts";
import { tournamentForecast } from "../../../house/forecasts/tournament.ts";
import { findGame } from "../../../house/games/queries.ts";
import { findTournament } from "../../../house/tournaments/log/tournament-log.ts";
import type { Context } from "../../context.ts";
import { type Handlers, read, readAs } from "../handler.ts";
import { change } from "./games.ts";
import { asPublished, viewsIn } from "./league-view.ts";

export const forecasts = ({ ledger, views, worker }: Context): Handlers<"forecasts"> => ({
  basis: read(async (committed, { params }) =>
    basisOf(committed, historiesOf(ledger), await findGame(committed, params.id)),
  ),
  switch: change((draft, game, { body }) => switchForecasts(draft, game, body.on)),

  league: viewsIn(views)(async (_source, { state }) =>
    hasModel(state.rules.discipline)
      ? leagueForecast(state, (race) => worker.run("titleChances", JSON.stringify(race)))
      : { weeksLeft: 0, teams: [] },
  ),
  tournament: readAs(asPublished(), async (committed, { params }) => {
    const tournament = await findTournament(committed, params.id);
    return views.read(`forecast of tournament ${params.id}`, tournament, () =>
      tournamentForecast(tournament.state, (race) => worker.run("cutChances", JSON.stringify(race))),
    );
  }),
});
