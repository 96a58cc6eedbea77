import type { Ball } from "./ball.ts";
import { type Clearance, type Delivery, deliver, type Position, positionAfter } from "./delivery.ts";
import { orThrow } from "./errors.ts";
import { byFrame } from "./frames.ts";
import { deliveriesOf, type Game } from "./game.ts";
import { type Discipline, disciplineOf, type Rules } from "./rules.ts";
import { penaltyOf, settledScores, totalOf } from "./scoring.ts";

export interface Frame {
  /** From 1 to 10. */
  readonly number: number;
  readonly balls: readonly Ball[];
  /** What the sheet shows for each ball: `X`, `/`, `-`, `F`, a count or a five-pin letter. */
  readonly marks: readonly string[];
  /** How the frame's first rack ended, or null until that is known. */
  readonly result: Clearance | "open" | null;
  /** The frame's pins and bonus, or null until it is settled. */
  readonly score: number | null;
  /** The running total, or null until the frame is settled. */
  readonly total: number | null;
}

export interface NextBall {
  readonly frame: number;
  readonly ball: number;
  /** How many pins stand, or their value in five-pin. */
  readonly pins: number;
  /** Which pins stand, or null if the last ball gave only a count. */
  readonly standing: readonly number[] | null;
  /** Every count that this ball can have. */
  readonly counts: readonly number[];
}

export interface Sheet {
  readonly rules: Rules;
  /** The settled frames, less any penalty. */
  readonly total: number;
  readonly complete: boolean;
  /** The highest score still possible. */
  readonly maximum: number;
  /** What five-pin fouls take off the total. The frames' running totals do not include it. */
  readonly penalty: number;
  readonly next: NextBall | null;
  /** Always ten. */
  readonly frames: readonly Frame[];
}

/**
 * The score sheet of a game, finished or not.
 *
 * @example
 * const { total, maximum, next } = scoreSheet(parseGame("X7/9"));
 * // 39, 269, { frame: 3, ball: 2, pins: 1, ... }
 */
export function scoreSheet(game: Game): Sheet {
  const deliveries = deliveriesOf(game);
  const discipline = disciplineOf(game.rules);
  const scores = settledScores(discipline, deliveries);
  let running = 0;
  const frames = byFrame(deliveries).map((frame, index): Frame => {
    const score = scores[index] ?? null;
    running += score ?? 0;
    const { balls, marks, result } = bowledIn(discipline, frame);
    return { number: index + 1, balls, marks, result, score, total: score === null ? null : running };
  });
  const { total, complete, maximum, penalty, next } = sheetSummary(discipline, deliveries);
  return { rules: game.rules, total, complete, maximum, penalty, next, frames };
}

/** What a sheet says of the game as a whole. */
export function sheetSummary(discipline: Discipline, deliveries: readonly Delivery[]): Omit<Sheet, "rules" | "frames"> {
  const next = positionAfter(discipline, deliveries);
  const total = totalOf(discipline, deliveries);
  return {
    total,
    complete: next === null,
    maximum: next ? totalOf(discipline, finishedPerfectly(discipline, deliveries)) : total,
    penalty: penaltyOf(discipline, deliveries),
    next: next && nextBall(next),
  };
}

/** The part of a frame that its own balls decide. */
export function bowledIn(
  discipline: Discipline,
  frame: readonly Delivery[],
): Pick<Frame, "balls" | "marks" | "result"> {
  return {
    balls: frame.map(({ ball }) => ball),
    marks: frame.map((delivery) => markOf(discipline, delivery)),
    result: resultOf(frame),
  };
}

export function markOf(discipline: Discipline, { ball, clears }: Delivery): string {
  if (ball.foul && ball.pins === 0) return "F";
  const mark = cleanMark(discipline, ball, clears);
  return ball.foul ? `${mark}F` : mark;
}

function cleanMark({ leaves }: Discipline, { pins, letter }: Ball, clears: Clearance | null): string {
  if (clears === "strike" || (leaves === "splits" && clears === "ten-box" && pins === 10)) return "X";
  if (clears === "spare") return "/";
  return letter ?? (pins === 0 ? "-" : String(pins));
}

function resultOf(frame: readonly Delivery[]): Frame["result"] {
  const last = frame.at(-1);
  if (!last) return null;
  return frame.find(({ clears }) => clears)?.clears ?? (last.next?.frame === last.at.frame ? null : "open");
}

function nextBall({ frame, ball, rack }: Position): NextBall {
  return { frame, ball, pins: rack.worth, standing: rack.standing, counts: rack.counts };
}

function finishedPerfectly(discipline: Discipline, bowled: readonly Delivery[]): Delivery[] {
  const deliveries = [...bowled];
  for (let at = positionAfter(discipline, deliveries); at; at = positionAfter(discipline, deliveries)) {
    deliveries.push(orThrow(deliver(discipline, at, at.rack.worth)));
  }
  return deliveries;
}
