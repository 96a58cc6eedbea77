import { allLanes } from "../../bowling/pairs.ts";
import type { LaneUse } from "../../protocol/schemas/desk.ts";
import { bookingOf } from "../bookings/booking-log.ts";
import { isoMoment, MINUTE_MS } from "../calendar.ts";
import { gameOnLane } from "../lanes/lanes.ts";
import type { Source } from "../ledger/log.ts";
import { callFrom } from "./calls.ts";
import { deskState } from "./desk-log.ts";
import { type Occupation, whoHas } from "./occupancy.ts";
import { stateAt, visitAt } from "./visit-at.ts";
import { overtimeOf, visitOf } from "./visits.ts";

/** So that the evening sees a booking just after midnight, and not those of the next day. */
const LOOK_AHEAD_MS = 12 * 60 * MINUTE_MS;

/** Who has each lane at a moment, and for how long. */
export async function floorAt(source: Source, laneCount: number, now: number): Promise<LaneUse[]> {
  return usesOf(source, allLanes(laneCount), now);
}

export async function laneUseAt(source: Source, lane: number, now: number): Promise<LaneUse> {
  return (await usesOf(source, [lane], now))[0] as LaneUse;
}

async function usesOf(source: Source, lanes: readonly number[], now: number): Promise<LaneUse[]> {
  const ahead = await whoHas(source, lanes, { from: now, until: now + LOOK_AHEAD_MS }, now);
  return Promise.all(
    lanes.map((lane) =>
      useOf(
        source,
        lane,
        ahead.filter((own) => own.lane === lane),
        now,
      ),
    ),
  );
}

function holdsAmong(ahead: readonly Occupation[], now: number): Pick<LaneUse, "heldFor" | "next"> {
  const inForce = ahead.filter(({ hold, from }) => hold && from <= now);
  const heldFor = (inForce.find(({ end }) => end === "set") ?? inForce[0])?.hold ?? null;
  const next = ahead.find(({ hold, from, end }) => hold && from > now && end === "set");
  if (!next?.hold) return { heldFor, next: null };
  return { heldFor, next: { hold: next.hold, from: isoMoment(next.from), until: isoMoment(next.until) } };
}

async function useOf(source: Source, lane: number, ahead: readonly Occupation[], now: number): Promise<LaneUse> {
  const game = await gameOnLane(source, lane);
  const visit = game && (await visitAt(source, game, now));
  const state = game && visit ? await stateAt(source, game, visit, now) : "free";
  const overtime = game && (await overtimeOf(source, game, now));
  const stay = game && (await visitOf(source, game));
  const booking = stay && (await bookingOf(source, stay));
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
    bookingId: booking?.id ?? null,
    call,
    outOfOrder,
    ...holdsAmong(ahead, now),
    selfService,
  };
}
