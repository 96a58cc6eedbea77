import type { Rules } from "../rules.ts";
import type { Statistics } from "../statistics.ts";
import { hasModel, type RateName, startOf, talliesOf, usualSkill, withRate } from "./bowler.ts";
import { Form } from "./form.ts";

/** What one better rate would add to an average. */
export interface Gain {
  readonly name: RateName;
  readonly rate: number;
  /** A whole number of tenths. */
  readonly goal: number;
  /** In a game. */
  readonly pins: number;
}

/** A rate from fewer chances says too little to give advice on. */
const FEWEST_CHANCES = 10;

/** The next tenth that is at least half a tenth away. Single pins are the easiest, so they aim two tenths higher. */
function goalFor(name: RateName, rate: number): number {
  const next = Math.ceil(10 * rate + 0.5);
  return Math.min(10, name === "singlePins" ? Math.max(next, Math.min(9, next + 2)) : next) / 10;
}

/** What would raise a bowler's average, the most first. */
export function gainsOf(rules: Rules, statistics: Statistics): Gain[] {
  if (!hasModel(rules)) return [];
  const start = startOf(rules);
  const rates = talliesOf({ statistics })
    .filter(([, { chances }]) => chances >= FEWEST_CHANCES)
    .map(([name, { count, chances }]) => ({ name, rate: count / chances }));
  let skill = usualSkill(rules, { statistics });
  for (const { name, rate } of rates) skill = withRate(skill, name, rate, start);

  const today = new Form(skill).mean(start);
  const gains = rates.map(({ name, rate }) => {
    const goal = goalFor(name, rate);
    return { name, rate, goal, pins: new Form(withRate(skill, name, goal, start)).mean(start) - today };
  });
  return gains.filter(({ pins }) => pins >= 0.5).sort((a, b) => b.pins - a.pins);
}
