import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { type GameSnapshot, gameLog } from "./game-log.ts";
import { checkNotTyped } from "./play.ts";
import { findPlayer } from "./queries.ts";

/** Ends a player's game with what they have earned, and keeps them out of the next. It can follow their last ball too. */
export function leaveGame(draft: Draft, game: GameSnapshot, playerId: number): GameSnapshot {
  const player = findPlayer(game, playerId);
  checkNotTyped(player);
  if (player.throws.stopped || player.throws.away) return game;
  // A competition has a score of its own for somebody who throws no ball.
  if (game.state.fixture && player.side !== null && !player.hasBowled) {
    const absence = { attendance: { status: "absent" }, change: { skipped: false } } as const;
    return draft.append(gameLog, game, { type: "attendance-marked", playerId, ...absence });
  }
  return draft.append(gameLog, game, { type: "player-left", playerId });
}

/** Takes a leaving back. The player goes on from the ball at which they stopped. */
export function rejoinGame(draft: Draft, game: GameSnapshot, playerId: number): GameSnapshot {
  const player = findPlayer(game, playerId);
  checkNotTyped(player);
  if (player.throws.away)
    throw new HouseError(
      "invalid-lineup",
      `${player.name} is marked ${player.throws.away}. Mark them present instead.`,
    );
  return player.throws.stopped ? draft.append(gameLog, game, { type: "player-rejoined", playerId }) : game;
}
