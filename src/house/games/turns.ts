import { bakerOrder } from "../../bowling/index.ts";
import type { Turn } from "../../protocol/schemas/games.ts";
import type { GameState } from "./game-log.ts";
import type { Player } from "./player.ts";

/** Who is up: one player, or on a pair of lanes one for each. */
export function turnsOf(state: GameState): Turn[] {
  const waiting = state.abandoned ? [] : state.players.filter(({ next, entrant }) => next && !entrant.skipped);
  const lanes = state.lanes.length > 0 ? state.lanes : [null];
  return lanes.flatMap((lane) => {
    const player = firstUp(lanes.length > 1 ? waiting.filter((player) => laneFor(state, player) === lane) : waiting);
    if (!player?.next) return [];
    const { name, baker } = player.entrant;
    return { lane, playerId: player.id, name: (baker && bakerOrder(baker)[player.next.frame - 1]) ?? name };
  });
}

/** Whoever is in mid-frame has the pins. Otherwise it is the furthest behind, so a late bowler catches up. */
function firstUp(players: readonly Player[]): Player | undefined {
  const rank = ({ next, lastBowled }: Player): number => (next?.ball === 1 ? next.frame : -lastBowled);
  return players.reduce<Player | undefined>(
    (first, player) => (first && rank(first) <= rank(player) ? first : player),
    undefined,
  );
}

/** On a pair, the first team starts on the first lane, and both change lanes after every frame. */
function laneFor({ lanes, players }: GameState, { entrant, next }: Player): number | undefined {
  const side = entrant.team === players[0]?.entrant.team ? 0 : 1;
  return lanes[(side + (next?.frame ?? 1) - 1) % 2];
}
