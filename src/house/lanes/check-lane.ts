import { HouseError } from "../errors.ts";

export function checkLane(lane: number, laneCount: number): number {
  if (lane > laneCount)
    throw new HouseError("lane-not-found", `There is no lane ${lane}. This house has ${laneCount || "none"}.`);
  return lane;
}
