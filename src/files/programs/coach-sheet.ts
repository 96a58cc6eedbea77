import { FRAMES } from "../../bowling/rules.ts";
import type { Columns } from "../columns/mapping.ts";
import { frameColumns } from "../games/game-rows.ts";
import { lineupOf } from "../games/layout.ts";
import { resultsWithLeaves } from "../games/leaves.ts";
import type { Particulars } from "../games/record.ts";
import type { Row } from "../table.ts";
import type { TableProgram } from "./program.ts";

/** A coach's wide CSV gives each ball its count, its bowler, whether it left a split, and the pins left standing. */
export const coachSheet: TableProgram = {
  headings: ["frame1ball1", "frame1ball1bowler", "frame10score"],
  roles: [
    { name: "frame#bowler", headings: /^frame(\d\d?)ball1bowler$/ },
    { name: "frame#split#", headings: /^frame(\d\d?)ball(\d)split$/ },
    { name: "frame#leave#", headings: /^frame(\d\d?)ball(\d)pins$/ },
    { name: "score", headings: ["frame10score"] },
  ],
  dates: "mdy",

  layout(table) {
    const { columns } = table;
    const reader = frameColumns(table);
    return {
      read(row, particulars, rules) {
        const results = reader.read(row, withBowlers(particulars, row, columns), rules);
        return resultsWithLeaves(results, (frame, ball) => ({
          standing: columns.cell(row, `frame${frame}leave${ball}`),
          split: Number(columns.cell(row, `frame${frame}split${ball}`)) === 1,
        }));
      },
    };
  },
};

/** A game whose bowler changes is nobody's own, whatever its type says. */
function withBowlers(particulars: Particulars, row: Row, columns: Columns): Particulars {
  const names = Array.from({ length: FRAMES }, (_, frame) => columns.cell(row, `frame${frame + 1}bowler`));
  const lineup = lineupOf(names);
  if (lineup) return { ...particulars, name: columns.cell(row, "team") || lineup.join(", "), baker: lineup };
  return { ...particulars, name: particulars.name ?? names.find(Boolean) ?? null };
}
