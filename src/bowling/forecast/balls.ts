import type { Ball } from "../ball.ts";
import type { State } from "./states.ts";

// The model of one ball. Its figures are round ones for league bowlers, and are fitted to no set of games.

/** A level of 0 averages about 150, and a whole step is about 80 pins. The rest are log odds, added to the level's. */
export interface Skill {
  readonly level: number;
  readonly strikes: number;
  readonly singlePins: number;
  readonly otherSpares: number;
}

export const PLAIN: Skill = { level: 0, strikes: 0, singlePins: 0, otherSpares: 0 };

/** In percent at level 0, by count. */
const FIRST_BALLS = [1.5, 1, 1, 1.5, 2, 4, 8, 13, 19, 22, 27];
/** How many leaves of two to five pins are splits. */
const SPLIT_SHARE = 0.25;
/** How often a split is made, as a share of other leaves of its size. */
const ANY_SPLIT = 0.15;
/** The same by the split's widest gap, from the 3-10's two columns to the 7-10's six. */
const SPLIT_BY_GAP = [0.45, 0.45, 0.45, 0.2, 0.04, 0.04, 0.01];
/** From the left, for pins 1 to 10. */
const COLUMNS = [3, 2, 4, 1, 3, 5, 0, 2, 4, 6];

const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function normalised(weights: readonly number[]): number[] {
  let sum = 0;
  for (const weight of weights) sum += weight;
  return weights.map((weight) => weight / sum);
}

/** The chance of each count. `leave` is the ball before, which may tell what stands. */
export function countChances(skill: Skill, { at, steps }: State, leave?: Ball): number[] {
  const standing = at.rack.worth;
  const isFirst = at.attempt === 1;
  const usual = isFirst ? firstBall(skill.level) : secondBall(skill.level, standing, easeOf(standing, leave));
  const ownOdds = Math.exp(isFirst ? skill.strikes : standing === 1 ? skill.singlePins : skill.otherSpares);
  return normalised(usual.map((weight, count) => (steps[count]?.clears ? weight * ownOdds : weight)));
}

/** The higher a count, the faster it grows with the level. So a better ball is never a sign of worse form. */
function firstBall(level: number): number[] {
  return FIRST_BALLS.map((weight, count) => weight * Math.exp(level * (0.4 * count + (count === 10 ? 0.7 : 0))));
}

/** A ball that misses the spare takes each pin by itself, with one chance. */
function secondBall(level: number, standing: number, ease: number): number[] {
  const spare = ease * logistic(0.5 + 1.9 * level - 0.7 * Math.log(standing));
  const oddsOfPin = Math.exp(0.3 + level);
  const misses: number[] = [];
  for (let count = 0, weight = 1; count < standing; count++) {
    misses.push(weight);
    weight *= (oddsOfPin * (standing - count)) / (count + 1);
  }
  return [...normalised(misses).map((share) => share * (1 - spare)), spare];
}

function easeOf(standing: number, leave: Ball | undefined): number {
  if (leave?.split) return leave.standing ? (SPLIT_BY_GAP[widestGap(leave.standing)] as number) : ANY_SPLIT;
  const mayBeSplit = !leave?.standing && standing >= 2 && standing <= 5;
  return mayBeSplit ? 1 - SPLIT_SHARE * (1 - ANY_SPLIT) : 1;
}

function widestGap(pins: readonly number[]): number {
  const columns = pins.map((pin) => COLUMNS[pin - 1] as number).sort((a, b) => a - b);
  return Math.max(...columns.slice(1).map((column, index) => column - (columns[index] as number)));
}

/** The chance of a strike at a fresh rack, or else of a spare. */
export function chanceToClear(chances: readonly number[], { steps }: State): number {
  let sum = 0;
  for (const [count, chance] of chances.entries()) if (steps[count]?.clears) sum += chance;
  return sum;
}
