import { sum } from "../../competition/numbers.ts";
import { runningInWords } from "../app/running-score.tsx";
import type { Shown } from "./queries.ts";

/** An entry's game in progress. */
export interface Running {
  readonly match: number | null;
  /** The pins of all its bowlers so far. */
  readonly pins: number;
  /** That of the bowler who is furthest behind. */
  readonly frame: number;
}

/** The entries that are in the middle of a game of this stage, by id. */
export function runningIn({ standings, running }: Shown, event: number | null, stage: number): Map<number, Running> {
  const entries = new Map<number, Running>();
  for (const { gameId, match, entries: ids, ...place } of standings.onLanes) {
    const game = running.get(gameId);
    if (!game || place.event !== event || place.stage !== stage) continue;
    for (const id of ids) {
      const lines = game.lines.filter(({ side }) => side === id);
      const frames = lines.flatMap(({ frame }) => frame ?? []);
      if (frames.length > 0)
        entries.set(id, { match, pins: sum(lines.map(({ pins }) => pins)), frame: Math.min(...frames) });
    }
  }
  return entries;
}

/** The cells of a table's column of games in progress. */
export function nowColumn(running: ReadonlyMap<number, Running>): (id: number) => string {
  return (id) => {
    const own = running.get(id);
    return own ? runningInWords(own) : "";
  };
}
