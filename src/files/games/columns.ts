import { FileError } from "../errors.ts";
import { headerKey, type Row } from "../table.ts";

/** Where a table keeps its games. */
export type Layout =
  | { readonly kind: "game"; readonly column: number }
  /** A row is one ball, or one frame's balls. */
  | { readonly kind: "pins"; readonly columns: readonly number[] }
  /** For each frame, the column of the frame or the columns of its balls. */
  | { readonly kind: "frames"; readonly columns: readonly (readonly number[])[] }
  | { readonly kind: "balls"; readonly columns: readonly number[] };

export interface Columns
  extends Readonly<Record<"date" | "total" | "rules" | "frame" | "gameNumber", number | undefined>> {
  readonly layout: Layout;
  /** One column, or a first and a last name. */
  readonly name: readonly number[];
  readonly ignored: readonly string[];
}

// In each list, an earlier spelling is preferred where a file has several.
const NAME = [
  "bowler",
  "bowlername",
  "bowlersname",
  "player",
  "playername",
  "name",
  "fullname",
  "bowlers",
  "players",
  "names",
];
const NAME_PARTS = [
  ["firstname", "first"],
  ["lastname", "surname", "last"],
];
const DATE = ["date", "datebowled", "gamedate", "played", "day"];
const SCRATCH = ["scratch", "scratchscore", "scratchtotal", "score"];
const TOTAL = [
  "total",
  "totalscore",
  "gametotal",
  "finalscore",
  "recordedtotal",
  ...SCRATCH,
  "final",
  "totalpins",
  "pins",
];
const GAME = [
  "notation",
  "marks",
  "frames",
  "rolls",
  "balls",
  "throws",
  "scoresheet",
  "scorecard",
  "sheet",
  "game",
  "games",
  "line",
  "result",
];
const PINS = [
  "pinsknockeddown",
  "knockeddown",
  "pinsdown",
  "pinfall",
  "pins",
  "count",
  "score",
  "result",
  "roll",
  "ball",
];

const FRAME_AND_BALL = /^(?:frame|fr|f)?(\d\d?)(?:(?:ball|roll|throw|shot|b|r|t)(\d)|([abc]))$/;
const FRAME = /^(?:frame|fr|f)(\d\d?)$|^(\d\d?)(?:st|nd|rd|th)(?:frame)?$/;
const BALL = /^(?:ball|roll|throw|shot|b|r)(\d\d?)$/;
const FILL = /^(?:fill|bonus|extra)(?:balls?|rolls?)?\d?$/;

/** A row of bare numbers is a header only if it counts from 1, which no game does. */
export function isGameHeader(cells: readonly string[]): boolean {
  const keys = cells.map(headerKey);
  if (numberedLayout(keys)) return true;
  if (cells.some((cell) => /^[\d\sXx/-]+$/.test(cell))) return false;
  const has = (spellings: readonly string[]): boolean => columnOf(keys, spellings) !== undefined;
  return cells.length === 1
    ? has(["game", "games", "pins", "rolls", "frames"])
    : has(GAME) || has(PINS) || (has(NAME) && has(["frame", "game1", "total"]));
}

/** A header alone can mislead, since "Game" is as often a game's number, so the first rows have their say. */
export function gameColumns({ cells, line }: Row, sample: readonly Row[]): Columns {
  const keys = cells.map(headerKey);
  const layout = numberedLayout(keys) ?? namedLayout(keys, sample);
  if (!layout)
    throw new FileError(
      "bad-header",
      "no column holds balls. Totals alone cannot be scored; head a column of whole games Game, or one of single balls Pins",
      line,
    );
  const held = "column" in layout ? [layout.column] : layout.columns.flat();
  const other = (spellings: readonly string[]): number | undefined =>
    columnOf(
      keys.map((key, column) => (held.includes(column) ? "" : key)),
      spellings,
    );
  const fullName = other(NAME);
  const name = fullName === undefined ? NAME_PARTS.flatMap((part) => other(part) ?? []) : [fullName];
  const found = {
    date: other(DATE),
    total:
      layout.kind === "pins" ? undefined : other(other(["handicap", "hcp", "hdcp"]) === undefined ? TOTAL : SCRATCH),
    rules: other(["rules", "discipline"]),
    frame: other(["frame", "frameno", "framenumber"]),
    gameNumber: other(["game", "gameno", "gamenumber"]),
  };
  const used = [...name, ...held, ...Object.values(found)];
  const twice = keys.find((key, column) => key !== "" && used.includes(column) && keys.lastIndexOf(key) !== column);
  if (twice) throw new FileError("bad-header", `two columns are headed "${cells[keys.indexOf(twice)]}"`, line);
  return { layout, name, ...found, ignored: cells.filter((cell, column) => cell !== "" && !used.includes(column)) };
}

function columnOf(
  keys: readonly string[],
  spellings: readonly string[],
  fits: (column: number) => boolean = () => true,
): number | undefined {
  return spellings.map((spelling) => keys.indexOf(spelling)).find((column) => column >= 0 && fits(column));
}

function namedLayout(keys: readonly string[], sample: readonly Row[]): Layout | undefined {
  const share = (pattern: RegExp, column: number): number =>
    sample.filter(({ cells }) => pattern.test(cells[column] ?? "")).length / Math.max(1, sample.length);
  const holdsGames = (column: number): boolean => share(/^(?:\d|[1-4]\d\d)$/, column) <= 0.5;
  const game = keys.includes("frame") ? undefined : columnOf(keys, GAME, holdsGames);
  if (game !== undefined) return { kind: "game", column: game };
  const frameBalls = numbered(keys, BALL).flat();
  if (keys.includes("frame") && frameBalls.length > 0) return { kind: "pins", columns: frameBalls };
  const pins = columnOf(keys, PINS, (column) => share(/^(?:\d|1[0-5]|[FX/-])(?:\.0)?$/i, column) > 0.5);
  return pins === undefined ? undefined : { kind: "pins", columns: [pins] };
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
  if (frames) return withFill(frames.map((columns) => withMergedCells(keys, columns)));
  const balls = [numbered(keys, BALL), bare].find(({ length }) => length >= 10);
  return balls && { kind: "balls", columns: [...balls.flat(), ...fill] };
}

/** A heading that was merged over a frame's cells is saved in the first of them, and the others are left blank. */
function withMergedCells(keys: readonly string[], columns: number[]): number[] {
  const [first = 0] = columns;
  const merged = [1, 2].filter(
    (step) => keys.slice(first + 1, first + step + 1).every((key) => key === "") && first + step < keys.length,
  );
  return [...columns, ...merged.map((step) => first + step)];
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
