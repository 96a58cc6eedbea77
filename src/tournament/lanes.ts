/** The pairs of lanes that a squad bowls on, and how its bowlers move between games. */
interface Movement {
  /** The odd lane of the first pair. */
  readonly firstLane: number;
  readonly pairs: number;
  /** Pairs to the right after each game, wrapping round. Negative is to the left. */
  readonly move: number;
}

/** The odd lane of the pair for a game, of those who start on a given pair. Pairs and games are counted from 1. */
export function laneForGame({ firstLane, pairs, move }: Movement, startingPair: number, game: number): number {
  const steps = startingPair - 1 + (game - 1) * move;
  return firstLane + 2 * (((steps % pairs) + pairs) % pairs);
}
