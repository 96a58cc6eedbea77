import { type Game, parseGame, type ReadOptions } from "../../bowling/index.ts";
import { FRAMES } from "../../bowling/rules.ts";
import { FileError } from "../errors.ts";
import { checkUnmangled, checkUnrounded } from "../mangled.ts";
import type { Row } from "../table.ts";
import { gameFromBallCells, gameFromFrameCells, gameFromGroupedCells } from "./cells.ts";
import type { GameTable, Layout, RowReader } from "./layout.ts";
import { splitName } from "./named-line.ts";
import { hasBalls, onLine, outcomeOf, type Total } from "./record.ts";
import { areTotals, isMissing, isSurelyATotal, numberIn, totalOf } from "./totals.ts";

// A game a row: its balls in one cell, in a cell a frame, or in a cell a ball.

type ReadBalls = (cells: string[][], options: ReadOptions, recorded: number | undefined) => Game | Total;

export const frameColumns: Layout = (table) => {
  const { columns, header } = table;
  const frames = columns.has("frame#")
    ? columns.numbered("frame#").map((places) => withMergedCells(header, places))
    : columns.numbered("frame#ball#");
  const tenth = [...frames.slice(FRAMES - 1), ...columns.numbered("fill#")].flat();
  const groups = [...frames.slice(0, FRAMES - 1), tenth];
  return gameRows(table, groups, (cells, options) => {
    if (cells[0]?.length !== 1) return gameFromGroupedCells(cells, options);
    const marks = cells.map((frame) => frame.join(" ").trim());
    return gameFromFrameCells(marks, options);
  });
};

export const ballColumns: Layout = (table) => {
  const groups = [...table.columns.numbered("ball#"), ...table.columns.numbered("fill#")];
  return gameRows(table, groups, (cells, options, recorded) => gameFromBallCells(cells.flat(), options, recorded));
};

export const marksColumn: Layout = (table) => {
  const { header, sample, options } = table;
  const place = table.columns.placeOf("marks") as number;
  const isLast = place === header.cells.findLastIndex(Boolean);

  /** Counts typed without quotes spill over the last column. Under a lone heading, a name may stand in front. */
  function gatheredCells(row: Row): { name?: string | null; text: string } {
    const cells = isLast ? row.cells.slice(place, row.cells.findLastIndex(Boolean) + 1) : [row.cells[place]];
    if (header.cells.length > 1) return { text: cells.join(",") };
    checkUnmangled(row.cells[0] as string);
    return splitName(cells.join(","), options.rules);
  }

  const texts = sample.map((row) => onLine(row.line, () => gatheredCells(row).text));
  const numbersAreTotals = !options.notation && areTotals(texts.filter((text) => typeof text === "string"));
  const reader = gameRows(table, [[place]], (cells, options, recorded) => {
    const text = cells.flat().join();
    const number = numberIn(text);
    const isTotal =
      isSurelyATotal(text) || (recorded === undefined ? numbersAreTotals && text.length > 1 : recorded === number);
    if (number !== undefined && isTotal && number > 0) return totalOf(number, options.rules);
    if (recorded === undefined) checkUnrounded(text);
    return parseGame(text, options);
  });
  return {
    read(row, particulars, rules) {
      const gathered = onLine(row.line, () => gatheredCells(row));
      if (gathered instanceof FileError) return [gathered];
      const { name = particulars.name, text } = gathered;
      const cells = isLast ? [...row.cells.slice(0, place), text] : row.cells;
      return reader.read({ ...row, cells }, { ...particulars, name }, rules);
    },
  };
};

/** A heading that was merged over a frame's cells is saved in the first of them, and the others are left blank. */
function withMergedCells(header: Row, places: readonly number[]): number[] {
  const merged = [...places];
  let next = (places.at(-1) as number) + 1;
  while (merged.length < 3 && header.cells[next] === "") merged.push(next++);
  return merged;
}

/** Reads the balls in these groups of columns, and checks them against the recorded total. A row may have only that. */
export function gameRows(table: GameTable, groups: readonly (readonly number[])[], readBalls: ReadBalls): RowReader {
  const width = Math.max(table.header.cells.findLastIndex(Boolean), ...groups.flat()) + 1;

  function gameIn(row: Row, options: ReadOptions): Game | Total {
    checkNothingSpills(row, table.header, width);
    const recorded = recordedTotal(table, row);
    const cells = groups.map((places) => places.map((place) => ballCell(row, place)));
    const isPadding = (cell: string): boolean => cell === "" || (recorded !== 0 && /^(?:0(?:\.0)?|-)$/.test(cell));
    if (recorded !== undefined && cells.flat().every(isPadding)) return totalOf(recorded, options.rules);
    const game = readBalls(cells, options, recorded);
    if (hasBalls(game) && game.balls.length === 0) throw new FileError("bad-row", "this row has no game");
    if (recorded !== undefined) checkTotal(game, recorded, cells.flat());
    return game;
  }

  return {
    read: (row, particulars, rules) => [
      onLine(row.line, () => ({ game: gameIn(row, { notation: table.options.notation, rules }), ...particulars })),
    ],
  };
}

export function checkNothingSpills({ cells }: Row, header: Row, width: number): void {
  // A workbook's cells cannot have slipped along the row.
  if (!header.delimiter || cells.findLastIndex(Boolean) < width) return;
  const advice = "Put a cell that holds the separator in quotes";
  throw new FileError("bad-row", `this row has more cells than the header's ${width}. ${advice}`);
}

function ballCell({ cells }: Row, place: number): string {
  const cell = cells[place] ?? "";
  checkUnmangled(cell);
  return isMissing(cell) ? "" : cell;
}

function recordedTotal(table: GameTable, row: Row): number | undefined {
  const cell = table.columns.cell(row, "score");
  const total = numberIn(cell);
  if (total === undefined && cell !== "")
    table.noticeOnce(
      "unchecked",
      `Line ${row.line}: the total is "${cell}". Such a game is scored from its balls alone.`,
    );
  return total;
}

function checkTotal(game: Game | Total, recorded: number, cells: readonly string[]): void {
  const { total, complete } = outcomeOf(game);
  if (total === recorded) return;
  for (const cell of cells) checkUnrounded(cell);
  const made = `the balls make ${total}${complete ? "" : " and the game is unfinished"}`;
  throw new FileError("total-mismatch", `the recorded total is ${recorded}, but ${made}`);
}
