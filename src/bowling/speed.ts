/** In kilometres an hour. A ball crawls down a mini lane or off a child's ramp, and nobody throws one this fast. */
export const SLOWEST_BALL = 0.1;
export const FASTEST_BALL = 120;

/** Whether a ball can have this speed. Whoever measures one asks first, so that a bad reading never costs the ball. */
export const isBallSpeed = (speed: unknown): speed is number =>
  typeof speed === "number" && speed >= SLOWEST_BALL && speed <= FASTEST_BALL;

/** A speed as it is recorded, to two decimals. No lane measures more finely. */
export const roundSpeed = (speed: number): number => Math.round(speed * 100) / 100;
