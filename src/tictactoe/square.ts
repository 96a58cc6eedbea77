/** A place on the grid, counted from 1 at the top left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export type Mark = "X" | "O";

export const opponentOf = (mark: Mark): Mark => (mark === "X" ? "O" : "X");
