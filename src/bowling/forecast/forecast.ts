import type { Ball } from "../ball.ts";
import { BowlingError } from "../errors.ts";
import { deliveriesOf, type Game } from "../game.ts";
import { chanceToClear, normalised } from "./balls.ts";
import { FORM_WEIGHTS, type ForecastOptions, formsOf, hasModel, startOf } from "./bowler.ts";
import type { Form } from "./form.ts";
import {
  addInto,
  chanceOfAtLeast,
  chancesOfHighest,
  meanOf,
  NOTHING,
  percentile,
  type Spread,
  sumOf,
} from "./spread.ts";
import type { State, Step } from "./states.ts";

export interface Forecast {
  /** The expected final score. */
  readonly mean: number;
  /** Its 10th percentile. */
  readonly low: number;
  /** Its 90th percentile. */
  readonly high: number;
}

export interface ForecastSide {
  /** Pins that the side has for certain, such as its handicap and an absentee's score. */
  readonly handicap?: number | undefined;
  readonly bowlers: readonly (ForecastOptions & { readonly game: Game })[];
}

/** The final score of a game, or null if its discipline has no model. */
function spreadOf(game: Game, known: ForecastOptions): Spread | null {
  const deliveries = deliveriesOf(game);
  if (!hasModel(game.rules)) return null;
  const forms = formsOf(game.rules, known);

  const { missedFrames = 0 } = known;
  let state: State | null = startOf(game.rules);
  let weights = FORM_WEIGHTS;
  let earned = 0;
  let leave: Ball | undefined;
  for (const { ball } of deliveries) {
    const before: State = state as State;
    const step = before.steps[ball.pins] as Step;
    // Each ball makes the forms that often bowl it more likely. A no-tap strike tells as much as any other.
    weights = forms.map((form, index) => {
      const chances = form.counts(before, leave);
      const chance = step.clears ? chanceToClear(chances, before) : (chances[ball.pins] as number);
      return (weights[index] as number) * (before.at.frame > missedFrames ? chance : 1);
    });
    earned += step.gain;
    state = step.to;
    leave = ball;
  }
  if (!state) return { least: earned, chances: NOTHING };

  let chances: Float64Array | undefined;
  for (const [index, weight] of normalised(weights).entries()) {
    const rest = (forms[index] as Form).rest(state, leave);
    chances ??= new Float64Array(rest.length);
    addInto(chances, rest, 0, weight);
  }
  return { least: earned, chances: chances as Float64Array };
}

/**
 * Where a game is heading, or null for candlepin, duckpin and five-pin, which have no model.
 *
 * @example
 * const { mean, low, high } = forecast(parseGame("X X 9/"), { average: 180 });
 */
export function forecast(game: Game, options: ForecastOptions = {}): Forecast | null {
  const spread = spreadOf(game, options);
  return spread && { mean: meanOf(spread), low: percentile(spread, 0.1), high: percentile(spread, 0.9) };
}

/**
 * Each side's chance of the highest total, with a tie shared. It is null if a game's discipline has no model.
 *
 * @example
 * winChances([
 *   { handicap: 27, bowlers: [{ game: parseGame("X 7/"), average: 150 }] },
 *   { bowlers: [{ game: parseGame("9- X"), average: 180 }] },
 * ]);
 */
export function winChances(sides: readonly ForecastSide[]): number[] | null {
  if (!Array.isArray(sides) || !sides.every((side) => Array.isArray(side?.bowlers)))
    throw new BowlingError("invalid-game", "Expected a list of sides, each with a list of bowlers");
  const totals: Spread[] = [];
  for (const side of sides as readonly ForecastSide[]) {
    const total = totalOf(side);
    if (!total) return null;
    totals.push(total);
  }
  return chancesOfHighest(totals);
}

/** A side's chance of a total of at least the target. It is null if a game's discipline has no model. */
export function reachChance(side: ForecastSide, target: number): number | null {
  const total = totalOf(side);
  return total && chanceOfAtLeast(total, target);
}

function totalOf({ handicap = 0, bowlers }: ForecastSide): Spread | null {
  if (!Number.isSafeInteger(handicap))
    throw new BowlingError("invalid-game", `A handicap is a whole number, not ${String(handicap)}`);
  let total: Spread = { least: handicap, chances: NOTHING };
  for (const bowler of bowlers) {
    const spread = spreadOf(bowler?.game, bowler);
    if (!spread) return null;
    total = sumOf(total, spread);
  }
  return total;
}
