import type { Game } from "../../protocol/index.ts";
import { MAX_FORECAST_PLAYERS } from "../../protocol/limits.ts";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { useCounted } from "../sheet/use-counted.ts";
import type { GameForecasts } from "./game-forecasts.tsx";

const OFF = { key: ["no forecasts"], read: async () => null };

/** A game's forecasts, if they are on and once they have come. Their code is fetched only then. */
export function useForecasts(game: Game): GameForecasts | null {
  const { id, players, status } = game;
  const isOn = game.forecasts && status !== "abandoned" && players.length <= MAX_FORECAST_PLAYERS;
  // No ball changes what they rest on. A new lineup does, and so does a correction to another game of the night.
  const grounds = [
    players.map((player) => [player.id, player.bowlerId, player.handicap]),
    useCounted(game)?.sides.map(({ games }) => games),
    status === "finished" && game.version,
  ];
  async function read(): Promise<GameForecasts> {
    const [{ GameForecasts }, basis] = await Promise.all([import("./game-forecasts.tsx"), api().forecasts.basis(id)]);
    return new GameForecasts(basis);
  }
  const { value } = useQuery<GameForecasts | null>(isOn ? { key: ["forecasts", id, grounds], read } : OFF);
  return isOn && value?.basis.gameId === id ? value : null;
}
