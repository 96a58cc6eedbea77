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

export const startOfFrame = ({ rack }: Discipline, frame: number): Position => ({
  frame,
  ball: 1,
  rack,
  attempt: 1,
  fill: false,
});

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
  if (clears) return { frame, ball: ball + 1, rack: discipline.rack, attempt: 1, fill };
  return { frame, ball: ball + 1, rack: left, attempt: attempt + 1, fill };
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
