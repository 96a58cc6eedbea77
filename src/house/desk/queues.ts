import { allLanes } from "../../bowling/pairs.ts";
import { FRAMES } from "../../bowling/rules.ts";
import type { VisitLength } from "../../protocol/schemas/desk.ts";
import { DAY_MS, MINUTE_MS } from "../calendar.ts";
import type { Source } from "../ledger/log.ts";
import { deskState } from "./desk-log.ts";
import type { Period } from "./holds.ts";
import { type Occupation, whoHas } from "./occupancy.ts";
import { ROOM_FOR_AN_OPEN_VISIT_MS, USUAL_FRAME_MS } from "./pace.ts";

// Where and when the parties that wait are likely to bowl.

/** For one party to leave a lane and the next to take it. */
const CHANGEOVER_MS = 5 * MINUTE_MS;
const GAMES_OF_AN_OPEN_VISIT = 2;
/** The longest stay, after a wait of a day. */
const LOOK_AHEAD_MS = 2 * DAY_MS;

export interface Stay {
  readonly size: number;
  readonly visit: VisitLength;
}

export interface LaneQueue {
  readonly lane: number;
  /** When the party that is there has gone. */
  readonly freeAt: number;
  /** Who is to come, in order. */
  readonly taken: Period[];
}

interface Place {
  readonly queue: LaneQueue;
  readonly start: number;
}

function expectedStay({ size, visit: { minutes, games = GAMES_OF_AN_OPEN_VISIT } }: Stay): number {
  return minutes ? minutes * MINUTE_MS : games * size * FRAMES * USUAL_FRAME_MS;
}

export const roomFor = (party: Stay): number =>
  Math.max(expectedStay(party), party.visit.open ? ROOM_FOR_AN_OPEN_VISIT_MS : 0);

/** A league that holds all of tomorrow does not start at midnight. */
export const keepsWalkInsOff = ({ end, from }: Occupation, now: number): boolean => end !== "whole-day" || from <= now;

/** The lanes that take walk-ins today. */
export async function queuesAt(source: Source, laneCount: number, now: number): Promise<LaneQueue[]> {
  const { faults } = await deskState(source);
  const lanes = allLanes(laneCount).filter((lane) => !faults.has(lane));
  const ahead = await whoHas(source, lanes, { from: now, until: now + LOOK_AHEAD_MS }, now);
  return lanes.flatMap((lane) => {
    const onLane = ahead.filter((own) => own.lane === lane && keepsWalkInsOff(own, now));
    if (onLane.some(({ end }) => end === "whole-day")) return [];
    const party = onLane.find(({ game }) => game);
    return { lane, freeAt: party ? party.until + CHANGEOVER_MS : now, taken: onLane.filter(({ hold }) => hold) };
  });
}

export function firstPlaceFor(party: Stay, queues: readonly LaneQueue[]): Place | undefined {
  const room = roomFor(party);
  let first: Place | undefined;
  for (const queue of queues) {
    let start = queue.freeAt;
    for (const { from, until } of queue.taken) if (from < start + room) start = Math.max(start, until + CHANGEOVER_MS);
    if (!first || start < first.start) first = { queue, start };
  }
  return first;
}

export function joinQueue(party: Stay, { queue: { taken }, start }: Place): void {
  taken.push({ from: start, until: start + expectedStay(party) });
  taken.sort((a, b) => a.from - b.from);
}
