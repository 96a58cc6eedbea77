import type { Ball } from "./ball.ts";
import { deliver, type Position } from "./delivery.ts";
import { Fault } from "./errors.ts";
import { pinSet, worthOf } from "./pins.ts";
import type { Discipline } from "./rules.ts";

/** Why a sensor is not sure of what it saw. */
export const DOUBTS = ["dark", "blocked", "moved", "unclear", "no-sensor", "no-change", "out-of-step"] as const;
export type Doubt = (typeof DOUBTS)[number];

/** What a sensor made of the pin deck. */
export interface DeckReading {
  /** The numbers of the pins that it takes to be standing, ascending, or null if it cannot see the deck. */
  readonly standing: readonly number[] | null;
  readonly sure: boolean;
  readonly doubt?: Doubt;
  /** The pins that the ball met. Only a sensor that watches the deck between balls can say. */
  readonly standingBefore?: readonly number[];
}

export const needsFullRack = ({ discipline, at }: { discipline: Discipline; at: Position }): boolean =>
  at.rack.worth === discipline.rack.worth;

/** Whether a ball was seen to meet other pins than the sheet expects, as when nobody sets them again after a foul. */
export function metOtherRack({ standingBefore }: Pick<DeckReading, "standingBefore">, { rack }: Position): boolean {
  if (!standingBefore) return false;
  const pins = pinSet(standingBefore, rack.values.length);
  return pins instanceof Fault || worthOf(pins, rack.values) !== rack.worth;
}

/**
 * The ball that left these pins standing, or null if none can have. A pin on a spot that was empty has slid there, so
 * only the count is known. Where pins differ in value, as in five-pin, not even that is.
 */
export function ballOf(standing: readonly number[], discipline: Discipline, at: Position): Ball | null {
  const { values, worth } = at.rack;
  if (pinSet(standing, values.length) instanceof Fault) return null;
  const exact = deliver(discipline, at, { standing });
  if (!(exact instanceof Fault)) return exact.ball;
  if (values.some((value) => value !== 1) || standing.length > worth) return null;
  return { pins: worth - standing.length };
}
