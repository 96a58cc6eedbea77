import type { LaneUse } from "../../protocol/schemas/desk.ts";

export const STANDING_NAMES = {
  free: "Free",
  held: "Held",
  playing: "In play",
  "between-games": "Between games",
  over: "Visit over",
  "out-of-order": "Out of order",
};

const ENDING_MINUTES = 5;

/** A visit by the game is over with its last ball, and one by the minute when its time is up, even in the middle of a game. */
export const isVisitOver = ({ visit, state }: LaneUse): boolean =>
  visit !== null && (visit.endsAt ? visit.over : state === "free");

/** The one thing that the desk most needs to know of a lane. */
export function standingOf(use: LaneUse): keyof typeof STANDING_NAMES {
  if (use.outOfOrder) return "out-of-order";
  if (isVisitOver(use)) return "over";
  return use.state === "free" && use.heldFor ? "held" : use.state;
}

/** Null unless the visit is by the minute. */
export function minutesLeft({ visit, now }: LaneUse): number | null {
  return visit?.endsAt ? Math.ceil((Date.parse(visit.endsAt) - Date.parse(now)) / 60_000) : null;
}

export function isEnding(use: LaneUse): boolean {
  const minutes = minutesLeft(use);
  return minutes !== null && minutes <= ENDING_MINUTES;
}
