import { gameFromFrames } from "../../bowling/frames.ts";
import {
  type BallInput,
  BowlingError,
  type Game,
  type GameOptions,
  parseGame,
  scoreSheet,
} from "../../bowling/index.ts";
import { disciplineOf, FRAMES } from "../../bowling/rules.ts";
import { FileError } from "../errors.ts";
import { countIn } from "./balls.ts";

const withoutTrailingBlanks = (cells: readonly string[]): string[] => cells.slice(0, cells.findLastIndex(Boolean) + 1);
export const isMiss = (cell: string): boolean => /^(?:0(?:\.0)?|[-–—_])?$/.test(cell);

/** A game with a cell for each frame, such as `X`, `7/`, `72`, `7,2` or `7 / 2`. */
export function gameFromFrameCells(cells: readonly string[], options: GameOptions): Game {
  // Only the tenth frame can have a ball after a spare, so a slash between two counts before it parts them.
  const slashParts =
    cells.slice(0, FRAMES - 1).some((cell) => /^\d\d? ?\/ ?\d\d?$/.test(cell)) &&
    cells.every((cell) => /^(?:\d\d?(?: ?\/ ?\d\d?)*)?$/.test(cell));
  const frames = cells.map((cell) => cell.split(slashParts ? /[\s/]+/ : /[\s,;]+/).filter(Boolean));
  const spelledApart =
    (frames.slice(0, FRAMES - 1).some((balls) => balls.length > 1) &&
      !frames.flat().some((ball) => /^(?:[2-9].|.[-/X]|[-X].)/i.test(ball))) ||
    cells.every((cell) => /^(?:10\b.*)?$/.test(cell));
  if (spelledApart) return gameFromBalls(frames, options);
  if (
    cells.includes("10") &&
    disciplineOf(options.rules ?? "tenpin").leaves === "splits" &&
    !cells.some((cell) => /x/i.test(cell))
  ) {
    throw new FileError(
      "ambiguous-cell",
      `frame ${cells.indexOf("10") + 1} is "10", which could be a strike, or a 1 and a miss. Write X or 1-`,
    );
  }
  return fromMarks(cells, options);
}

/** A game with a cell for each ball, grouped by frame. A strike's spare cell may be empty, 0 or a dash. */
export function gameFromBalls(frames: readonly (readonly string[])[], options: GameOptions): Game {
  const { rules = "tenpin" } = options;
  const { strikeAt, rack, bonus } = disciplineOf(rules);
  const isStrike = (cell = ""): boolean => /^x$/i.test(cell) || Number(cell) >= strikeAt;
  const balls = frames.map((cells, index) => {
    const [first = "", second = "", ...more] = cells;
    const hasFill = index === FRAMES - 1 && bonus === "next-balls";
    if (!hasFill && first === "" && isStrike(second)) return withoutTrailingBlanks([second, ...more]);
    if (!hasFill && isStrike(first) && [second, ...more].every(isMiss)) return [first];
    const open = !isStrike(first) && second !== "/" && Number(first) + Number(second) < rack.worth;
    const padded = hasFill && open && disciplineOf(rules).ballsPerFrame === 2 && more.every(isMiss);
    return withoutTrailingBlanks(padded ? [first, second] : cells);
  });
  const hole = balls.findIndex((cells) => cells.includes(""));
  if (hole >= 0)
    throw new BowlingError("missing-ball", "this ball is missing", {
      frame: hole + 1,
      ball: (balls[hole]?.indexOf("") ?? 0) + 1,
    });

  const counts = balls.map((cells) => cells.map(countIn));
  if (!counts.flat().includes(undefined)) return gameFromFrames(rules, counts as BallInput[][]);
  const mark = (cell: string, ball: number, cells: readonly string[]): string => {
    if (rack.worth !== 10 || Number(cell) < 10 || !/^\d+$/.test(cell)) return cell;
    if (Number(cell) > 10) throw new FileError("bad-cell", `"${cell}" is more pins than a ball can have`);
    return ball > 0 && /^[-0f]$/i.test(cells[ball - 1] ?? "") ? "/" : "X";
  };
  return fromMarks(
    balls.map((cells) => cells.map(mark).join(" ")),
    options,
  );
}

/**
 * A game with its balls in numbered cells. Some files give each frame its own cells and pad after a strike,
 * and others go straight on, so both are tried.
 */
export function gameFromBallCells(cells: readonly string[], options: GameOptions, total: number | undefined): Game {
  const { ballsPerFrame } = disciplineOf(options.rules ?? "tenpin");
  const slots = Array.from({ length: FRAMES }, (_, frame) =>
    cells.slice(frame * ballsPerFrame, frame === FRAMES - 1 ? undefined : (frame + 1) * ballsPerFrame),
  );
  const bowled = withoutTrailingBlanks(cells);
  const straightOn = (): Game =>
    parseGame(bowled.map((cell) => (/^\d+\.0$/.test(cell) ? cell.slice(0, -2) : cell)).join(","), options);
  const attempts = [...(bowled.includes("") ? [] : [straightOn]), () => gameFromBalls(slots, options)].map(attempt);
  const sheets = attempts.flatMap((game) => (game instanceof Error ? [] : { game, ...scoreSheet(game) }));
  const [first, second] =
    [
      sheets.filter((sheet) => sheet.complete && sheet.total === total),
      sheets.filter(({ complete }) => complete),
      sheets,
    ].find(({ length }) => length > 0) ?? [];
  if (!first) throw attempts[0];
  if (!second || first.game.balls.length === second.game.balls.length) return first.game;
  throw new FileError(
    "ambiguous-cell",
    `this is ${first.total} if a 0 after a strike is a ball, and ${second.total} if it is padding. Leave padding empty`,
  );
}

function attempt(read: () => Game): Game | Error {
  try {
    return read();
  } catch (error) {
    if (error instanceof BowlingError || error instanceof FileError) return error;
    throw error;
  }
}

const fromMarks = (frames: readonly string[], { rules }: GameOptions): Game =>
  parseGame(`|${frames.join("|")}`, { rules, notation: "sheet" });
