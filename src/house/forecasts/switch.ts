import { type GameSnapshot, gameLog } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";

export function switchForecasts(draft: Draft, game: GameSnapshot, on: boolean | null): GameSnapshot {
  if (on === null || on === game.state.forecasts) return game;
  return draft.append(gameLog, game, { type: "forecasts-switched", on });
}
