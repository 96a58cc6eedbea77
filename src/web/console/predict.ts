import { bowl, scoreSheet } from "../../bowling/index.ts";
import { turnsIn } from "../../bowling/turns.ts";
import type { Game, NewBall, Player } from "../../protocol/index.ts";
import { gameOf, teamOf } from "../sheet/games.ts";

/** The game as it will be once the server has this ball. It throws if the ball is not legal. */
export function withBall(game: Game, playerId: number, ball: NewBall): Game {
  const before = game.players.find(({ id }) => id === playerId);
  if (!before) throw new Error("That bowler is no longer in the game.");
  const after = afterBall(game, before, ball);
  const players = game.players.map((player) => (player === before ? after : player));
  const gain = after.total - before.total;
  const teams = game.teams.map((team) =>
    team === teamOf(game, before) ? { ...team, total: team.total + gain } : team,
  );
  const inTurn = players.map((player) => ({ ...player, lastBowled: Number(player === after) }));
  return { ...game, players, teams, up: turnsIn({ ...game, players: inTurn }) };
}

function afterBall({ rules }: Game, player: Player, ball: NewBall): Player {
  const bowled = gameOf(rules, player);
  // What a league gives for missed frames is in the total, and not in the balls.
  const credit = player.total - scoreSheet(bowled).total;
  const { total, maximum, complete, penalty, next, frames } = scoreSheet(bowl(bowled, ball));
  return { ...player, total: total + credit, maximum: maximum + credit, complete, penalty, next, frames };
}
