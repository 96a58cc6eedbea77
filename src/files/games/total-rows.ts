import { type Game, parseGame, type Rules } from "../../bowling/index.ts";
import { FileError } from "../errors.ts";
import { checkUnmangled, checkUnrounded } from "../mangled.ts";
import { holdsMarks } from "./evidence.ts";
import { checkNothingSpills } from "./game-rows.ts";
import type { Layout } from "./layout.ts";
import { onLine, type Total } from "./record.ts";
import { isUnbowled, numberIn, totalOf } from "./totals.ts";

/** A total a row, or with numbered games a night a row. A cell may hold a game's balls in place of its total. */
export const totalRows: Layout = (table) => {
  const { header, columns, options } = table;
  const isNights = columns.has("game#");
  const places = isNights ? columns.numbered("game#").flat() : [columns.placeOf("score") as number];

  function gameIn(cell: string, line: number, rules: Rules | undefined): Game | Total {
    const total = numberIn(cell);
    if (total === 0)
      table.noticeOnce("zero", `Line ${line}: a 0 is counted as a game bowled. If it was not, empty it.`);
    if (total !== undefined) return totalOf(total, rules);
    checkUnmangled(cell);
    checkUnrounded(cell);
    if (holdsMarks([cell])) return parseGame(cell, { notation: options.notation, rules });
    throw new FileError("bad-cell", `"${cell}" is not a game's total`);
  }

  const sums = new ColumnSums();
  return {
    read(row, particulars, rules) {
      const { line } = row;
      const slipped = onLine(line, () => checkNothingSpills(row, header, header.cells.length));
      if (slipped) return [slipped];
      const isLabelled = particulars.name !== null || particulars.date !== null || particulars.series !== undefined;
      const totals = places.map((place) => numberIn(row.cells[place]?.replace(/[.,]\d+$/, "") ?? ""));
      if (!isLabelled && sums.areMadeBy(totals)) {
        table.passedOver.add(line, "it has no name or date, and sums or averages the rows above");
        return [];
      }
      sums.add(totals, isLabelled);
      const night = isNights && particulars.date === null ? { ...particulars, series: `line ${line}` } : particulars;
      const games = places.flatMap((place, index) => {
        const cell = row.cells[place] ?? "";
        const number = isNights ? index + 1 : night.number;
        return isUnbowled(cell) ? [] : onLine(line, () => ({ game: gameIn(cell, line, rules), ...night, number }));
      });
      if (games.length === 0) table.passedOver.add(line, "it has no score");
      return games;
    },
  };
};

/** Knows a row of sums or averages that has no label, where all the rows above it have one. */
class ColumnSums {
  readonly #columns: { sum: number; count: number }[] = [];
  #areAllLabelled = true;

  add(totals: readonly (number | undefined)[], isLabelled: boolean): void {
    this.#areAllLabelled &&= isLabelled;
    for (const [index, total] of totals.entries()) {
      const { sum, count } = this.#columns[index] ?? { sum: 0, count: 0 };
      if (total !== undefined) this.#columns[index] = { sum: sum + total, count: count + 1 };
    }
  }

  areMadeBy(totals: readonly (number | undefined)[]): boolean {
    if (!this.#areAllLabelled || totals.every((total) => total === undefined)) return false;
    return totals.every((total, index) => total === undefined || this.#isSumOrAverage(total, index));
  }

  #isSumOrAverage(total: number, column: number): boolean {
    const above = this.#columns[column];
    if (!above || above.count < 2) return false;
    return total === above.sum || Math.abs(total - above.sum / above.count) < 1;
  }
}
