import type { LaneUse } from "../../protocol/schemas/desk.ts";
import { minutesLeft, WARNING_MINUTES } from "../data/lane-use.ts";

export const STANDING_NAMES = {
  free: "Free",
  held: "Held",
  playing: "In play",
  "between-games": "Between games",
  over: "Visit over",
  "out-of-order": "Out of order",
};

/** A visit by the game is over with its last ball, and one by the minute when its time is up, even in the middle of a game. */
export const isVisitOver = ({ visit, state }: LaneUse): boolean =>
  visit !== null && (visit.endsAt ? visit.over : state === "free");

/** The one thing that the desk most needs to know of a lane. */
export function standingOf(use: LaneUse): keyof typeof STANDING_NAMES {
  if (use.outOfOrder) return "out-of-order";
  if (isVisitOver(use)) return "over";
  return use.state === "free" && use.heldFor ? "held" : use.state;
}

export function isEnding(use: LaneUse): boolean {
  const minutes = minutesLeft(use);
  return minutes !== null && minutes <= WARNING_MINUTES;
}
