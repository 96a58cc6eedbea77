import { type Game, parseGame, type Rules, scoreSheet } from "../../bowling/index.ts";
import { peek } from "../bytes.ts";
import { DateReader } from "../dates.ts";
import { FileError } from "../errors.ts";
import { checkNotAnError, checkNotATotal, checkUnmangled, checkUnrounded } from "../mangled.ts";
import { type Row, SAMPLE_LINES } from "../table.ts";
import { BallByBall } from "./balls.ts";
import { gameFromBallCells, gameFromBalls, gameFromFrameCells } from "./cells.ts";
import { gameColumns, type Layout } from "./columns.ts";
import { splitName } from "./named-line.ts";
import { type GameFileOptions, type GameResult, onLine } from "./record.ts";

/** The rows that are searched for a date that shows the file's order of day and month. */
const ROWS_AHEAD = 5000;

/** Reads the rows under a header. */
export async function* readTabular(
  header: Row,
  input: AsyncIterable<Row[]>,
  options: GameFileOptions,
): AsyncGenerator<GameResult[]> {
  const [head, batches] = await peek(input, (seen) => seen.flat().length >= ROWS_AHEAD);
  if (head.flat().length === 0) return;
  const columns = gameColumns(header, head.flat().slice(0, SAMPLE_LINES));
  const { layout, ignored } = columns;
  if (ignored.length > 0) options.notice(`These columns were not read: ${ignored.join(", ")}.`);
  const dates = new DateReader(options.dates, options.notice);
  for (const row of head.flat()) dates.learn(cellAt(row, columns.date));

  const balls = new BallByBall();
  for await (const rows of batches) {
    const games: GameResult[] = [];
    for (const row of rows.filter((row) => !isFurniture(row, header))) {
      const date = cellAt(row, columns.date);
      const name =
        columns.name
          .map((column) => cellAt(row, column))
          .join(" ")
          .trim() || null;
      const who = { line: row.line, name, date: date ? dates.read(date, row.line) : null };
      const rules = (cellAt(row, columns.rules).toLowerCase() as Rules) || options.rules;
      if (layout.kind !== "pins") {
        games.push(
          onLine(row.line, () => {
            for (const column of columns.name) checkNotAnError(cellAt(row, column));
            return { ...who, ...read(row, header, layout, cellAt(row, columns.total), { ...options, rules }) };
          }),
        );
        continue;
      }
      const place = { rules, game: cellAt(row, columns.gameNumber), frame: Number(cellAt(row, columns.frame)) };
      const cells = layout.columns.map((column) => cellAt(row, column));
      for (const cell of cells.length > 1 ? cells.filter(Boolean) : cells) balls.add(who, cell, place);
    }
    yield layout.kind === "pins" ? balls.take() : games;
  }
  yield balls.take(true);
}

const cellAt = ({ cells }: Row, column: number | undefined): string => cells[column ?? -1] ?? "";

/** The header again, or the rule under a Markdown header. */
const isFurniture = ({ cells }: Row, header: Row): boolean =>
  cells.every((cell, column) => cell === header.cells[column]) ||
  (cells.length > 2 && cells.every((cell) => /^(?::?---+:?)?$/.test(cell)) && cells.filter(Boolean).length > 1);

type GameLayout = Exclude<Layout, { kind: "pins" }>;

/** Under a lone heading such as "Games", a line may have a name in front, as in a file with no header. */
function read(
  row: Row,
  header: Row,
  layout: GameLayout,
  recorded: string,
  options: GameFileOptions,
): { game: Game; name?: string | null } {
  if (header.cells.length > 1) return { game: checkedGame(row, header, layout, recorded, options) };
  checkUnmangled(cellAt(row, 0));
  const { name, text } = splitName(row.cells.join(","), options.rules === "five-pin");
  return { name, game: checkedGame({ ...row, cells: [text] }, header, layout, recorded, options) };
}

function checkedGame(row: Row, header: Row, layout: GameLayout, recorded: string, options: GameFileOptions): Game {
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

function gameIn(row: Row, header: Row, layout: GameLayout, total: number | undefined, options: GameFileOptions): Game {
  const width =
    Math.max(header.cells.findLastIndex(Boolean), ...(layout.kind === "frames" ? layout.columns.flat() : [])) + 1;
  const spilled = row.cells.slice(width, row.cells.findLastIndex(Boolean) + 1);
  const cell = (column: number): string => {
    checkUnmangled(cellAt(row, column));
    return cellAt(row, column);
  };
  // Counts typed without quotes spill over the last column, and there they can only be the game.
  if (spilled.length > 0 && !(layout.kind === "game" && layout.column === width - 1)) {
    throw new FileError(
      "bad-row",
      `this row has more cells than the header's ${width}. Put a cell that holds the separator in quotes`,
    );
  }
  if (layout.kind === "balls") return gameFromBallCells(layout.columns.map(cell), options, total);
  if (layout.kind === "frames") {
    const frames = layout.columns.map((columns) => columns.map(cell));
    return frames[0]?.length === 1
      ? gameFromFrameCells(
          frames.map((cells) => cells.join(" ").trim()),
          options,
        )
      : gameFromBalls(frames, options);
  }
  const text = [cell(layout.column), ...spilled].join(",");
  checkNotATotal(text);
  if (total === undefined) checkUnrounded(text);
  return parseGame(text, options);
}
