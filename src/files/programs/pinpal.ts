import { gameFromFrames } from "../../bowling/frames.ts";
import { type BallInput, type Game, scoreSheet } from "../../bowling/index.ts";
import { pinNumbers } from "../../bowling/pins.ts";
import { FRAMES } from "../../bowling/rules.ts";
import { wholeOf } from "../bytes.ts";
import { dayStartingAt } from "../dates.ts";
import { FileError } from "../errors.ts";
import { type GameFileOptions, type GameResult, onLine, type Total } from "../games/record.ts";
import { totalOf } from "../games/totals.ts";
import type { BackupProgram } from "./program.ts";

const MAX_MIB = 64;
const GAMES_PER_BATCH = 500;
const SQLITE = "SQLite format 3\0";
const [BOWLED, SECOND_BALL, PINS_NOTED] = [1, 2, 64];
const TEN_PINS = 0x3ff;

export const PINPAL_TABLES: readonly string[] = ["week", "game", "frame"];

/** One rack. Numbers 10 and 11 are the tenth frame's later ones. */
type Rack = [number: number, flags: number, pins: number, scores: number];

interface StoredGame {
  readonly date: number | null;
  readonly score: number | null;
  /** 10 when the game is finished. */
  readonly frame: number | null;
  /** A list of `Rack`, as JSON. */
  readonly racks: string;
}

/** A PinPal backup is a SQLite database. From iOS it has a property list in front. It names no bowler. */
export const pinPal: BackupProgram = {
  start: /^(?:SQLite format 3|<\?xml[^>]*>\s*<(?:!DOCTYPE )?plist|.{0,16}<\?xml[^>]*>\s*<!DOCTYPE plist)/s,

  async *read(bytes, options) {
    const file = await wholeOf(bytes, MAX_MIB, "A PinPal backup");
    const start = file.indexOf(SQLITE);
    const games = start >= 0 && (await options.withDatabase?.(file.subarray(start), storedGames));
    if (!games)
      throw new FileError("unreadable-file", "This is a database or a property list, but not a PinPal backup.");
    for (let first = 0; first < games.length; first += GAMES_PER_BATCH) {
      const batch = games.slice(first, first + GAMES_PER_BATCH);
      yield batch.flatMap((game, index) => resultOf(game, first + index + 1, options));
    }
  },
};

function storedGames(query: <Row>(sql: string) => Row[]): StoredGame[] | undefined {
  const tables = query<{ name: string }>("SELECT lower(name) AS name FROM sqlite_schema WHERE type = 'table'");
  if (!PINPAL_TABLES.every((table) => tables.some(({ name }) => name === table))) return undefined;
  const key = query("SELECT 1 FROM pragma_table_info('game') WHERE name = '_id'").length > 0 ? "_id" : "pk";
  return query<StoredGame>(
    `SELECT CAST(week.date AS REAL) AS date, CAST(game.score AS INTEGER) AS score, game.frame, coalesce(racks, '[]') AS racks
     FROM game
     LEFT JOIN week ON week.${key} = game.weekFk
     LEFT JOIN (SELECT gameFk, json_group_array(json_array(frameNum, flags, pins, scores)) AS racks
                FROM frame GROUP BY gameFk) ON gameFk = game.${key}
     ORDER BY week.date, game.${key}`,
  );
}

/** The games are numbered in place of lines. One that was never begun is left out. */
function resultOf(stored: StoredGame, line: number, options: GameFileOptions): GameResult[] {
  const racks = (JSON.parse(stored.racks) as Rack[]).filter(([, flags]) => flags & BOWLED).sort(([a], [b]) => a - b);
  if (racks.length === 0 && !stored.score) return [];
  const date = stored.date ? dayStartingAt(stored.date < 1e10 ? stored.date * 1000 : stored.date) : null;
  return [onLine(line, () => ({ line, name: null, date, game: gameOf(stored, racks, line, options) }))];
}

/** How PinPal keeps a foul is not known, so where the balls do not make its total, the total stands alone. */
function gameOf({ score, frame }: StoredGame, racks: Rack[], line: number, options: GameFileOptions): Game | Total {
  const { rules = "tenpin", notice } = options;
  if (racks.length === 0) return totalOf(score as number, rules);
  const frames: BallInput[][] = Array.from({ length: FRAMES }, () => []);
  for (const rack of racks) frames[Math.min(rack[0], FRAMES - 1)]?.push(...ballsOf(rack));
  if (score === null || Number(frame) < FRAMES) return gameFromFrames(rules, frames);
  const game = onLine(line, () => gameFromFrames(rules, frames));
  if (!(game instanceof FileError) && scoreSheet(game).total === score) return game;
  notice(`Game ${line}: its balls do not make its total of ${score}, so only the total is read.`);
  return totalOf(score, rules);
}

function ballsOf([, flags, pins, scores]: Rack): BallInput[] {
  const standing = [pins & TEN_PINS, (pins >> 10) & TEN_PINS].map((set) => ({ standing: pinNumbers(set) }));
  const counts = [scores & 15, (scores >> 4) - (scores & 15)];
  return (flags & PINS_NOTED ? standing : counts).slice(0, flags & SECOND_BALL ? 2 : 1);
}
