import type { Grid } from "./grid.ts";
import type { Outcome } from "./outcome.ts";
import type { Mark, Square } from "./square.ts";

export interface Input {
  /** The next line that `mark`'s player types, or null if there will be no more. */
  read(mark: Mark): Promise<string | null>;
}

export interface Output {
  showGrid(grid: Grid): void;
  showMove(mark: Mark, square: Square): void;
  showHint(square: Square): void;
  /** Says why nothing has changed. */
  explain(reason: string): void;
  showOutcome(outcome: Outcome, grid: Grid): void;
}
