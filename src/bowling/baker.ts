import { BowlingError } from "./errors.ts";
import { FRAMES } from "./rules.ts";

/**
 * Who bowls each of the ten frames when a team shares one game. Whoever has the tenth bowls all of it.
 *
 * @example
 * bakerOrder(["Ann", "Ben", "Cy"]); // ["Ann", "Ben", "Cy", "Ann", ... "Ann"]
 */
export function bakerOrder<Bowler>(lineup: readonly Bowler[]): Bowler[] {
  if (lineup.length === 0) throw new BowlingError("invalid-game", "A Baker lineup needs at least one bowler");
  return Array.from({ length: FRAMES }, (_, frame) => lineup[frame % lineup.length] as Bowler);
}
