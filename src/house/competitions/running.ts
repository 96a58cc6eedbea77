import type { Competition, RunningGame } from "../../protocol/schemas/house.ts";
import { type GameState, hasBalls, statusOf } from "../games/game-log.ts";

/** Null unless it is a competition's game between its first ball and its last. It comes from the game's log alone. */
export function runningGame(game: GameState): RunningGame | null {
  const { fixture, players } = game;
  if (!fixture || statusOf(game) !== "playing" || !hasBalls(game)) return null;
  const lines = players.map((player) => {
    const { side, bowlerId, typed } = player.details;
    return {
      side: side === null ? null : (fixture.sides[side]?.id ?? null),
      bowlerId: (typed ?? { bowlerId }).bowlerId,
      pins: typed ? typed.score : player.withThrows({ stopped: true }).pins,
      frame: player.next?.frame ?? null,
    };
  });
  return { competition: fixture.owner as Competition, round: fixture.round, number: fixture.title.game, lines };
}
