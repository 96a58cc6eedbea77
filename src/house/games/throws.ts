import { type Delivery, deliver, gameOver, type Position, startOfFrame } from "../../bowling/delivery.ts";
import { orThrow } from "../../bowling/errors.ts";
import type { Discipline } from "../../bowling/rules.ts";
import type { Roll } from "./events.ts";

/** A ball's place in the order of play. */
export interface Placing {
  /** The version at which this ball, or the one that it corrects, was bowled. One filled in for a missed ball has 0. */
  readonly order: number;
  /** When this ball, or the one that it corrects, was entered. */
  readonly at: number;
}

export interface PlacedRoll extends Roll, Placing {
  /** A correction pins each ball to its frame, so that one frame can be filled in while those before it stay missed. */
  readonly frame?: number;
}

/** What a player threw, and what they were not there for. */
export interface Throws {
  readonly rolls: readonly PlacedRoll[];
  /** Absent or vacant for the whole game. */
  readonly away: "absent" | "vacant" | null;
  /** How many frames went by before the player came. */
  readonly lateFrames: number;
  /** The player bowls no more. */
  readonly stopped: boolean;
}

export const NO_THROWS: Throws = { rolls: [], away: null, lateFrames: 0, stopped: false };

/** A player's game as the scorer sees it, where a ball that was not thrown scores nothing. */
export interface Scored {
  readonly deliveries: readonly Delivery[];
  /** For each delivery its roll, or null if nobody threw it. */
  readonly rolls: readonly (PlacedRoll | null)[];
  readonly next: Position | null;
  /** How many whole frames were not bowled. */
  readonly missedFrames: number;
}

export function scoreThrows(discipline: Discipline, throws: Throws): Scored {
  const deliveries: Delivery[] = [];
  const rolls: (PlacedRoll | null)[] = [];
  let missedFrames = 0;
  let thrown = 0;
  let at: Position | null = startOfFrame(discipline, 1);
  while (at) {
    const waiting = throws.rolls[thrown];
    const hasBegunFrame = at.ball > 1 && rolls.at(-1) !== null;
    const roll = isMissed(throws, at, waiting, hasBegunFrame) ? null : waiting;
    if (roll === undefined) break;
    if (roll) thrown++;
    else if (at.ball === 1) missedFrames++;
    const delivery: Delivery = orThrow(deliver(discipline, at, roll ? roll.ball : 0));
    deliveries.push(delivery);
    rolls.push(roll);
    at = delivery.next;
  }
  if (thrown < throws.rolls.length) orThrow(gameOver(deliveries));
  return { deliveries, rolls, next: at, missedFrames };
}

function isMissed(throws: Throws, at: Position, waiting: PlacedRoll | undefined, hasBegunFrame: boolean): boolean {
  if (waiting?.frame !== undefined) return waiting.frame > at.frame;
  if (at.frame <= throws.lateFrames && !hasBegunFrame) return true;
  return throws.stopped && !waiting;
}
