import { BowlingError } from "../errors.ts";
import { disciplineOf, type Rules } from "../rules.ts";
import type { Rate, Statistics } from "../statistics.ts";
import { chanceToClear, countChances, PLAIN, type Skill } from "./balls.ts";
import { Form } from "./form.ts";
import { firstState, type State } from "./states.ts";

/** What is known of a bowler, under the rules of the game that is forecast. */
export interface ForecastOptions {
  readonly average?: number | null | undefined;
  readonly statistics?: Pick<Statistics, "games" | "pins" | "strikes" | "spares" | "singlePins"> | null | undefined;
  /** How many of the first frames stand as misses because the bowler came late. Nothing is learnt from them. */
  readonly missedFrames?: number | undefined;
}

/** In ten-pin, for a bowler of whom nothing is known. */
export const DEFAULT_AVERAGE = 140;
/** Standard deviations in pins: of bowlers' averages, of one bowler's form, and of one bowler's games. */
const BETWEEN_BOWLERS = 40;
const BETWEEN_FORMS = 14;
export const BETWEEN_GAMES = 28;
/** How likely each form is. They lie one standard deviation apart. */
export const FORM_WEIGHTS: readonly number[] = [1, 4, 6, 4, 1];
/** A bowler's own rate and that of their average count equally after this many chances. */
const CHANCES_TO_TRUST = 50;
const BOWLERS_KEPT = 100;

export const hasModel = (rules: Rules): boolean => disciplineOf(rules).ballsPerFrame === 2;

export const startOf = (rules: Rules): State => firstState(disciplineOf(rules));

/** Where a rising function meets a target, or the nearer end of the range. */
function solve(rising: (value: number) => number, target: number, reach: number): number {
  let [low, high] = [-reach, reach];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    if (rising(middle) < target) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

const levels = new Map<string, number>();

/** To the nearest pin, so that few levels are ever looked for. */
function levelOf(rules: Rules, average: number): number {
  const whole = Math.round(average);
  const key = `${rules} ${whole}`;
  const level = levels.get(key) ?? solve((level) => new Form({ ...PLAIN, level }).mean(startOf(rules)), whole, 3);
  levels.set(key, level);
  return level;
}

export type RateName = Exclude<keyof Skill, "level">;

/** How often a bowler of this skill strikes, makes a single pin, or makes any other spare. */
function rateOf(skill: Skill, name: RateName, start: State): number {
  const first = countChances(skill, start);
  if (name === "strikes") return chanceToClear(first, start);
  let [left, made] = [0, 0];
  for (const [count, { clears, to }] of start.steps.entries()) {
    if (clears || !to || (to.at.rack.worth === 1) !== (name === "singlePins")) continue;
    left += first[count] as number;
    made += (first[count] as number) * chanceToClear(countChances(skill, to), to);
  }
  // Under no-tap a single pin is never left.
  return left === 0 ? 1 : made / left;
}

export function withRate(skill: Skill, name: RateName, rate: number, start: State): Skill {
  return { ...skill, [name]: solve((odds) => rateOf({ ...skill, [name]: odds }, name, start), rate, 6) };
}

type Tally = Pick<Rate, "count" | "chances">;

export function talliesOf({ statistics }: ForecastOptions): [RateName, Tally][] {
  const none = { count: 0, chances: 0 };
  const { strikes = none, spares = none, singlePins = none } = statistics ?? {};
  const otherSpares = { count: spares.count - singlePins.count, chances: spares.chances - singlePins.chances };
  const tallies = Object.entries({ strikes, singlePins, otherSpares }) as [RateName, Tally][];
  return tallies.filter(([, { chances }]) => chances > 0);
}

/** The average to expect, and how far one game's form strays from it. A short history leaves both in doubt. */
function expectationOf(rules: Rules, { average, statistics }: ForecastOptions): { mean: number; stray: number } {
  if (average !== undefined && average !== null) {
    if (typeof average === "number" && average >= 0 && average <= 450) return { mean: average, stray: BETWEEN_FORMS };
    throw new BowlingError("invalid-game", `An average is a number from 0 to 450, not ${String(average)}`);
  }
  const { games = 0, pins = 0 } = statistics ?? {};
  const usual = new Form({ ...PLAIN, level: levelOf("tenpin", DEFAULT_AVERAGE) }).mean(startOf(rules));
  const gamesOfDefault = (BETWEEN_GAMES / BETWEEN_BOWLERS) ** 2;
  const doubt = BETWEEN_GAMES / Math.sqrt(games + gamesOfDefault);
  return { mean: (pins + gamesOfDefault * usual) / (games + gamesOfDefault), stray: Math.hypot(BETWEEN_FORMS, doubt) };
}

/** The bowler on an ordinary day: the level of their average, with their own rates as far as those can be trusted. */
export function usualSkill(rules: Rules, known: ForecastOptions): Skill {
  const start = startOf(rules);
  let skill = { ...PLAIN, level: levelOf(rules, expectationOf(rules, known).mean) };
  for (const [name, { count, chances }] of talliesOf(known)) {
    const rate = (count + CHANCES_TO_TRUST * rateOf(skill, name, start)) / (chances + CHANCES_TO_TRUST);
    skill = withRate(skill, name, rate, start);
  }
  return skill;
}

const formsKept = new Map<string, readonly Form[]>();

/** From the worst to the best. A form keeps what it has worked out, so those of the latest bowlers are kept. */
export function formsOf(rules: Rules, known: ForecastOptions): readonly Form[] {
  const { average, statistics } = known;
  const key = `${rules} ${typeof average} ${average} ${statistics?.games} ${statistics?.pins} ${JSON.stringify(talliesOf(known))}`;
  const forms = formsKept.get(key) ?? newForms(rules, known);
  formsKept.delete(key);
  formsKept.set(key, forms);
  if (formsKept.size > BOWLERS_KEPT) formsKept.delete(formsKept.keys().next().value as string);
  return forms;
}

function newForms(rules: Rules, known: ForecastOptions): Form[] {
  const skill = usualSkill(rules, known);
  const { mean, stray } = expectationOf(rules, known);
  // Near either end of the scale the forms close up, so that they stay even about the average.
  const highest = new Form({ ...PLAIN, level: 3 }).mean(startOf(rules));
  const step = Math.max(0, Math.min(stray, mean / 3, (highest - mean) / 3));
  return FORM_WEIGHTS.map((_, index) => new Form({ ...skill, level: levelOf(rules, mean + (index - 2) * step) }));
}
