import { deskState } from "../../house/desk/desk-log.ts";
import { laneUseAt } from "../../house/desk/floor.ts";
import { checkTakesWalkIn } from "../../house/desk/waiting.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import type { Draft } from "../../house/ledger/draft.ts";
import type { LaneOpening } from "../../protocol/schemas/desk.ts";
import { HttpError } from "../problems.ts";

/** What comes of a lineup that a lane's key sends: the present visit's next game, a visit of its own, or a refusal. */
export async function openingFromLane(draft: Draft, lane: number, lineup: LaneOpening): Promise<LaneOpening> {
  if (lineup.visit) throw new HttpError(403, "desk-only", "Only the desk can say how long a visit is.");
  const game = await gameOnLane(draft, lane);
  const use = await laneUseAt(draft, lane, draft.now);
  const { selfService } = await deskState(draft);
  if (selfService && use.state === "free") {
    await checkTakesWalkIn(draft, use);
    return { ...lineup, visit: { open: true } };
  }
  // A visit that is over refuses the game itself.
  if (game && !game.state.fixture) return lineup;
  throw new HttpError(403, "desk-only", `Only the desk can open lane ${lane} for a new party. Please ask there.`);
}
