import type { Game as OneGame, Rules } from "../../bowling/index.ts";
import type { Game, House, Player } from "../../protocol/index.ts";

/** A player's game as the scorer takes it, whole or up to a frame. */
export const gameOf = (rules: Rules, { frames }: Player, beforeFrame = 11): OneGame => ({
  rules,
  balls: frames.slice(0, beforeFrame - 1).flatMap(({ balls }) => balls),
});

/** Who is up on a lane. Off a pair there is one turn, whatever the lane. */
export function upOn(
  game: Game,
  lane: number | undefined,
): { readonly name: string; readonly player: Player } | undefined {
  const turn = game.up.find((turn) => game.lanes.length < 2 || turn.lane === lane);
  const player = game.players.find(({ id }) => id === turn?.playerId);
  return turn && player && { name: turn.name, player };
}

export const mayScore = ({ role, lane }: House, lanes: readonly number[]): boolean =>
  role === "desk" || (lane !== null && lanes.includes(lane));

interface Side {
  readonly name: string;
  readonly total: number;
  readonly maximum: number;
  readonly players: readonly Player[];
}

/** Those who compete: the teams, or the players where there are none. Totals include handicap. */
function sidesOf({ players }: Game): Side[] {
  const sides = new Map<string | number, Player[]>();
  for (const player of players)
    sides.set(player.team ?? player.id, [...(sides.get(player.team ?? player.id) ?? []), player]);
  return [...sides.values()].map((players) => ({
    name: players[0]?.team ?? players[0]?.name ?? "",
    total: players.reduce((sum, { total, handicap }) => sum + total + handicap, 0),
    maximum: players.reduce(
      (sum, { total, maximum, handicap, skipped }) => sum + (skipped ? total : maximum) + handicap,
      0,
    ),
    players,
  }));
}

/** From the ninth frame on, the score with which a player's side wins whatever the others do, if it can still get there. */
export function neededToWin(game: Game, player: Player): string | undefined {
  const sides = sidesOf(game);
  const own = sides.find(({ players }) => players.includes(player));
  if (!own || sides.length < 2 || (player.next?.frame ?? 0) < 9) return undefined;
  const target = Math.max(...sides.filter((side) => side !== own).map(({ maximum }) => maximum)) + 1;
  if (own.total >= target) return "Cannot be caught";
  return own.maximum >= target ? `Needs ${target} to win` : undefined;
}

export function resultOf(game: Game): string {
  if (game.status !== "finished")
    return game.status === "abandoned"
      ? "Game abandoned"
      : game.up.length > 0
        ? "Play is on the other lane"
        : "Nobody is up";
  // With somebody missing a team may have forfeited, which only the league's rules can tell.
  if (game.match && game.players.some(({ blind }) => blind)) return `Game ${game.match.number} is over`;
  const sides = sidesOf(game);
  const best = Math.max(...sides.map(({ total }) => total));
  const winners = sides.filter(({ total }) => total === best).map(({ name }) => name);
  if (sides.length === 1) return `Final score ${best}`;
  return winners.length === 1 ? `${winners[0]} wins with ${best}` : `A tie at ${best}`;
}
