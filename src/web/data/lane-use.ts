import type { LaneUse } from "../../protocol/schemas/desk.ts";
import { MINUTE_MS } from "../../protocol/time.ts";
import { api } from "../app/session.ts";
import { useQuery } from "./cache.ts";
import { subjects } from "./queries.ts";

interface FollowedLane extends LaneUse {
  /** How far this device's clock is ahead of the server's. */
  readonly clockError: number;
}

/** Who has a lane. The page must follow the floor. */
export function useLaneUse(lane: number): FollowedLane | undefined {
  return useQuery({
    key: [...subjects.floor, lane],
    async read() {
      const use = await api().desk.lane(lane);
      // A tablet's own clock may be far out.
      return { clockError: Date.now() - Date.parse(use.now), ...use };
    },
  }).value;
}

export const WARNING_MINUTES = 5;

/** Of a timed visit, rounded up, and for any other null. It is as of the reading, unless `now` is given. */
export function minutesLeft(use: LaneUse, now = Date.parse(use.now)): number | null {
  const endsAt = use.visit?.endsAt;
  return endsAt ? Math.ceil((Date.parse(endsAt) - now) / MINUTE_MS) : null;
}

export const minutesLeftNow = (use: FollowedLane | undefined): number | null =>
  use ? minutesLeft(use, Date.now() - use.clockError) : null;
