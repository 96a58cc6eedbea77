import type { Game, Rules } from "../../bowling/index.ts";
import { disciplineOf, FRAMES } from "../../bowling/rules.ts";
import { FileError } from "../errors.ts";
import { checkUnmangled } from "../mangled.ts";
import { nameKey } from "../names.ts";
import type { Row } from "../table.ts";
import { gameFromFrameCells, gameFromGroupedCells, isMiss, isStrike } from "./cells.ts";
import { type GameTable, type Layout, lineupOf, type RowReader } from "./layout.ts";
import { withLeaves } from "./leaves.ts";
import { type GameResult, onLine, type Particulars } from "./record.ts";
import { isMissing, numberIn } from "./totals.ts";

/** Some files give the tenth frame's later racks as frames 11 and 12, and fill them with zeros if none was earned. */
const LAST_RACK = FRAMES + 2;

interface OpenGame {
  readonly key: string;
  readonly particulars: Particulars;
  readonly rules: Rules | undefined;
  readonly rows: Row[];
  error?: FileError;
  isClosed: boolean;
}

/** A ball's cell, and that of the pins it left. */
interface BallCells {
  readonly count: string;
  readonly standing: string;
}

/** A frame a row, with a cell for each ball or one for its marks. Players may interleave. */
export const frameRows: Layout = (table) => new FrameRows(table);

class FrameRows implements RowReader {
  readonly #table: GameTable;
  /** In the order of their first rows. */
  readonly #waiting: OpenGame[] = [];
  readonly #open = new Map<string, OpenGame>();
  readonly #inTenth = new Set<OpenGame>();

  constructor(table: GameTable) {
    this.#table = table;
  }

  read(row: Row, particulars: Particulars, rules: Rules | undefined): GameResult[] {
    const { columns } = this.#table;
    const { name, date, baker } = particulars;
    const cell = columns.cell(row, "frame");
    const frame = numberIn(cell);
    const whose = baker ? columns.cell(row, "team") : nameKey(name ?? "");
    const key = JSON.stringify([whose, !baker, date, columns.cell(row, "game")]);
    if (frame === 1) {
      const previous = this.#open.get(key);
      if (previous) this.#close(previous);
      for (const over of this.#inTenth) this.#close(over);
    }

    const game = this.#open.get(key) ?? this.#begin({ key, particulars, rules, rows: [], isClosed: false });
    const due = game.rows.length + 1;
    if (frame === due && frame <= LAST_RACK) game.rows.push(row);
    else game.error ??= new FileError("bad-row", `this is frame "${cell}", but frame ${due} is due`, row.line);
    if (game.rows.length === FRAMES) this.#inTenth.add(game);

    const firstOpen = this.#waiting.findIndex(({ isClosed }) => !isClosed);
    return this.#waiting.splice(0, firstOpen).map((closed) => this.#resultOf(closed));
  }

  finish(): GameResult[] {
    return this.#waiting.map((game) => this.#resultOf(game));
  }

  #begin(game: OpenGame): OpenGame {
    this.#waiting.push(game);
    this.#open.set(game.key, game);
    return game;
  }

  #close(game: OpenGame): void {
    game.isClosed = true;
    this.#open.delete(game.key);
    this.#inTenth.delete(game);
  }

  #resultOf({ particulars, rules, rows, error }: OpenGame): GameResult {
    if (error) return error;
    const { columns } = this.#table;
    const lineup = particulars.baker && lineupOf(rows.slice(0, FRAMES).map((row) => columns.cell(row, "bowler")));
    const team = lineup && { baker: lineup, name: columns.cell(rows[0] as Row, "team") || lineup.join(", ") };
    return onLine(particulars.line, () => ({ ...particulars, ...team, game: this.#gameIn(rows, rules) }));
  }

  #gameIn(rows: readonly Row[], rules: Rules | undefined): Game {
    const { columns } = this.#table;
    const cellOf = (row: Row, role: string): string => {
      const cell = columns.cell(row, role);
      const count = role === "marks" ? undefined : numberIn(cell);
      if (count !== undefined) return String(count);
      checkUnmangled(cell);
      return isMissing(cell) ? "" : cell;
    };
    if (columns.has("marks")) {
      const marks = rows.map((row) => cellOf(row, "marks"));
      const tenth = marks.slice(FRAMES - 1).join(" ");
      return gameFromFrameCells([...marks.slice(0, FRAMES - 1), tenth.trim()], { rules });
    }
    const racks = rows.map((row) =>
      [1, 2, 3].map((ball) => ({ count: cellOf(row, `ball${ball}`), standing: columns.cell(row, `leave${ball}`) })),
    );
    const frames =
      rows.length > FRAMES ? [...racks.slice(0, FRAMES - 1), tenthOf(racks.slice(FRAMES - 1), rules)] : racks;
    const counts = frames.map((balls) => balls.map(({ count }) => count));
    const game = gameFromGroupedCells(counts, { rules });
    if (!columns.has("leave#")) return game;
    return withLeaves(game, (frame, ball) => frames[frame - 1]?.[ball - 1] as BallCells);
  }
}

/** The tenth frame's balls, from its racks and without their padding. */
function tenthOf(racks: readonly (readonly BallCells[])[], rules: Rules = "tenpin"): BallCells[] {
  const discipline = disciplineOf(rules);
  const balls = racks.flatMap((rack) => {
    const filled = rack.filter(({ count }) => count !== "");
    const [first = "", second = "", third] = filled.map(({ count }) => count);
    const isPaddedStrike = isStrike(discipline, first) && isMiss(second) && third === undefined;
    return isPaddedStrike ? filled.slice(0, 1) : filled;
  });
  return balls.slice(3).every(({ count }) => isMiss(count)) ? balls.slice(0, 3) : balls;
}
