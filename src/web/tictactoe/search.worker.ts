import { chooseMove, Grid, type GridOptions, type Level, type Square } from "../../tictactoe/index.ts";

export interface Request {
  readonly shape: GridOptions;
  readonly moves: readonly Square[];
  readonly level: Level;
}

addEventListener("message", ({ data: { shape, moves, level } }: MessageEvent<Request>) => {
  const grid = new Grid(shape);
  for (const [index, square] of moves.entries()) grid.place(square, index % 2 === 0 ? "X" : "O");
  postMessage(chooseMove(grid, moves.length % 2 === 0 ? "X" : "O", level));
});
