import type { Hold, LaneUse, Visit } from "../../protocol/schemas/desk.ts";
import { dayOf, isoMoment } from "../calendar.ts";
import { type GameSnapshot, gameLog, statusOf } from "../games/game-log.ts";
import { gameOnLane } from "../lanes/lanes.ts";
import type { Source } from "../ledger/log.ts";
import { callFrom } from "./calls.ts";
import { deskState } from "./desk-log.ts";
import { holdsOn } from "./holds.ts";
import { framesLeft, frameTimeIn } from "./pace.ts";
import { isOver, lastFrameOf, OPEN, overtimeOf, type VisitState, visitOf } from "./visits.ts";

/** Who has each lane at a moment, and for how long. */
export async function floorAt(source: Source, laneCount: number, now: number): Promise<LaneUse[]> {
  const holds = await holdsOn(source, dayOf(now));
  return Promise.all(Array.from({ length: laneCount }, (_, index) => useOf(source, index + 1, holds, now)));
}

export async function laneUseAt(source: Source, lane: number, now: number): Promise<LaneUse> {
  return useOf(source, lane, await holdsOn(source, dayOf(now)), now);
}

async function useOf(source: Source, lane: number, holds: ReadonlyMap<number, Hold>, now: number): Promise<LaneUse> {
  const game = await gameOnLane(source, lane);
  const visit = game && (await visitAt(source, game, now));
  let state: LaneUse["state"] = "free";
  const overtime = game && (await overtimeOf(source, game, now));
  if (game && statusOf(game.state) === "playing" && overtime !== "done") state = "playing";
  else if (visit && !visit.over) state = "between-games";
  const { faults, selfService } = await deskState(source);
  const outOfOrder = faults.get(lane) ?? null;
  const call = await callFrom(source, lane);
  const takesNewParty = !outOfOrder && (state === "free" || overtime !== null);
  return {
    lane,
    now: isoMoment(now),
    state,
    takesNewParty,
    visit,
    call,
    outOfOrder,
    heldFor: holds.get(lane) ?? null,
    selfService,
  };
}

async function visitAt(source: Source, game: GameSnapshot, now: number): Promise<Visit> {
  const stored = await visitOf(source, game);
  const visit: VisitState = stored?.state ?? { gameIds: [game.id], dates: [], limit: OPEN };
  const { limit, gameIds } = visit;
  // A competition's night reads as a visit of so many games.
  const title = game.state.fixture?.title;
  const number = title?.game ?? gameIds.length;
  const games = title?.of ?? (limit.kind === "games" ? limit.games : null);

  const previousId = gameIds.at(-2);
  const previous = previousId === undefined ? null : await source.get(gameLog, previousId);
  const frameTime = frameTimeIn(previous ? [previous.state, game.state] : [game.state]);
  const bowledOutAt = now + Math.round(frameTime * framesLeft(game.state, games === null ? 0 : games - number));
  const endsAt = limit.kind === "minutes" ? limit.endsAt : null;
  return {
    startedAt: isoMoment((stored ?? game).createdAt),
    game: number,
    games,
    endsAt: endsAt === null ? null : isoMoment(endsAt),
    lastFrame: lastFrameOf(visit, game, now),
    over: title ? number >= title.of : isOver(visit, now),
    estimatedFinish: isoMoment(endsAt === null ? bowledOutAt : Math.max(endsAt, now)),
  };
}
