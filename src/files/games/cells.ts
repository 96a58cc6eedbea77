import { gameFromFrames } from "../../bowling/frames.ts";
import {
  type BallInput,
  BowlingError,
  type Game,
  type GameOptions,
  parseGame,
  scoreSheet,
} from "../../bowling/index.ts";
import { type Discipline, disciplineOf, FRAMES } from "../../bowling/rules.ts";
import { FileError } from "../errors.ts";
import { countIn } from "./balls.ts";

const withoutTrailingBlanks = (cells: readonly string[]): string[] => cells.slice(0, cells.findLastIndex(Boolean) + 1);
export const isMiss = (cell: string): boolean => /^(?:0(?:\.0)?|[-–—_])?$/.test(cell);

/** A game with a cell for each frame, such as `X`, `7/`, `72`, `7,2` or `7 / 2`. */
export function gameFromFrameCells(cells: readonly string[], options: GameOptions): Game {
  const separator = hasSlashesBetweenCounts(cells) ? /[\s/]+/ : /[\s,;]+/;
  const frames = cells.map((cell) => cell.split(separator).filter(Boolean));
  const areAllTens = cells.every((cell) => /^(?:10\b.*)?$/.test(cell));
  if (areBallsApart(frames) || areAllTens) return gameFromGroupedCells(frames, options);

  const ten = cells.indexOf("10");
  const showsStrikes = cells.some((cell) => /x/i.test(cell));
  if (ten >= 0 && disciplineOf(options.rules ?? "tenpin").leaves === "splits" && !showsStrikes) {
    const reason = `frame ${ten + 1} is "10", which could be a strike, or a 1 and a miss`;
    throw new FileError("ambiguous-cell", `${reason}. Write X or 1-`);
  }
  return fromMarks(cells, options);
}

/** Only the tenth frame can have a ball after a spare, so a slash between two counts before it parts them. */
function hasSlashesBetweenCounts(cells: readonly string[]): boolean {
  const isTwoCounts = (cell: string): boolean => /^\d\d? ?\/ ?\d\d?$/.test(cell);
  const isOnlyCounts = (cell: string): boolean => /^(?:\d\d?(?: ?\/ ?\d\d?)*)?$/.test(cell);
  return cells.slice(0, FRAMES - 1).some(isTwoCounts) && cells.every(isOnlyCounts);
}

/** Whether the frames' cells set their balls apart, as in `7,2`, and never join them, as in `72`. */
function areBallsApart(frames: readonly (readonly string[])[]): boolean {
  const isTwoMarks = (part: string): boolean => /^(?:[2-9].|.[-/X]|[-X].)/i.test(part);
  const someAreApart = frames.slice(0, FRAMES - 1).some((parts) => parts.length > 1);
  return someAreApart && !frames.flat().some(isTwoMarks);
}

/** A game with a cell for each ball, grouped by frame. A strike's spare cell may be empty, 0 or a dash. */
export function gameFromGroupedCells(frames: readonly (readonly string[])[], options: GameOptions): Game {
  const { rules = "tenpin" } = options;
  const discipline = disciplineOf(rules);
  const balls = frames.map((cells, index) => withoutPadding(discipline, cells, index + 1));
  for (const [index, cells] of balls.entries()) {
    if (!cells.includes("")) continue;
    const place = { frame: index + 1, ball: cells.indexOf("") + 1 };
    throw new BowlingError("missing-ball", "this ball is missing", place);
  }

  const counts = balls.map((cells) => cells.map(countIn));
  if (!counts.flat().includes(undefined)) return gameFromFrames(rules, counts as BallInput[][]);
  const marks = balls.map((cells) => (discipline.rack.worth === 10 ? cells.map(markOfTen) : cells).join(" "));
  return fromMarks(marks, options);
}

export const isStrike = ({ strikeAt }: Discipline, cell: string): boolean =>
  /^x$/i.test(cell) || Number(cell) >= strikeAt;

/** Of a frame's cells, those that stand for balls. */
function withoutPadding(discipline: Discipline, cells: readonly string[], frame: number): string[] {
  const { rack, bonus, ballsPerFrame } = discipline;
  const [first = "", second = "", ...more] = cells;
  const mayHaveFill = frame === FRAMES && bonus === "next-balls";
  if (mayHaveFill) {
    const isOpen = !isStrike(discipline, first) && Number(first) + Number(second) < rack.worth;
    if (isOpen && ballsPerFrame === 2 && more.every(isMiss)) return withoutTrailingBlanks([first, second]);
  } else {
    if (first === "" && isStrike(discipline, second)) return withoutTrailingBlanks([second, ...more]);
    if (isStrike(discipline, first) && [second, ...more].every(isMiss)) return [first];
  }
  return withoutTrailingBlanks(cells);
}

/** Among marks, a count of 10 would read as a 1 and a miss. Any other cell stays as it is. */
function markOfTen(cell: string, ball: number, frame: readonly string[]): string {
  if (Number(cell) < 10 || !/^\d+$/.test(cell)) return cell;
  if (Number(cell) > 10) throw new FileError("bad-cell", `"${cell}" is more pins than a ball can have`);
  const followsMiss = ball > 0 && /^[-0f]$/i.test(frame[ball - 1] as string);
  return followsMiss ? "/" : "X";
}

/**
 * A game with its balls in numbered cells. Some files give each frame its own cells and pad after a strike,
 * and others go straight on, so both are tried.
 */
export function gameFromBallCells(cells: readonly string[], options: GameOptions, total: number | undefined): Game {
  const { ballsPerFrame } = disciplineOf(options.rules ?? "tenpin");
  const byFrame = Array.from({ length: FRAMES }, (_, frame) =>
    cells.slice(frame * ballsPerFrame, frame === FRAMES - 1 ? undefined : (frame + 1) * ballsPerFrame),
  );
  const bowled = withoutTrailingBlanks(cells);
  const straightOn = (): Game =>
    parseGame(bowled.map((cell) => (/^\d+\.0$/.test(cell) ? cell.slice(0, -2) : cell)).join(","), options);
  const frameByFrame = (): Game => gameFromGroupedCells(byFrame, options);
  const readings = bowled.includes("") ? [frameByFrame] : [straightOn, frameByFrame];
  const attempts = readings.map(attempt);

  const legal = attempts.flatMap((game) => (game instanceof Error ? [] : { game, ...scoreSheet(game) }));
  const finished = legal.filter(({ complete }) => complete);
  const asRecorded = finished.filter((sheet) => sheet.total === total);
  const [first, second] = [asRecorded, finished].find(({ length }) => length > 0) ?? legal;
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
