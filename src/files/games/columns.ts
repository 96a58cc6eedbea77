import { FileError } from "../errors.ts";
import { headerKey, type Row } from "../table.ts";

/** Where a table keeps its games. */
export type Layout =
  | { readonly kind: "game" | "pins"; readonly column: number }
  /** For each frame, the column of the frame or the columns of its balls. */
  | { readonly kind: "frames"; readonly columns: readonly (readonly number[])[] }
  | { readonly kind: "balls"; readonly columns: readonly number[] };

export interface Columns {
  readonly layout: Layout;
  readonly name: number | undefined;
  readonly date: number | undefined;
  readonly total: number | undefined;
  readonly rules: number | undefined;
}

// In each list, an earlier spelling is preferred where a file has several.
const NAME = ["bowler", "bowlername", "player", "playername", "name", "fullname"];
const DATE = ["date", "datebowled", "gamedate", "played", "day"];
const TOTAL = ["total", "totalscore", "finalscore", "recordedtotal", "score", "final", "totalpins", "pins"];
const GAME = ["notation", "marks", "frames", "rolls", "balls", "throws", "scoresheet", "sheet", "game", "games"];
const PINS = ["pinsknockeddown", "pinsdown", "pinfall", "pins", "count", "roll", "ball"];

const FRAME_AND_BALL = /^(?:frame|fr|f)?(\d\d?)(?:(?:ball|roll|throw|shot|b|r|t)(\d)|([abc]))$/;
const FRAME = /^(?:frame|fr|f)(\d\d?)$|^(\d\d?)(?:st|nd|rd|th)(?:frame)?$/;
const BALL = /^(?:ball|roll|throw|shot|b|r)(\d\d?)$/;
const FILL = /^(?:fill|bonus|extra)(?:balls?|rolls?)?\d?$/;

/** A row of bare numbers is a header only if it counts from 1, which no game does. */
export function isGameHeader(cells: readonly string[]): boolean {
  const keys = cells.map(headerKey);
  return (
    numberedLayout(keys) !== undefined ||
    (namedLayout(keys) !== undefined && cells.every((cell) => !/^[\d\sXx/-]+$/.test(cell)))
  );
}

export function gameColumns({ cells, line }: Row): Columns {
  const keys = cells.map(headerKey);
  const layout = (numberedLayout(keys) ?? namedLayout(keys)) as Layout;
  const total = layout.kind === "pins" ? undefined : columnOf(keys, TOTAL);
  const columns = {
    layout,
    name: columnOf(keys, NAME),
    date: columnOf(keys, DATE),
    total,
    rules: columnOf(keys, ["rules"]),
  };
  const used = [columns.name, columns.date, total, ...("column" in layout ? [layout.column] : layout.columns.flat())];
  const twice = used.find(
    (column) => column !== undefined && keys.indexOf(keys[column] ?? "") !== keys.lastIndexOf(keys[column] ?? ""),
  );
  if (twice !== undefined) throw new FileError("bad-header", `two columns are headed "${cells[twice]}"`, line);
  return columns;
}

function columnOf(keys: readonly string[], spellings: readonly string[]): number | undefined {
  return spellings.map((spelling) => keys.indexOf(spelling)).find((column) => column >= 0);
}

function namedLayout(keys: readonly string[]): Layout | undefined {
  const [game, pins] = [columnOf(keys, GAME), columnOf(keys, PINS)];
  // Beside a column of frame numbers, "game" is a number too, and each row is a ball.
  if (pins !== undefined && (game === undefined || keys.includes("frame"))) return { kind: "pins", column: pins };
  return game === undefined ? undefined : { kind: "game", column: game };
}

function numberedLayout(keys: readonly string[]): Layout | undefined {
  const fill = keys.flatMap((key, column) => (FILL.test(key) ? column : []));
  const withFill = (frames: number[][]): Layout => ({
    kind: "frames",
    columns: [...frames.slice(0, 9), [...frames.slice(9).flat(), ...fill]],
  });
  const byFrameAndBall = numbered(keys, FRAME_AND_BALL);
  if (byFrameAndBall.length >= 10) return withFill(byFrameAndBall);
  const bare = numbered(keys, /^(\d\d?)$/);
  const frames = [numbered(keys, FRAME), bare].find(({ length }) => length >= 10 && length <= 12);
  if (frames) return withFill(frames);
  const balls = [numbered(keys, BALL), bare].find(({ length }) => length >= 10);
  return balls && { kind: "balls", columns: [...balls.flat(), ...fill] };
}

/** The columns whose headers have each number, from 1 up to the first that none has. */
function numbered(keys: readonly string[], pattern: RegExp): number[][] {
  const matches = keys.map((key) => pattern.exec(key)?.slice(1).filter(Boolean) ?? []);
  const groups: number[][] = [];
  for (;;) {
    const columns = matches.flatMap(([number], column) => (Number(number) === groups.length + 1 ? column : []));
    if (columns.length === 0) return groups;
    groups.push(columns.sort((a, b) => (matches[a]?.[1] ?? "").localeCompare(matches[b]?.[1] ?? "")));
  }
}
