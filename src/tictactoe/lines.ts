export interface Shape {
  readonly rows: number;
  readonly columns: number;
  /** How many in a line win. */
  readonly line: number;
}

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

/** Every run of squares that wins, each square given by its index in reading order. */
export function winningRuns({ rows, columns, line }: Shape): number[][] {
  const runs: number[][] = [];
  for (let start = 0; start < rows * columns; start++) {
    for (const [down, across] of DIRECTIONS) {
      const lastRow = Math.floor(start / columns) + down * (line - 1);
      const lastColumn = (start % columns) + across * (line - 1);
      if (lastRow >= rows || lastColumn < 0 || lastColumn >= columns) continue;
      runs.push(Array.from({ length: line }, (_, step) => start + step * (down * columns + across)));
    }
  }
  return runs;
}
