import { type Game, parseGame, type Rules } from "../../bowling/index.ts";
import type { Columns } from "../columns/mapping.ts";
import { FileError } from "../errors.ts";
import { checkUnmangled, checkUnrounded } from "../mangled.ts";
import { PLACEHOLDER, withoutStar } from "../names.ts";
import type { Row } from "../table.ts";
import { TOTAL_ROLES } from "./columns.ts";
import { holdsMarks } from "./evidence.ts";
import { checkNothingSpills } from "./game-rows.ts";
import type { GameTable, Layout } from "./layout.ts";
import { onLine, type Particulars, type Total } from "./record.ts";
import { isUnbowled, numberIn, seriesIn, totalOf } from "./totals.ts";
import { headingOver, nightOf } from "./wide-columns.ts";

/** Fewer zeros than this could be a few terrible games. */
const ZEROS_OF_A_TEMPLATE = 3;

/** A column of totals, and what it says of each that its row does not. */
interface TotalColumn {
  readonly place: number;
  readonly says: Partial<Particulars>;
}

function totalColumns({ columns, header, dates }: GameTable): TotalColumn[] {
  const { cells: headings, line } = header;
  if (columns.has("game#"))
    return columns
      .numbered("game#")
      .flat()
      .map((place, index) => ({ place, says: { number: index + 1 } }));
  if (columns.has("of-bowler#"))
    return columns
      .placesOf(["of-bowler#"])
      .map((place) => ({ place, says: { name: withoutStar(headings[place] ?? "") } }));
  if (!columns.has("of-week#")) return [{ place: columns.placeOf("score") as number, says: {} }];

  const nights = columns.placesOf(["of-week#"]).map((place) => ({ place, ...nightOf(headingOver(place, headings)) }));
  for (const { day } of nights) if (day) dates.learn(day);
  return nights.map(({ place, day, week }) => ({
    place,
    says: day ? { date: dates.read(day, line) } : { week, series: week },
  }));
}

/** A template's formulas show 0 until it is filled in. */
export function checkIsFilledIn(rows: readonly Row[], columns: Columns): void {
  const places = columns.placesOf(TOTAL_ROLES);
  const totals = rows.flatMap(({ cells }) => places.map((place) => cells[place] ?? "")).filter(Boolean);
  if (totals.length >= ZEROS_OF_A_TEMPLATE && totals.every((cell) => numberIn(cell) === 0))
    throw new FileError("unreadable-file", "Every score is 0, as in a template that nobody has filled in.");
}

/** Totals, in one column or in one for each game, week or bowler. A cell may hold a game's balls, or a night's totals. */
export const totalRows: Layout = (table) => {
  const { header, columns, options, sheet } = table;
  const isNights = columns.has("game#");
  const scored = totalColumns(table);
  const places = scored.map(({ place }) => place);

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
      if (PLACEHOLDER.test(particulars.name ?? "")) {
        table.passedOver.add(line, `"${particulars.name}" is no bowler`);
        return [];
      }
      const isLabelled =
        particulars.name !== null || ["date", "week", "night"].some((role) => row.cells[columns.placeOf(role) ?? -1]);
      const totals = places.map((place) => numberIn(row.cells[place]?.replace(/[.,]\d+$/, "") ?? ""));
      if (!isLabelled && sums.areMadeBy(totals)) {
        table.passedOver.add(line, "it has no name or date, and sums or averages the rows above");
        return [];
      }
      sums.add(totals, isLabelled);
      if (totals.length > 1 && totals.every((total) => total === 0)) {
        table.passedOver.add(line, "every score is 0, so nothing was bowled");
        return [];
      }
      const games = scored.flatMap(({ place, says }) => {
        const cell = row.cells[place] ?? "";
        if (isUnbowled(cell)) return [];
        const series = options.notation ? undefined : seriesIn(cell);
        const isOwnNight = (isNights || series) && particulars.date === null;
        const night = isOwnNight ? { series: `${sheet ?? ""}line ${line}` } : {};
        return (series?.map(String) ?? [cell]).map((text) =>
          onLine(line, () => ({ game: gameIn(text, line, rules), ...particulars, ...night, ...says })),
        );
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
