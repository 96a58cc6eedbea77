import { bakerOrder } from "../bowling/baker.ts";
import { laneOfFrame } from "./pairs.ts";
import type { Entrant, Turn } from "./schemas/games.ts";

// The server decides who is up. A console works it out the same way for balls that are still waiting to be sent.

export interface Contender {
  readonly entrant: Entrant;
  readonly next: { readonly frame: number; readonly ball: number } | null;
  /** Higher for a player who bowled more recently. */
  readonly lastBowled: number;
}

/** Who is up: one player, or on a pair of lanes one for each. */
export function turnsAmong(players: readonly Contender[], lanes: readonly number[]): Turn[] {
  const waiting = players.filter(({ next, entrant }) => next && !entrant.skipped);
  const laneFor = ({ entrant, next }: Contender): number | undefined =>
    laneOfFrame(lanes, entrant.team === players[0]?.entrant.team, next?.frame ?? 1);
  return (lanes.length > 0 ? lanes : [null]).flatMap((lane) => {
    const player = firstUp(lanes.length > 1 ? waiting.filter((player) => laneFor(player) === lane) : waiting);
    if (!player?.next) return [];
    const { id, name, baker } = player.entrant;
    return { lane, playerId: id, name: (baker && bakerOrder(baker)[player.next.frame - 1]) ?? name };
  });
}

/** Whoever is in mid-frame has the pins. Otherwise it is the furthest behind, so a late bowler catches up. */
function firstUp(players: readonly Contender[]): Contender | undefined {
  const rank = ({ next, lastBowled }: Contender): number => (next?.ball === 1 ? next.frame : -lastBowled);
  return players.reduce<Contender | undefined>(
    (first, player) => (first && rank(first) <= rank(player) ? first : player),
    undefined,
  );
}
