import { type Outcome, rankByPins } from "./by-pins.ts";
import { isComplete, type StageInPlay } from "./stage.ts";

/** Everybody bowls the same number of games, and the totals rank them. */
export function qualifying(stage: StageInPlay): Outcome {
  const lines = stage.field.map((entrant) => ({ entrant, tally: stage.tally(entrant, null), won: 0, lost: 0 }));
  const allHaveBowled = lines.every(({ entrant, tally }) => entrant.withdrawn || isComplete(tally));
  return { ...rankByPins(stage, lines, allHaveBowled), matches: [], flags: [] };
}
