import { type Delivery, deliver, type Position, positionAfter } from "../delivery.ts";
import { orThrow } from "../errors.ts";
import type { Discipline } from "../rules.ts";
import { totalOf } from "../scoring.ts";

/** All that the rest of a game depends on: where the bowler stands, and which bonuses are still owed. */
export interface State {
  readonly at: Position;
  /** By count. */
  readonly steps: readonly Step[];
}

export interface Step {
  /** What the ball adds to the final score, with the bonuses that it pays. */
  readonly gain: number;
  readonly clears: boolean;
  /** Null after the last ball. */
  readonly to: State | null;
}

const firstStates = new Map<Discipline, State>();

/** The start of a game, from which every state is reached. The scorer says what each step is worth. */
export function firstState(discipline: Discipline): State {
  const state = firstStates.get(discipline) ?? (stateAfter(discipline, [], new Map()) as State);
  firstStates.set(discipline, state);
  return state;
}

function stateAfter(
  discipline: Discipline,
  bowled: readonly Delivery[],
  frameStarts: Map<string, State>,
): State | null {
  const at = positionAfter(discipline, bowled);
  if (!at) return null;
  const key = at.ball === 1 ? `${at.frame} ${bonusesOwed(bowled)}` : null;
  const known = key && frameStarts.get(key);
  if (known) return known;

  const before = pinsEarned(discipline, bowled);
  const steps: Step[] = [];
  for (let count = 0; count <= at.rack.worth; count++) {
    const delivery = orThrow(deliver(discipline, at, count));
    const after = [...bowled, delivery];
    const gain = pinsEarned(discipline, after) - before;
    steps.push({ gain, clears: delivery.clears !== null, to: stateAfter(discipline, after, frameStarts) });
  }
  const state = { at, steps };
  if (key) frameStarts.set(key, state);
  return state;
}

function bonusesOwed(bowled: readonly Delivery[]): string {
  const last = bowled[bowled.length - 1]?.clears ?? "open";
  return last === "strike" && bowled[bowled.length - 2]?.clears === "strike" ? "double" : last;
}

/** The final score if every other ball were to miss. */
function pinsEarned(discipline: Discipline, bowled: readonly Delivery[]): number {
  const deliveries = [...bowled];
  for (let at = positionAfter(discipline, deliveries); at; at = positionAfter(discipline, deliveries))
    deliveries.push(orThrow(deliver(discipline, at, 0)));
  return totalOf(discipline, deliveries);
}
