import type { Delivery } from "../delivery.ts";
import { BowlingError } from "../errors.ts";
import { byFrame } from "../frames.ts";
import { deliveriesOf, type Game } from "../game.ts";
import { type Discipline, disciplineOf, FRAMES } from "../rules.ts";
import { markOf } from "../sheet.ts";
import { checkNotation, type Notation } from "./notations.ts";

/**
 * Writes a game in a notation. No notation says which pins stood, and only `sheet` shows splits and letters.
 *
 * @example
 * formatGame(parseGame("X7/9-"), "kata"); // "X-7390"
 *
 * @throws {BowlingError} with the code `not-expressible` for a foul or a three-ball discipline as a kata
 */
export function formatGame(game: Game, notation: Notation = "sheet"): string {
  const deliveries = deliveriesOf(game);
  const discipline = disciplineOf(game.rules);
  checkNotation(notation, discipline);
  if (notation === "sheet") return asSheet(discipline, deliveries);
  return notation === "kata" ? deliveries.map(kataMark).join("") : deliveries.map(countMark).join(",");
}

export function asSheet(discipline: Discipline, deliveries: readonly Delivery[]): string {
  const [betweenBalls, betweenFrames] = discipline.leaves === "letters" ? [" ", " | "] : ["", " "];
  return byFrame(deliveries)
    .filter((frame) => frame.length > 0)
    .map((frame) => frame.map((delivery) => sheetMark(discipline, delivery)).join(betweenBalls))
    .join(betweenFrames);
}

function sheetMark(discipline: Discipline, delivery: Delivery): string {
  const { ball, value } = delivery;
  if (ball.split) return `(${ball.pins})`;
  // A no-tap strike or spare keeps its count, since X and / would be read back as every pin.
  return value === ball.pins ? markOf(discipline, delivery) : String(ball.pins);
}

function kataMark({ at, ball, clears }: Delivery): string {
  if (ball.foul) throw new BowlingError("not-expressible", "a kata has no mark for a foul; use sheet or counts", at);
  const mark = ball.pins < 10 ? String(ball.pins) : clears === "strike" ? "X" : "/";
  return clears === "strike" && at.frame < FRAMES ? `${mark}-` : mark;
}

function countMark({ ball }: Delivery): string {
  return ball.foul ? `${ball.pins || ""}F` : String(ball.pins);
}
