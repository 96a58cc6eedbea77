import { OccupiedSpaceError, OutOfBoundsError, TicTacToeError } from "./errors.ts";
import { type Shape, winningRuns } from "./lines.ts";
import type { Mark, Square } from "./square.ts";

export const MAX_SIDE = 19;
const LONGEST_DEFAULT_LINE = 5;

export interface GridOptions {
  /** 3 by default. */
  readonly rows?: number | undefined;
  /** As many as the rows by default. */
  readonly columns?: number | undefined;
  /** How many in a line win: by default the shorter side, 5 at most. */
  readonly line?: number | undefined;
}

/**
 * The squares and what is on them. It knows nothing of turns.
 *
 * @example
 * const grid = new Grid({ rows: 4, line: 3 });
 * grid.place({ row: 2, column: 3 }, "X");
 */
export class Grid implements Shape {
  readonly rows: number;
  readonly columns: number;
  readonly line: number;
  readonly #marks: (Mark | null)[];
  readonly #runs: readonly (readonly number[])[];

  constructor({ rows = 3, columns = rows, line = Math.min(rows, columns, LONGEST_DEFAULT_LINE) }: GridOptions = {}) {
    if (!isWithin(rows, MAX_SIDE) || !isWithin(columns, MAX_SIDE)) {
      throw new TicTacToeError(
        "invalid-board",
        `A board has 1 to ${MAX_SIDE} rows and columns, not ${rows} by ${columns}.`,
      );
    }
    if (!isWithin(line, Math.max(rows, columns))) {
      const reason = `A line of ${line} is impossible on a ${rows} by ${columns} board. Choose 1 to ${Math.max(rows, columns)}.`;
      throw new TicTacToeError("invalid-board", reason);
    }
    this.rows = rows;
    this.columns = columns;
    this.line = line;
    this.#marks = Array<Mark | null>(rows * columns).fill(null);
    this.#runs = winningRuns(this);
  }

  /** @throws {OutOfBoundsError | OccupiedSpaceError} and then the grid is unchanged */
  place(square: Square, mark: Mark): void {
    if (this.markAt(square)) throw new OccupiedSpaceError(square);
    this.#marks[this.#indexOf(square)] = mark;
  }

  clear(square: Square): void {
    this.#marks[this.#indexOf(square)] = null;
  }

  markAt(square: Square): Mark | null {
    return this.#marks[this.#indexOf(square)] ?? null;
  }

  /** Every square, in reading order. */
  squares(): Square[] {
    return this.#marks.map((_, index) => this.#squareAt(index));
  }

  emptySquares(): Square[] {
    return this.squares().filter((_, index) => this.#marks[index] === null);
  }

  isFull(): boolean {
    return !this.#marks.includes(null);
  }

  /** The squares of a full line of `mark`, or null if it has none. */
  lineOf(mark: Mark): Square[] | null {
    const run = this.#runs.find((indexes) => indexes.every((index) => this.#marks[index] === mark));
    return run?.map((index) => this.#squareAt(index)) ?? null;
  }

  /** The empty squares on which `mark` would complete a line. */
  winningSquares(mark: Mark): Square[] {
    const gaps = this.#runs.map((run) => run.filter((index) => this.#marks[index] !== mark));
    const wins = new Set(gaps.filter((gap) => gap.length === 1).flat());
    return [...wins].filter((index) => this.#marks[index] === null).map((index) => this.#squareAt(index));
  }

  #indexOf(square: Square): number {
    if (!isWithin(square.row, this.rows) || !isWithin(square.column, this.columns)) {
      throw new OutOfBoundsError(square, this.rows, this.columns);
    }
    return (square.row - 1) * this.columns + square.column - 1;
  }

  #squareAt(index: number): Square {
    return { row: Math.floor(index / this.columns) + 1, column: (index % this.columns) + 1 };
  }
}

const isWithin = (value: number, most: number): boolean => Number.isInteger(value) && value >= 1 && value <= most;
