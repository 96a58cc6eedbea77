import { type Ball, bowl, type Game } from "../../bowling/index.ts";
import type { NewBall } from "../../protocol/index.ts";

/** Bowls a ball of a correction. Where only its count is given and that is as before, it keeps the pins that were recorded. */
export function bowlAgain(game: Game, ball: NewBall, old: Ball | undefined): Game {
  const counted = bowl(game, ball);
  const { pins, foul } = counted.balls.at(-1) as Ball;
  if (ball.standing || !old || old.pins !== pins || Boolean(old.foul) !== Boolean(foul)) return counted;
  try {
    return bowl(game, old);
  } catch {
    // The ball before it has changed, and left other pins.
    return counted;
  }
}
