import type { GameState } from "./game-log.ts";

/** The frame that a party was in at a moment: that of its bowler who was furthest behind. Null if all had finished. */
export function frameAt({ players }: GameState, moment: number): number | null {
  const frames: number[] = [];
  for (const player of players) {
    const { deliveries, rolls } = player.scored;
    const firstSince = deliveries[rolls.findIndex((roll) => roll !== null && roll.at > moment)];
    const position = firstSince?.at ?? (player.skipped ? null : player.next);
    if (position) frames.push(position.frame);
  }
  return frames.length > 0 ? Math.min(...frames) : null;
}
