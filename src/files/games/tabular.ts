import { type Game, parseGame, type Rules, scoreSheet } from "../../bowling/index.ts";
import { peek } from "../bytes.ts";
import { DateReader } from "../dates.ts";
import { FileError } from "../errors.ts";
import { checkUnmangled, checkUnrounded } from "../mangled.ts";
import type { Row } from "../table.ts";
import { BallByBall } from "./balls.ts";
import { gameFromBallCells, gameFromBalls, gameFromFrameCells } from "./cells.ts";
import { gameColumns, type Layout } from "./columns.ts";
import { type GameFileOptions, type GameResult, onLine } from "./record.ts";

/** The rows that are searched for a date that shows the file's order of day and month. */
const ROWS_AHEAD = 5000;

/** Reads the rows under a header. */
export async function* readTabular(
  header: Row,
  input: AsyncIterable<Row[]>,
  options: GameFileOptions,
): AsyncGenerator<GameResult[]> {
  const columns = gameColumns(header);
  const { layout } = columns;
  const dates = new DateReader(options.dates, options.notice);
  const [head, batches] = await peek(input, (seen) => columns.date === undefined || seen.flat().length >= ROWS_AHEAD);
  for (const row of head.flat()) dates.learn(cellAt(row, columns.date));

  const balls = new BallByBall(options);
  for await (const rows of batches) {
    const games: GameResult[] = [];
    for (const row of rows) {
      if (row.cells.every((cell, column) => cell === header.cells[column])) continue;
      const date = cellAt(row, columns.date);
      const who = {
        line: row.line,
        name: cellAt(row, columns.name) || null,
        date: date ? dates.read(date, row.line) : null,
      };
      const rules = (cellAt(row, columns.rules).toLowerCase() as Rules) || options.rules;
      if (layout.kind === "pins") balls.add(who, cellAt(row, layout.column));
      else
        games.push(
          onLine(row.line, () => ({
            ...who,
            game: checkedGame(row, header, layout, cellAt(row, columns.total), { ...options, rules }),
          })),
        );
    }
    yield layout.kind === "pins" ? balls.take() : games;
  }
  yield balls.take(true);
}

const cellAt = ({ cells }: Row, column: number | undefined): string => cells[column ?? -1] ?? "";

function checkedGame(row: Row, header: Row, layout: Layout, recorded: string, options: GameFileOptions): Game {
  const total = recorded === "" ? undefined : Number(recorded.replace(/,0$/, ""));
  if (total !== undefined && !Number.isInteger(total))
    throw new FileError("bad-cell", `the total "${recorded}" is not a whole number`);
  const game = gameIn(row, header, layout, total, options);
  if (game.balls.length === 0) throw new FileError("bad-row", "this row has no game");
  if (total === undefined) return game;
  const sheet = scoreSheet(game);
  if (sheet.total === total) return game;
  if (layout.kind === "game") checkUnrounded(cellAt(row, layout.column));
  throw new FileError(
    "total-mismatch",
    `the recorded total is ${total}, but the balls make ${sheet.total}${sheet.complete ? "" : " and the game is unfinished"}`,
  );
}

function gameIn(row: Row, header: Row, layout: Layout, total: number | undefined, options: GameFileOptions): Game {
  const width = header.cells.findLastIndex(Boolean) + 1;
  const spilled = row.cells.slice(width, row.cells.findLastIndex(Boolean) + 1);
  const read = (column: number): string => {
    checkUnmangled(cellAt(row, column));
    return cellAt(row, column);
  };
  // Counts typed without quotes spill over the last column, and there they can only be the game.
  if (spilled.length > 0 && !("column" in layout && layout.column === width - 1)) {
    throw new FileError(
      "bad-row",
      `this row has more cells than the header's ${width}. Put a cell that holds the separator in quotes`,
    );
  }
  if (layout.kind === "balls") return gameFromBallCells(layout.columns.map(read), options, total);
  if (layout.kind === "frames") {
    const frames = layout.columns.map((columns) => columns.map(read));
    return frames[0]?.length === 1
      ? gameFromFrameCells(
          frames.map((cells) => cells.join(" ").trim()),
          options,
        )
      : gameFromBalls(frames, options);
  }
  if (total === undefined) checkUnrounded(read(layout.column));
  return parseGame([read(layout.column), ...spilled].join(","), options);
}
