import { hasModel } from "../../../bowling/forecast/bowler.ts";
import { historiesOf } from "../../../house/bowlers/played.ts";
import { basisOf } from "../../../house/forecasts/basis.ts";
import { leagueForecast } from "../../../house/forecasts/league.ts";
import { switchForecasts } from "../../../house/forecasts/switch.ts";
import { findGame } from "../../../house/games/queries.ts";
import type { Context } from "../../context.ts";
import { type Handlers, read } from "../handler.ts";
import { change } from "./games.ts";
import { viewsIn } from "./league-view.ts";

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
});
