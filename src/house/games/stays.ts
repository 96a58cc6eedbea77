import { MINUTE_MS } from "../calendar.ts";
import type { GameEvent } from "./events.ts";

/** A game in which nothing happens for longer than this has been left, as on a home lane overnight. */
const LONGEST_PAUSE_MS = 30 * MINUTE_MS;

/** A game's time on one lane or pair. */
export interface Stay {
  readonly lanes: readonly number[];
  /** In milliseconds, without the long pauses. */
  readonly duration: number;
  /** When something last happened, or null once the game has gone from these lanes. */
  readonly activeAt: number | null;
}

export const arrivalOn = (lanes: readonly number[], at: number): Stay[] =>
  lanes.length > 0 ? [{ lanes, duration: 0, activeAt: at }] : [];

export function staysAfter(stays: readonly Stay[], event: GameEvent, at: number): readonly Stay[] {
  const arrival = event.type === "moved" ? arrivalOn(event.lanes, at) : [];
  const current = stays.at(-1);
  if (!current || current.activeAt === null) return [...stays, ...arrival];

  const pause = Math.max(0, at - current.activeAt);
  const duration = current.duration + (pause > LONGEST_PAUSE_MS ? 0 : pause);
  const hasGone = event.type === "moved" || event.type === "left-lane";
  return [...stays.slice(0, -1), { lanes: current.lanes, duration, activeAt: hasGone ? null : at }, ...arrival];
}
