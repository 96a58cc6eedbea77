import { AVERAGE, BOWLER, NUMBERED_GAME, SCRATCH } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import type { Columns } from "../columns/mapping.ts";
import { isUnbowled } from "../games/totals.ts";
import type { HeadedTable, Row } from "../table.ts";
import type { TableKind } from "./kind.ts";

const isWord = (cell = ""): boolean => /^\p{L}[\p{L}\p{M} .'’*-]*$/u.test(cell) && /[^xfav .*-]/i.test(cell);

/** `Smith, Robert` without quotes takes two cells, and pushes the rest of its row one along. */
export async function* withNamesWhole({ header, rows }: HeadedTable): AsyncGenerator<Row[]> {
  const place = header.cells.findIndex((cell) => BOWLER.includes(meaningOf(cell)));
  const width = header.cells.length;
  if (header.delimiter !== "," || place < 0 || width === 1) return yield* rows;
  const next = meaningOf(header.cells[place + 1] ?? "");
  const isBeforeNumbers = NUMBERED_GAME.test(next) || [...SCRATCH, ...AVERAGE].includes(next);
  function mended(row: Row): Row {
    if (row.cells.length !== width + 1 || !(row.cells[width] || isBeforeNumbers)) return row;
    const [surname, given, after] = row.cells.slice(place);
    // Before another cell of words, the comma could as well be in that.
    if (!isWord(surname) || !isWord(given) || isWord(after) || isUnbowled(given as string)) return row;
    return { line: row.line, cells: row.cells.toSpliced(place, 2, `${surname}, ${given}`) };
  }
  for await (const batch of rows) yield batch.map(mended);
}

/** A name that is merged over several rows belongs to each of them, but a score was bowled once. */
export async function* withScoresOnce(
  batches: AsyncIterable<Row[]>,
  columns: Columns,
  kind: TableKind,
): AsyncGenerator<Row[]> {
  const places = columns.placesOf(kind.scores);
  function once(row: Row): Row {
    const copies = row.merged?.filter((place) => places.includes(place));
    if (!copies?.length) return row;
    return { line: row.line, cells: row.cells.map((cell, place) => (copies.includes(place) ? "" : cell)) };
  }
  for await (const batch of batches) yield batch.map(once);
}
