import type { Rules } from "../../bowling/index.ts";
import { MAX_FORECAST_PLAYERS } from "../../protocol/limits.ts";
import type { ForecastBasis } from "../../protocol/schemas/forecasts.ts";
import { statisticsOf } from "../bowlers/figures.ts";
import { type Played, playedBy } from "../bowlers/played.ts";
import { byDate } from "../bowlers/record.ts";
import { ownerOf } from "../competitions/all.ts";
import type { Setting } from "../competitions/competition.ts";
import { HouseError } from "../errors.ts";
import type { GameSnapshot } from "../games/game-log.ts";
import type { Committed } from "../ledger/log.ts";
import { projection } from "../ledger/projection.ts";

/** About a season. Older games say little of how a bowler is bowling now. */
const LATEST_GAMES = 90;

const OPEN_PLAY: Setting = { averageOf: () => null, night: null };

/** A screen reads this once, and works out the forecasts itself. So they cost a ball nothing. */
export async function basisOf(committed: Committed, game: GameSnapshot): Promise<ForecastBasis> {
  const { players } = game.state;
  if (players.length > MAX_FORECAST_PLAYERS)
    throw new HouseError("invalid-lineup", `Forecasts are for games of up to ${MAX_FORECAST_PLAYERS} players.`);
  const owner = await ownerOf(committed, game);
  const { averageOf, night } = owner ? await owner.settingOf(committed, game) : OPEN_PLAY;
  const bowlers: ForecastBasis["bowlers"][number][] = [];
  for (const { id: playerId, details } of players) {
    if (details.bowlerId === null || details.baker) continue;
    const statistics = await formOf(committed, details.bowlerId, game.id, game.state.rules, game.state.date);
    bowlers.push({ playerId, average: averageOf(details.bowlerId), statistics });
  }
  return { gameId: game.id, bowlers, order: orderOfBalls(game), night };
}

/** How a bowler came into a game. Neither it nor a later one counts, so its chances can be drawn afterwards as they stood. */
const formOf = projection(
  "form",
  async (committed: Committed, bowlerId: number, id: number, rules: Rules, date: string | null) => {
    const isEarlier = (game: Played): boolean =>
      game.date === date ? game.gameId === null || game.gameId < id : byDate(game, { date }) < 0;
    const counts = (game: Played): boolean => game.rules === rules && game.total !== null && game.gameId !== id;
    const earlier = (await playedBy(committed, bowlerId, id)).filter((game) => counts(game) && isEarlier(game));
    const { games, pins, strikes, spares, singlePins } = statisticsOf(earlier.sort(byDate).slice(-LATEST_GAMES));
    return { games, pins, strikes, spares, singlePins };
  },
);

function orderOfBalls({ state }: GameSnapshot): ForecastBasis["order"] {
  const thrown: { order: number; playerId: number; balls: number }[] = [];
  for (const { id: playerId, scored } of state.players) {
    let order = 0;
    for (const [index, roll] of scored.rolls.entries()) {
      if (!roll) continue;
      // A frame that was filled in afterwards stays ahead of those that follow it on the sheet.
      order = Math.max(order, roll.order);
      thrown.push({ order, playerId, balls: index + 1 });
    }
  }
  return thrown.sort((a, b) => a.order - b.order).map(({ playerId, balls }) => ({ playerId, balls }));
}
