import type { Square } from "./square.ts";

export type TicTacToeErrorCode = "game-over" | "invalid-board" | "input-ended" | "occupied-space" | "out-of-bounds";

export class TicTacToeError extends Error {
  override readonly name: string = "TicTacToeError";
  readonly code: TicTacToeErrorCode;

  constructor(code: TicTacToeErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export class OccupiedSpaceError extends TicTacToeError {
  override readonly name = "OccupiedSpaceError";
  readonly row: number;
  readonly column: number;

  constructor({ row, column }: Square) {
    super("occupied-space", `${row},${column} is occupied. Choose an empty square.`);
    this.row = row;
    this.column = column;
  }
}

export class OutOfBoundsError extends TicTacToeError {
  override readonly name = "OutOfBoundsError";
  readonly row: number;
  readonly column: number;

  constructor({ row, column }: Square, rows: number, columns: number) {
    super(
      "out-of-bounds",
      `${row},${column} is outside the grid. Rows go from 1 to ${rows}, and columns from 1 to ${columns}.`,
    );
    this.row = row;
    this.column = column;
  }
}
