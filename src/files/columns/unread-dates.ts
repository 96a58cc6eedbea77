import { looksLikeDate } from "../dates.ts";
import { FileError } from "../errors.ts";
import type { Row } from "../table.ts";
import { listOf } from "./describe.ts";
import { placeOf, sampleOf } from "./find.ts";
import type { ColumnChoice, Columns } from "./mapping.ts";

/** Asks about a column that seems to hold the dates which the table otherwise lacks. */
export class UnreadDates extends FileError {
  /** From 0. */
  readonly place: number;

  constructor(place: number, heading: string, line: number) {
    const column = `#${place + 1}`;
    const remedy = `Say so with --column date=${column}, or keep the games undated with --column ignore=${column}`;
    super("bad-header", `the column ${listOf([heading]) || column} seems to hold the games' dates. ${remedy}`, line);
    this.place = place;
  }
}

/** A column on which the user has given their word is not asked about. */
export function checkNoDatesUnread(
  columns: Columns,
  rows: readonly Row[],
  choices: readonly ColumnChoice[] = [],
): void {
  if (columns.has("date")) return;
  const { line, columns: all } = columns.mapping;
  const headings = all.map(({ heading }) => heading);
  const chosen = choices.map(({ column }) => placeOf(column, headings));
  for (const [place, { heading, role }] of all.entries()) {
    if (chosen.includes(place) || (role !== null && role !== "week")) continue;
    const cells = sampleOf(rows, place);
    if (cells.filter(looksLikeDate).length > cells.length / 2) throw new UnreadDates(place, heading, line);
  }
}
