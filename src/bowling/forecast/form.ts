import type { Ball } from "../ball.ts";
import { countChances, type Skill } from "./balls.ts";
import { addInto, NOTHING } from "./spread.ts";
import type { State, Step } from "./states.ts";

/** A bowler in one game. Given the form, each rack is independent of the others. */
export class Form {
  readonly skill: Skill;
  readonly #byRack: number[][] = [];
  readonly #fromFrame = new Map<State, Float64Array>();
  readonly #means = new Map<State, number>();

  constructor(skill: Skill) {
    this.skill = skill;
  }

  /** The chance of each count. `leave` is the ball before. */
  counts(state: State, leave?: Ball): number[] {
    const { attempt, rack } = state.at;
    if (attempt > 1 && (leave?.split || leave?.standing)) return countChances(this.skill, state, leave);
    const key = attempt === 1 ? 0 : rack.worth;
    this.#byRack[key] ??= countChances(this.skill, state);
    return this.#byRack[key];
  }

  /** The chance of each number of pins still to come, from none to the most possible. */
  rest(state: State | null, leave?: Ball): Float64Array {
    if (!state) return NOTHING;
    const known = this.#fromFrame.get(state);
    if (known) return known;

    const chances = this.counts(state, leave);
    const after = state.steps.map(({ to }) => this.rest(to));
    const lengths = state.steps.map(({ gain }, count) => gain + (after[count] as Float64Array).length);
    const rest = new Float64Array(Math.max(...lengths));
    for (const [count, { gain }] of state.steps.entries())
      addInto(rest, after[count] as Float64Array, gain, chances[count] as number);
    if (state.at.ball === 1) this.#fromFrame.set(state, rest);
    return rest;
  }

  /** The mean of `rest`, which is far quicker to find by itself. */
  mean(state: State | null): number {
    if (!state) return 0;
    const known = state.at.ball === 1 ? this.#means.get(state) : undefined;
    if (known !== undefined) return known;

    const chances = this.counts(state);
    let mean = 0;
    for (let count = 0; count < chances.length; count++) {
      const { gain, to } = state.steps[count] as Step;
      mean += (chances[count] as number) * (gain + this.mean(to));
    }
    if (state.at.ball === 1) this.#means.set(state, mean);
    return mean;
  }
}
