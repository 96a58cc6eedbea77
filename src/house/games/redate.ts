import { followRedatedGame } from "../desk/visits.ts";
import type { Draft } from "../ledger/draft.ts";
import { type GameSnapshot, gameLog } from "./game-log.ts";

/** Any date is taken, even one to come, since it may be the server's clock that is wrong. */
export async function redateGame(draft: Draft, game: GameSnapshot, date: string): Promise<GameSnapshot> {
  if (date === game.state.date) return game;
  await followRedatedGame(draft, game, date);
  return draft.append(gameLog, game, { type: "redated", date });
}
