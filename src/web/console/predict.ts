import type { Game, NewBall } from "../../protocol/index.ts";
import { afterBall, afterCorrection } from "../../protocol/prediction.ts";
import { teamOf } from "../sheet/games.ts";

/** The game as it will be once the server has this ball. It throws if the ball is not legal. */
export const withBall = (game: Game, playerId: number, ball: NewBall): Game =>
  withTeamTotal(game, afterBall(game, playerId, ball), playerId);

/** The same for a corrected frame. */
export const withFrame = (game: Game, playerId: number, frame: number, balls: readonly NewBall[]): Game =>
  withTeamTotal(game, afterCorrection(game, playerId, frame, balls), playerId);

function withTeamTotal(before: Game, after: Game, playerId: number): Game {
  const [was, is] = [before, after].map(({ players }) => players.find(({ id }) => id === playerId));
  if (!was || !is) return after;
  const own = teamOf(before, was);
  const gain = is.total - was.total;
  return { ...after, teams: before.teams.map((team) => (team === own ? { ...team, total: team.total + gain } : team)) };
}
