import { followClock } from "../bills/follow-lanes.ts";
import { MINUTE_MS } from "../calendar.ts";
import { type Jump, sizeOf } from "../clock.ts";
import { gameOnLane } from "../lanes/lanes.ts";
import type { Draft } from "../ledger/draft.ts";
import { visitLog, visitOf } from "./visits.ts";

const LONG_OVER_MS = 12 * 60 * MINUTE_MS;

/** Moves the end of each timed visit with the clock, so that it has the minutes left that it had before the jump. */
export async function keepMinutesLeft(draft: Draft, jump: Jump, laneCount: number): Promise<void> {
  for (let lane = 1; lane <= laneCount; lane++) {
    const game = await gameOnLane(draft, lane);
    if (game?.state.lanes[0] === lane) await followClock(draft, game, jump);
    const visit = game?.state.lanes[0] === lane ? await visitOf(draft, game) : null;
    if (visit?.state.limit.kind !== "minutes") continue;
    const { limit } = visit.state;
    // A clock that went wrong unnoticed, over a restart, has now come back to the time by which this visit was set.
    if (visit.changedAt <= jump.to && jump.from - limit.endsAt > LONG_OVER_MS) continue;
    const endsAt = Math.max(0, limit.endsAt + sizeOf(jump));
    draft.append(visitLog, visit, { type: "limited", limit: { ...limit, endsAt } });
  }
}
