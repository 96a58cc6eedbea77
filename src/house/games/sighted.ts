import type { Ball } from "../../bowling/ball.ts";
import type { GameEvent, Sighted } from "./events.ts";
import type { Player } from "./player.ts";

// What a game remembers for the sake of a lane that scores itself.

/** A ball that a lane saw, as it was first scored. */
export interface SightedBall {
  readonly sighted: Sighted;
  /** The version that it made, which stays its roll's `order` through a correction. */
  readonly order: number;
  readonly playerId: number;
  readonly frame: number;
  /** Which ball of the frame it was. */
  readonly number: number;
  readonly ball: Ball;
}

interface Before {
  readonly players: readonly Player[];
  readonly sighted: readonly SightedBall[];
}

export function sightedAfter({ players, sighted }: Before, event: GameEvent, order: number): readonly SightedBall[] {
  if (event.type !== "bowled" || !event.sighted) return sighted;
  const { playerId, roll } = event;
  const at = players.find(({ id }) => id === playerId)?.next;
  if (!at) return sighted;
  return [...sighted, { sighted: event.sighted, order, playerId, frame: at.frame, number: at.ball, ball: roll.ball }];
}

/** Whether an event, other than a new ball, may have changed whose ball comes next or what it is thrown at. */
export function isAmendment({ players }: Before, event: GameEvent): boolean {
  switch (event.type) {
    case "bowled":
    case "redated":
    case "forecasts-switched":
    case "player-identified":
      return false;
    case "player-changed":
      return event.change.skipped !== undefined;
    case "restated":
      return event.lines.some(
        ({ playerId, terms }) => !terms.typed !== !players.find(({ id }) => id === playerId)?.details.typed,
      );
    default:
      return true;
  }
}
