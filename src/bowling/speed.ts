import type { Ball } from "./ball.ts";

/** In kilometres an hour. A ball crawls down a mini lane or off a child's ramp, and nobody throws one this fast. */
export const SLOWEST_BALL = 0.1;
export const FASTEST_BALL = 120;

/** Whether a ball can have this speed. Whoever measures one asks first, so that a bad reading never costs the ball. */
export const isBallSpeed = (speed: unknown): speed is number =>
  typeof speed === "number" && speed >= SLOWEST_BALL && speed <= FASTEST_BALL;

/** A speed as it is recorded, to two decimals. No lane measures more finely. */
export const roundSpeed = (speed: number): number => Math.round(speed * 100) / 100;

export const SPEED_UNITS = ["mph", "km/h"] as const;
export type SpeedUnit = (typeof SPEED_UNITS)[number];

const KILOMETRES_IN_MILE = 1.609344;

/** A recorded speed as people read it: in their unit, to one decimal. */
export const speedIn = (unit: SpeedUnit, speed: number): number =>
  Math.round((unit === "mph" ? speed / KILOMETRES_IN_MILE : speed) * 10) / 10;

export const formatSpeed = (unit: SpeedUnit, speed: number): string => `${speedIn(unit, speed).toFixed(1)} ${unit}`;

/** A correction changes what fell, and not how it was thrown. So a ball with no speed keeps that of the one in its place. */
export function withSpeedsOf<New extends Partial<Ball>>(old: readonly Ball[], corrected: readonly New[]): New[] {
  return corrected.map((ball, index) => {
    const speed = ball.speed ?? old[index]?.speed;
    return speed === undefined ? ball : { ...ball, speed };
  });
}

/** In kilometres an hour. */
export interface Speeds {
  /** How many balls had a speed. */
  readonly balls: number;
  readonly average: number;
  readonly fastest: number;
}

/** It sums whole hundredths, so that the average is the same however the balls are grouped. */
export class SpeedTally {
  #balls = 0;
  #hundredths = 0;
  #fastest = 0;

  add({ balls, average, fastest }: Speeds): void {
    this.#balls += balls;
    this.#hundredths += Math.round(100 * average * balls);
    this.#fastest = Math.max(fastest, this.#fastest);
  }

  get speeds(): Speeds | undefined {
    if (this.#balls === 0) return undefined;
    return { balls: this.#balls, average: this.#hundredths / (100 * this.#balls), fastest: this.#fastest };
  }
}
