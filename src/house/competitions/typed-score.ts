import { isDeepStrictEqual } from "node:util";

/** What is said of one slot in one game. A null score is not known yet. */
interface Said {
  readonly score: unknown;
  /** Left out where a slot cannot change hands. */
  readonly bowlerId?: number | null;
}

/**
 * Whether a typed score holds a slot, in a league or a tournament. It stands in place of the lane's. But if it only
 * repeats the lane's, that one stands, and its balls stay in the bowler's record.
 */
export function typedHolds(typed: Said, lane: Said): boolean {
  if (typed.score === null) return false;
  return typed.bowlerId !== lane.bowlerId || !isDeepStrictEqual(typed.score, lane.score);
}
