import type { BallInput } from "./ball.ts";
import { positionAfter, replay } from "./delivery.ts";
import { BowlingError } from "./errors.ts";
import { rulesIn } from "./game.ts";
import { type ReadOptions, readGame } from "./notation/parse.ts";
import { disciplineOf } from "./rules.ts";
import { totalOf } from "./scoring.ts";

/**
 * The total of a finished game, written as text or given as a list of balls.
 *
 * @example
 * score("X7/9-X-88/-6XXX81"); // 167
 * score([10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]); // 300
 *
 * @throws {BowlingError} with the code `incomplete-game` if balls remain to be bowled, and another if it is illegal
 */
export function score(game: string | readonly BallInput[], options?: ReadOptions): number {
  const discipline = disciplineOf(rulesIn(options));
  const deliveries = Array.isArray(game)
    ? replay(discipline, game)
    : readGame(discipline, game as string, options?.notation);
  const next = positionAfter(discipline, deliveries);
  if (next) throw new BowlingError("incomplete-game", "the game stops before this ball", next);
  return totalOf(discipline, deliveries);
}
