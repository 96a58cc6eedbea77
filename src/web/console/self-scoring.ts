import { useEffect } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import type { LaneScoring } from "../../protocol/schemas/lane/sightings.ts";
import { api } from "../app/session.ts";
import { reread, useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { later } from "../ui/later.tsx";

// A lane that is scored by hand never fetches this code.

export const LaneNotices = later("lane notices", async () => (await import("../sightings/at-lane.tsx")).LaneNotices);
export const LaneControls = later("lane controls", async () => (await import("../sightings/at-lane.tsx")).LaneControls);

/** What a lane's driver is doing and asking, or undefined if there is no sign of one. */
export function useSelfScoring(
  lane: number,
  isAllowed: boolean,
  game: Game | null | undefined,
  unanswered = 0,
): LaneScoring | undefined {
  const key = [...subjects.sightings(lane), isAllowed];
  const { value } = useQuery({ key, read: async () => (isAllowed ? api().sightings.lane(lane) : null) });
  const scoring = value?.driver || value?.question || value?.lastSighted ? value : undefined;
  // Bowlers stand waiting for a question, so it is read at once.
  useEffect(() => {
    if (scoring || unanswered > 0) reread(key);
  }, [game?.etag, unanswered]);
  return scoring;
}
