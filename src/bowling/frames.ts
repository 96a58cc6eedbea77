import type { BallInput } from "./ball.ts";
import { type Delivery, deliver, gameOver, type Position, positionAfter } from "./delivery.ts";
import { Fault, orThrow } from "./errors.ts";
import { type Game, gameOf } from "./game.ts";
import { disciplineOf, FRAMES, type Rules } from "./rules.ts";

export const missingBall = (at: Position): Fault =>
  new Fault("missing-ball", at.ball === 1 ? "the frame is empty" : "this ball is missing", {
    frame: at.frame,
    ball: at.ball,
  });

export function extraBall(deliveries: readonly Delivery[]): Fault {
  const last = deliveries.at(-1);
  if (!last?.next) return gameOver(deliveries);
  return new Fault("extra-ball", "the frame is already over", { frame: last.at.frame, ball: last.at.ball + 1 });
}

/** A game from its frames. Only the last may be unfinished, so a slip in one frame never shifts the later ones. */
export function gameFromFrames(rules: Rules, frames: readonly (readonly BallInput[])[]): Game {
  const discipline = disciplineOf(rules);
  const deliveries: Delivery[] = [];
  frames.forEach((balls, index) => {
    for (const ball of balls) {
      const at = positionAfter(discipline, deliveries);
      if (at && at.frame <= index) orThrow(missingBall(at));
      deliveries.push(orThrow(at?.frame === index + 1 ? deliver(discipline, at, ball) : extraBall(deliveries)));
    }
  });
  return gameOf(rules, deliveries);
}

/** The ten frames' deliveries, with an empty list for a frame not yet begun. */
export function byFrame(deliveries: readonly Delivery[]): Delivery[][] {
  const frames: Delivery[][] = [];
  while (frames.length < FRAMES) frames.push([]);
  for (const delivery of deliveries) frames[delivery.at.frame - 1]?.push(delivery);
  return frames;
}
