import { BETWEEN_GAMES } from "../bowling/forecast/bowler.ts";

/** Pins that may still have to be bowled. Those that are known have no deviation. */
export interface Expected {
  readonly mean: number;
  readonly deviation: number;
}

/** How far an average may be from how a bowler will really go on, as a share of one game's deviation. */
export const DRIFT = 0.3;

const MODULUS = 2 ** 31 - 1;
const MOST_RUNS = 2000;
const FEWEST_RUNS = 100;
const DRAWS = 4_000_000;

export const known = (pins: number): Expected => ({ mean: pins, deviation: 0 });

export const oneGame = (mean: number): Expected => ({ mean, deviation: BETWEEN_GAMES });

export function together(parts: readonly Expected[]): Expected {
  const mean = parts.reduce((sum, part) => sum + part.mean, 0);
  return { mean, deviation: Math.hypot(...parts.map(({ deviation }) => deviation)) };
}

/** A large field gets fewer runs, so that the work stays about the same. */
export const runsFor = (drawsInRun: number): number =>
  Math.max(FEWEST_RUNS, Math.min(MOST_RUNS, Math.floor(DRAWS / drawsInRun)));

/** What no run showed may still happen, so an open question never gets 0 or 1. */
export const shareOfRuns = (count: number, runs: number): number => Math.min(0.999, Math.max(0.001, count / runs));

/** Draws from the standard normal distribution, by Box and Muller's method. They are the same every time. */
export function normalDraws(): () => number {
  let state = 20_240_229;
  function uniform(): number {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  }
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}
