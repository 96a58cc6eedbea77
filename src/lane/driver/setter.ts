import { needsFullRack } from "../../bowling/deck-reading.ts";
import { type Delivery, deliver } from "../../bowling/delivery.ts";
import { Fault } from "../../bowling/errors.ts";
import type { Turn } from "./outlook.ts";

/** What a pinsetter believes. It never says, so this follows from the balls that passed and the signals that it was sent. */
export interface Setter {
  readonly ballsPerRack: number;
  /** False from when it may have done something unseen, until its next reset. */
  readonly isTracked: boolean;
  /** How many balls it has counted at the rack that stands. */
  readonly thrown: number;
  /** No pin of that rack is down. */
  readonly isFull: boolean;
  /** That rack took the place of pins that a bowler may have needed. */
  readonly cameEarly: boolean;
  /** It will sweep after the next ball. Nothing but a ball or a reboot takes that back. */
  readonly isFillArmed: boolean;
  /** It was armed when track was lost, and may or may not have had its ball since. */
  readonly mayBeFillArmed: boolean;
}

/** Whoever starts a pinsetter cannot tell whether a bowler was in mid-frame. */
export const startedSetter = (ballsPerRack: number): Setter => ({
  ballsPerRack,
  isTracked: true,
  thrown: 0,
  isFull: true,
  cameEarly: true,
  isFillArmed: false,
  mayBeFillArmed: false,
});

export const lost = (setter: Setter): Setter => ({
  ...setter,
  isTracked: false,
  isFillArmed: false,
  mayBeFillArmed: setter.mayBeFillArmed || setter.isFillArmed,
});

export const withNewRack = (setter: Setter, cameEarly: boolean): Setter => ({
  ...setter,
  thrown: 0,
  isFull: true,
  cameEarly,
});

export const sweepsUnasked = ({ thrown, ballsPerRack, isFillArmed }: Setter): boolean =>
  isFillArmed || thrown + 1 >= ballsPerRack;

export const endsRack = (delivery: Delivery | Fault): boolean =>
  !(delivery instanceof Fault) && (delivery.next === null || delivery.next.attempt === 1);

/** Whether a new rack is due after the next ball, whatever it knocks down. */
export const isLastAtRack = ({ discipline, at }: Turn): boolean => endsRack(deliver(discipline, at, 0));

/**
 * Whether the deck holds the pins that this turn needs. Which pins a leave has is not compared, since somebody who
 * corrects a count has seen the deck, and knows better than the sensor did.
 */
export function suits(setter: Setter, turn: Turn): boolean {
  if (!setter.isTracked || setter.thrown >= turn.at.attempt) return false;
  return needsFullRack(turn) ? setter.isFull : setter.thrown > 0 && !turn.followsVoidFoul;
}
