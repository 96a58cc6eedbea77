import { gameFromFrames } from "../bowling/frames.ts";
import { bowl, type Game as OneGame, type Rules, scoreSheet } from "../bowling/index.ts";
import { withSpeedsOf } from "../bowling/speed.ts";
import { turnsIn } from "../bowling/turns.ts";
import type { Game, NewBall, Player } from "./schemas/games.ts";

/** A player's game as the scorer takes it, whole or up to a frame. */
export const gameOf = (rules: Rules, { frames }: Player, beforeFrame = 11): OneGame => ({
  rules,
  balls: frames.slice(0, beforeFrame - 1).flatMap(({ balls }) => balls),
});

/** The lines, turns and status as they will be once the server has this ball. It throws if the ball is not legal. */
export function afterBall(game: Game, playerId: number, ball: NewBall): Game {
  // The speed on show is that of the ball before this one.
  const { lastSpeeds: _lastSpeeds, ...rest } = game;
  return withLine(rest, playerId, (player) => bowl(gameOf(game.rules, player), ball));
}

/** The same for a corrected frame. */
export function afterCorrection(game: Game, playerId: number, frame: number, balls: readonly NewBall[]): Game {
  return withLine(game, playerId, ({ frames }) =>
    gameFromFrames(
      game.rules,
      frames.map((old) => (old.number === frame ? withSpeedsOf(old.balls, balls) : old.balls)),
    ),
  );
}

function withLine(game: Game, playerId: number, change: (player: Player) => OneGame): Game {
  const before = game.players.find(({ id }) => id === playerId);
  if (!before) throw new Error("That bowler is no longer in the game.");
  // What a league gives for missed frames is in the total, and not in the balls.
  const credit = before.total - scoreSheet(gameOf(game.rules, before)).total;
  const { total, maximum, complete, penalty, next, frames } = scoreSheet(change(before));
  const after = { ...before, total: total + credit, maximum: maximum + credit, complete, penalty, next, frames };

  const players = game.players.map((player) => (player === before ? after : player));
  const inTurn = players.map((player) => ({ ...player, lastBowled: Number(player === after) }));
  const changed = { ...game, players, up: turnsIn({ ...game, players: inTurn }) };
  return { ...changed, status: statusOf(changed) };
}

/** Only a competition's game waits for a skipped player. */
function statusOf({ players, status, competition }: Game): Game["status"] {
  const isDone = ({ complete, skipped, side }: Player): boolean =>
    complete || (skipped && (!competition || side === null));
  if (players.every(isDone) && players.some(({ complete }) => complete)) return "finished";
  return status === "abandoned" ? status : "playing";
}
