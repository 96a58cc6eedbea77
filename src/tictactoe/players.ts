import { type Choice, parseChoice } from "./choice.ts";
import { TicTacToeError } from "./errors.ts";
import type { Grid } from "./grid.ts";
import type { Input } from "./io.ts";
import type { Random } from "./random.ts";
import type { Mark } from "./square.ts";
import { chooseMove, type Level } from "./strategy.ts";

export interface Player {
  readonly isHuman: boolean;
  choose(grid: Grid, mark: Mark): Promise<Choice>;
}

/** A person who types `row,column`, `u` to undo, `h` for a hint or `q` to give up. */
export function human(input: Input): Player {
  return {
    isHuman: true,
    async choose(_grid, mark) {
      const line = await input.read(mark);
      if (line === null) throw new TicTacToeError("input-ended", "The input ended before the game did.");
      return parseChoice(line);
    },
  };
}

export function computer(level: Level, random: Random = Math.random): Player {
  return {
    isHuman: false,
    choose: async (grid, mark) => ({ kind: "move", square: chooseMove(grid, mark, level, random) }),
  };
}
