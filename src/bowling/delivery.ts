import type { Ball, BallInput } from "./ball.ts";
import { Fault, orThrow } from "./errors.ts";
import { impactOf } from "./impact.ts";
import type { Rack } from "./rack.ts";
import { type Discipline, FRAMES } from "./rules.ts";

/** Where a bowler stands before a ball. */
export interface Position {
  readonly frame: number;
  readonly ball: number;
  readonly rack: Rack;
  /** Which ball at this rack it is. It differs from `ball` once the tenth frame's rack is reset. */
  readonly attempt: number;
  readonly fill: boolean;
  /** What each plain count does here, once it has been worked out. A discipline has few positions, so games share them. */
  readonly byCount: (Delivery | undefined)[];
}

/** How a rack was cleared: with one ball, two, or three. */
export type Clearance = "strike" | "spare" | "ten-box";

/** A ball in its place in the game. */
export interface Delivery {
  readonly at: Position;
  readonly ball: Ball;
  /** What the ball scores, which under no-tap can be more than it knocked down. */
  readonly value: number;
  readonly clears: Clearance | null;
  /** Null after the last ball of the game. */
  readonly next: Position | null;
}

const frameStarts = new Map<Discipline, Position[]>();

export function startOfFrame(discipline: Discipline, frame: number): Position {
  let starts = frameStarts.get(discipline);
  if (!starts) {
    starts = Array.from({ length: FRAMES }, (_, index) => position(index + 1, 1, discipline.rack, 1, false));
    frameStarts.set(discipline, starts);
  }
  return starts[frame - 1] as Position;
}

function position(frame: number, ball: number, rack: Rack, attempt: number, fill: boolean): Position {
  return { frame, ball, rack, attempt, fill, byCount: Array<undefined>(rack.worth + 1).fill(undefined) };
}

export function positionAfter(discipline: Discipline, deliveries: readonly Delivery[]): Position | null {
  const last = deliveries[deliveries.length - 1];
  return last ? last.next : startOfFrame(discipline, 1);
}

export function gameOver(deliveries: readonly Delivery[]): Fault {
  const ball = (deliveries.at(-1)?.at.ball ?? 0) + 1;
  return new Fault("game-over", "the game is already over", { frame: FRAMES, ball });
}

/** The rules of play: what a ball does at a position, and where the bowler stands next. */
export function deliver(discipline: Discipline, at: Position, input: BallInput): Delivery | Fault {
  const count = typeof input === "number" ? input : isPlain(input) ? input.pins : undefined;
  const known = count === undefined ? undefined : at.byCount[count];
  if (known) return known;
  const delivery = workOut(discipline, at, input);
  if (count !== undefined && !(delivery instanceof Fault)) at.byCount[count] = delivery;
  return delivery;
}

const isPlain = (ball: Partial<Ball>): boolean =>
  typeof ball?.pins === "number" &&
  ball.foul === undefined &&
  ball.standing === undefined &&
  !ball.split &&
  ball.letter === undefined &&
  ball.speed === undefined;

function workOut(discipline: Discipline, at: Position, input: BallInput): Delivery | Fault {
  const impact = impactOf(discipline, at.rack, input);
  if (impact instanceof Fault) return impact.at(at);
  const clears = clearance(discipline, at.attempt, discipline.rack.worth - impact.left.worth);
  const value = clears ? at.rack.worth : impact.ball.pins;
  return { at, ball: impact.ball, value, clears, next: advance(discipline, at, impact.left, clears) };
}

function clearance({ strikeAt, spareAt, rack }: Discipline, attempt: number, down: number): Clearance | null {
  if (attempt === 1) return down >= strikeAt ? "strike" : null;
  if (attempt === 2) return down >= spareAt ? "spare" : null;
  return down === rack.worth ? "ten-box" : null;
}

function advance(discipline: Discipline, at: Position, left: Rack, clears: Clearance | null): Position | null {
  const { frame, ball, attempt } = at;
  const fill = frame === FRAMES && discipline.bonus === "next-balls" && (at.fill || clears !== null);
  const frameIsOver = fill ? ball === 3 : clears !== null || ball === discipline.ballsPerFrame;
  if (frameIsOver) return frame === FRAMES ? null : startOfFrame(discipline, frame + 1);
  return position(frame, ball + 1, clears ? discipline.rack : left, clears ? 1 : attempt + 1, fill);
}

/** Bowls `balls` in order, and throws at the first that cannot have happened. */
export function replay(discipline: Discipline, balls: readonly BallInput[]): Delivery[] {
  const deliveries: Delivery[] = [];
  for (const ball of balls) {
    const at = positionAfter(discipline, deliveries);
    deliveries.push(orThrow(at ? deliver(discipline, at, ball) : gameOver(deliveries)));
  }
  return deliveries;
}
