import { BOWLER, NUMBERED_GAME, SCRATCH } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import type { HeadedTable, Row } from "../table.ts";

/** `Bowler 1` and `Bowler 2` head the same column of two sides. */
function keyOf(heading: string): string {
  const key = meaningOf(heading.replace(/ ?#?\d$/, ""));
  return BOWLER.includes(key) ? "bowler" : meaningOf(heading);
}

const headsScores = (key: string): boolean => NUMBERED_GAME.test(key) || SCRATCH.includes(key);

/** Where the columns of a bowler and their games come round again, each side becomes a row, with the cells that they share. */
export function withSidesAsRows(table: HeadedTable): HeadedTable {
  const { header, first, rows } = table;
  const keys = header.cells.map(keyOf);
  const sides = sidesIn(keys);
  if (sides.length === 0) return table;
  const shared = keys.flatMap((key, place) => (key === "" || sides.some((side) => side.includes(place)) ? [] : place));
  const cellsOf = ({ cells }: Row, side: readonly number[]): string[] =>
    [...shared, ...side].map((place) => cells[place] ?? "");
  const split = (row: Row): Row[] =>
    sides
      .filter((side) => side.some((place) => row.cells[place]))
      .map((side) => ({ line: row.line, cells: cellsOf(row, side) }));
  const unnumbered = (cell: string): string => (keyOf(cell) === "bowler" ? cell.replace(/ ?#?\d$/, "") : cell);
  async function* batches(): AsyncGenerator<Row[]> {
    for await (const batch of rows) yield batch.flatMap(split);
  }
  const cells = cellsOf(header, sides[0] as number[]).map(unnumbered);
  return { ...table, header: { ...header, cells }, first: first.flatMap(split), rows: batches() };
}

/** The places of each side's columns. None unless all have the same headings, with scores among them. */
function sidesIn(keys: readonly string[]): number[][] {
  const names = keys.flatMap((key, place) => (key === "bowler" ? place : []));
  const [first, second] = names;
  if (first === undefined || second === undefined) return [];
  const isAlike = (offset: number): boolean =>
    Boolean(keys[first + offset]) && names.every((name) => keys[name + offset] === keys[first + offset]);
  const offsets = [0];
  for (let before = -1; offsets.length < second - first && isAlike(before); before--) offsets.unshift(before);
  for (let after = 1; offsets.length < second - first && isAlike(after); after++) offsets.push(after);
  const sides = names.map((name) => offsets.map((offset) => name + offset));
  const scores = keys.flatMap((key, place) => (headsScores(key) ? place : []));
  return scores.length > 0 && scores.every((place) => sides.some((side) => side.includes(place))) ? sides : [];
}
