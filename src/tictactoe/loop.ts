import { OccupiedSpaceError, OutOfBoundsError } from "./errors.ts";
import type { Game } from "./game.ts";
import type { Output } from "./io.ts";
import type { Outcome } from "./outcome.ts";
import { seededRandom } from "./random.ts";
import type { Square } from "./square.ts";
import { chooseMove } from "./strategy.ts";

/** Plays a game to its end. A choice that changes nothing is explained, and the same player is asked again. */
export async function playGame(game: Game, output: Output): Promise<Outcome> {
  let outcome = game.outcome;
  while (!outcome) {
    output.showGrid(game.grid);
    await takeTurn(game, output);
    outcome = game.outcome;
  }
  output.showOutcome(outcome, game.grid);
  return outcome;
}

async function takeTurn(game: Game, output: Output): Promise<void> {
  for (;;) {
    const choice = await game.player.choose(game.grid, game.turn);
    try {
      if (choice.kind === "move") return move(game, choice.square, output);
    } catch (error) {
      if (!(error instanceof OccupiedSpaceError || error instanceof OutOfBoundsError)) throw error;
      output.explain(error.message);
    }
    if (choice.kind === "resign") return game.resign();
    if (choice.kind === "undo" && game.canUndo) return game.undo();
    if (choice.kind === "undo") output.explain("There is no move to take back.");
    // A hint has chance of its own, so asking for one does not change how a seeded opponent plays.
    if (choice.kind === "hint") output.showHint(chooseMove(game.grid, game.turn, "best", seededRandom(0)));
    if (choice.kind === "unreadable")
      output.explain("Type row,column such as 1,3, or u to undo, h for a hint, q to give up.");
  }
}

function move(game: Game, square: Square, output: Output): void {
  const mark = game.turn;
  game.play(square);
  output.showMove(mark, square);
}
