import { BOWLER, NUMBERED_GAME, SCRATCH } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import { splitCells } from "../csv-rows.ts";
import type { HeadedTable, Row } from "../table.ts";
import type { TableKind } from "./kind.ts";

/** `Bowler 1` and `Bowler 2` head the same column of two sides. */
function keyOf(heading: string): string {
  const key = meaningOf(heading.replace(/ ?#?\d$/, ""));
  return BOWLER.includes(key) ? "bowler" : meaningOf(heading);
}

const headsScores = (key: string): boolean => NUMBERED_GAME.test(key) || SCRATCH.includes(key);

/** Where the columns of a bowler and their games come round again, each side becomes a row, with the cells that they share. */
export function withSidesAsRows(table: HeadedTable, kind: TableKind): HeadedTable {
  const { header, above, first, rows } = table;
  const keys = header.cells.map(keyOf);
  const opponents = opponentsIn(header.cells);
  const sides = opponents.length > 0 ? opponents : sidesIn(keys);
  // A title over each side may be its event or its team, which only a plain list of games can do without.
  const titles = splitCells(above.at(-1)?.text ?? "", header.delimiter ?? "\t")?.filter(Boolean) ?? [];
  if (sides.length === 0 || areOneList(sides, first) || (titles.length === sides.length && !kind.readsLines))
    return table;
  const shared = keys.flatMap((key, place) => (key === "" || sides.some((side) => side.includes(place)) ? [] : place));
  const cellsOf = ({ cells }: Row, side: readonly number[]): string[] =>
    [...shared, ...side].map((place) => cells[place] ?? "");
  const split = (row: Row): Row[] =>
    sides
      .filter((side) => side.some((place) => row.cells[place]))
      .map((side) => ({ line: row.line, cells: cellsOf(row, side) }));
  const unnumbered = (cell: string): string =>
    opponents.length > 0 || keyOf(cell) === "bowler" ? cell.replace(/ ?#?\d$/, "") : cell;
  async function* batches(): AsyncGenerator<Row[]> {
    for await (const batch of rows) yield batch.flatMap(split);
  }
  const cells = cellsOf(header, sides[0] as number[]).map(unnumbered);
  return { ...table, header: { ...header, cells }, first: first.flatMap(split), rows: batches() };
}

/** `Player 1` has `Score 1`, wherever the two stand. */
function opponentsIn(headings: readonly string[]): number[][] {
  const keys = headings.map(meaningOf);
  const names = headings.flatMap((heading, place) => (keyOf(heading) === "bowler" ? place : []));
  const sides = names.map((name) => [name, keys.indexOf(`score${/\d$/.exec(headings[name] as string)?.[0]}`)]);
  const areAll = sides.length > 1 && keys.filter(headsScores).length === sides.length;
  return areAll && !sides.flat().includes(-1) ? sides : [];
}

/** A sheet may show one list twice, by name and by rank. */
function areOneList(sides: readonly (readonly number[])[], rows: readonly Row[]): boolean {
  const [one = [], other = []] = sides.map((side) =>
    rows.map(({ cells }) => side.map((place) => cells[place]).join()).filter((text) => /\p{L}.*\d\d/u.test(text)),
  );
  return one.filter((text) => other.includes(text)).length > one.length / 2;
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
