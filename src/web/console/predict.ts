import { bowl, scoreSheet } from "../../bowling/index.ts";
import type { Game, NewBall } from "../../protocol/index.ts";
import { turnsAmong } from "../../protocol/turns.ts";
import { gameOf } from "../sheet/games.ts";

/** The game as it will be once the server has this ball. It throws if the ball is not legal. */
export function withBall(game: Game, playerId: number, ball: NewBall): Game {
  const players = game.players.map((player) =>
    player.id === playerId ? { ...player, ...scoreSheet(bowl(gameOf(game.rules, player), ball)) } : player,
  );
  const contenders = players.map((player) => ({
    entrant: player,
    next: player.next,
    lastBowled: Number(player.id === playerId),
  }));
  return { ...game, players, up: turnsAmong(contenders, game.lanes) };
}
