import type { LaneUse } from "../../protocol/schemas/desk.ts";
import { api } from "../app/session.ts";
import { useQuery } from "./cache.ts";
import { subjects } from "./queries.ts";

/** Who has a lane, and how far this device's clock is ahead of the server's. The page must follow the floor. */
export function useLaneUse(lane: number): (LaneUse & { readonly clockError: number }) | undefined {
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

/** Of a timed visit, rounded up. Any other has null. */
export function minutesLeft(use: ReturnType<typeof useLaneUse>): number | null {
  const endsAt = use?.visit?.endsAt;
  return endsAt ? Math.ceil((Date.parse(endsAt) + use.clockError - Date.now()) / 60_000) : null;
}
