import { TicTacToeError } from "./errors.ts";
import type { Grid } from "./grid.ts";
import { winningRuns } from "./lines.ts";
import { type Random, shuffled } from "./random.ts";
import { lookAhead } from "./search/look-ahead.ts";
import { MAX_SOLVED_SQUARES, solve } from "./search/solve.ts";
import { type Mark, opponentOf, type Square } from "./square.ts";

export const LEVELS = Object.freeze(["easy", "medium", "best"] as const);

export type Level = (typeof LEVELS)[number];

/**
 * The computer's move. `easy` plays anywhere, and `medium` also takes a win and blocks one. `best` is perfect on up
 * to 16 squares; on more it searches a fixed number of positions, so the same `random` gives the same move.
 *
 * @example
 * chooseMove(new Grid(), "X", "best", seededRandom(7));
 */
export function chooseMove(grid: Grid, mark: Mark, level: Level = "best", random: Random = Math.random): Square {
  const [anywhere] = shuffled(grid.emptySquares(), random);
  if (!anywhere || grid.lineOf("X") || grid.lineOf("O")) throw new TicTacToeError("game-over", "The game is over.");
  if (level === "easy") return anywhere;
  const [win] = shuffled(grid.winningSquares(mark), random);
  const [block] = shuffled(grid.winningSquares(opponentOf(mark)), random);
  return win ?? block ?? (level === "medium" ? anywhere : search(grid, mark, random));
}

function search(grid: Grid, mark: Mark, random: Random): Square {
  const squares = grid.squares();
  const holding = (held: Mark | null): number[] =>
    squares.flatMap((square, index) => (grid.markAt(square) === held ? index : []));
  const position = {
    runs: winningRuns(grid),
    mine: holding(mark),
    theirs: holding(opponentOf(mark)),
    empty: shuffled(holding(null), random),
  };
  return squares[squares.length <= MAX_SOLVED_SQUARES ? solve(position) : lookAhead(position)] as Square;
}
