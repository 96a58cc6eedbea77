import { scoreSheet } from "../../bowling/index.ts";
import { FileError } from "../../files/errors.ts";
import { type GameRecord, type GameResult, hasBalls } from "../../files/games/record.ts";
import { gamesAsCsv, gamesCsvHeader } from "../../files/games/write.ts";
import { printable } from "../../reports/writers/text.ts";
import { print, warn } from "../terminal/output.ts";
import { drawSheet } from "../terminal/score-sheet.ts";
import { paintFor } from "../terminal/text.ts";
import { eachBatch } from "./each-batch.ts";
import type { FileFlags } from "./file-flags.ts";
import { bakerLines, type ScoreFlags, sheetJson } from "./shown.ts";

/** Small enough that the text of one step is collected young, which keeps a long run's memory low. */
const GAMES_PER_WRITE = 32;

export async function scoreFile(path: string, flags: FileFlags & ScoreFlags): Promise<void> {
  if (flags.csv) await print(gamesCsvHeader());
  await eachBatch(path, flags, async (results) => {
    for (let start = 0; start < results.length; start += GAMES_PER_WRITE) {
      await print(
        results
          .slice(start, start + GAMES_PER_WRITE)
          .map((result) => shown(result, flags))
          .join(""),
      );
    }
  });
}

function shown(result: GameResult, flags: ScoreFlags): string {
  if (!(result instanceof FileError)) return flags.csv ? gamesAsCsv([result]) : `${shownGame(result, flags)}\n`;
  if (flags.json) return `${JSON.stringify({ error: result })}\n`;
  warn(result.message);
  return "";
}

function shownGame({ line, name, date, game, baker }: GameRecord, flags: ScoreFlags): string {
  const paint = paintFor(process.stdout);
  const heading = (): string => paint("bold", printable([name ?? `Line ${line}`, date].filter(Boolean).join(", ")));
  if (!hasBalls(game)) {
    if (!flags.json) return `${heading()}\nTotal ${game.total}, without its balls\n`;
    const { rules, total } = game;
    return JSON.stringify({
      name,
      date,
      line,
      rules,
      total,
      complete: true,
      maximum: total,
      penalty: 0,
      next: null,
      frames: [],
    });
  }
  const team = { baker: baker ?? flags.baker };
  if (flags.json) return sheetJson({ name, date, line }, game, team);
  const sheet = scoreSheet(game);
  return [heading(), drawSheet(sheet, paint), ...bakerLines(sheet, team), ""].join("\n");
}
