import { gameFromGroupedCells } from "../games/cells.ts";
import { gameRows } from "../games/game-rows.ts";
import { resultsWithLeaves } from "../games/leaves.ts";
import type { TableProgram } from "./program.ts";

/** Lightning Bowl joins a frame's counts with a slash that is no spare. Its Throw columns list the pins left standing. */
export const lightningBowl: TableProgram = {
  headings: ["game", "frame1", "frame10", "totalscore", "framescores"],
  roles: [{ name: "frame#leave#", headings: /^frame(\d\d?)throw(\d)$/ }],
  dates: "mdy",

  layout(table) {
    const { columns } = table;
    const counts = (frame: readonly string[]): string[] => frame.flatMap((cell) => cell.split(/\s*\/\s*/));
    const reader = gameRows(table, columns.numbered("frame#"), (cells, options) =>
      gameFromGroupedCells(cells.map(counts), options),
    );
    return {
      read: (row, particulars, rules) =>
        resultsWithLeaves(reader.read(row, particulars, rules), (frame, ball) => ({
          standing: columns.cell(row, `frame${frame}leave${ball}`),
        })),
    };
  },
};
