import { deskState } from "../../house/desk/desk-log.ts";
import { laneUseAt } from "../../house/desk/floor.ts";
import { checkTakesWalkIn } from "../../house/desk/waiting.ts";
import type { GameSnapshot } from "../../house/games/game-log.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import type { Draft } from "../../house/ledger/draft.ts";
import type { LaneOpening, LaneUse } from "../../protocol/schemas/desk.ts";
import { isSameName } from "../../tournament/rules.ts";
import { HttpError } from "../problems.ts";

/** What comes of a lineup that a lane's key sends: the present visit's next game, a visit of its own, or a refusal. */
export async function openingFromLane(draft: Draft, lane: number, lineup: LaneOpening): Promise<LaneOpening> {
  if (lineup.visit) throw new HttpError(403, "desk-only", "Only the desk can say how long a visit is.");
  const game = await gameOnLane(draft, lane);
  const use = await laneUseAt(draft, lane, draft.now);
  const { selfService } = await deskState(draft);
  if (selfService && use.state === "free") return asNewVisit(draft, use, lineup);
  if (!game || game.state.fixture)
    throw new HttpError(403, "desk-only", `Only the desk can open lane ${lane} for a new party. Please ask there.`);
  // With self-service nobody closes a lane after a party, so an open visit ends when none of its bowlers is left.
  const isOpenVisit = !use.visit?.games && !use.visit?.endsAt;
  if (selfService && isOpenVisit && !keepsAnybody(game, lineup)) return asNewVisit(draft, use, lineup);
  // A visit that is over refuses the game itself.
  return lineup;
}

async function asNewVisit(draft: Draft, use: LaneUse, lineup: LaneOpening): Promise<LaneOpening> {
  await checkTakesWalkIn(draft, use.lane, lineup.players.length, draft.now);
  return { ...lineup, visit: { open: true } };
}

function keepsAnybody({ state }: GameSnapshot, { players }: LaneOpening): boolean {
  return state.players.some(({ name, details }) =>
    players.some((next) => (next.bowlerId ? next.bowlerId === details.bowlerId : isSameName(next.name ?? "", name))),
  );
}
