import type { Ball, BallInput } from "./ball.ts";
import { type Delivery, replay } from "./delivery.ts";
import { BowlingError } from "./errors.ts";
import { disciplineOf, type Rules } from "./rules.ts";

/** One bowler's game, finished or not. It is plain, frozen data, so it can be kept as JSON. */
export interface Game {
  readonly rules: Rules;
  readonly balls: readonly Ball[];
}

export interface GameOptions {
  /** `"tenpin"` by default. */
  readonly rules?: Rules | undefined;
}

export function rulesIn(options: GameOptions | undefined): Rules {
  if (typeof options === "string")
    throw new BowlingError("unknown-rules", `Give the rules as an option: { rules: "${options}" }`);
  return options?.rules ?? "tenpin";
}

export function gameOf(rules: Rules, deliveries: readonly Delivery[]): Game {
  return Object.freeze({ rules, balls: Object.freeze(deliveries.map(({ ball }) => ball)) });
}

export const gameFromBalls = (rules: Rules, balls: readonly BallInput[]): Game =>
  gameOf(rules, replay(disciplineOf(rules), balls));

export function deliveriesOf(game: Game, more: readonly BallInput[] = []): Delivery[] {
  if (!Array.isArray(game?.balls))
    throw new BowlingError("invalid-game", "Expected a game from startGame or parseGame");
  return replay(disciplineOf(game.rules), more.length > 0 ? [...game.balls, ...more] : game.balls);
}

/**
 * A game with no ball bowled yet.
 *
 * @example
 * const game = startGame({ rules: "candlepin" });
 */
export function startGame(options?: GameOptions): Game {
  const rules = rulesIn(options);
  return gameOf(rules, replay(disciplineOf(rules), []));
}

/**
 * The game after one more ball. The game passed in does not change.
 *
 * @example
 * const spare = bowl(bowl(startGame(), { standing: [7, 10] }), 2);
 */
export function bowl(game: Game, ball: BallInput): Game {
  const deliveries = deliveriesOf(game, [ball]);
  return gameOf(game.rules, deliveries);
}
