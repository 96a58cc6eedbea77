import { type Command, InvalidArgumentError, Option } from "commander";
import { BowlingError } from "../../bowling/errors.ts";
import { parseGame } from "../../bowling/notation/parse.ts";
import { scoreSheet } from "../../bowling/sheet.ts";
import type { FileFlags } from "../games/file-flags.ts";
import { bakerLines, type ScoreFlags, sheetJson } from "../games/shown.ts";
import { gameOperand, withGameFileOptions } from "../options.ts";
import { drawGameError } from "../terminal/game-error.ts";
import { drawSheet } from "../terminal/score-sheet.ts";
import { paintFor } from "../terminal/text.ts";

type Options = FileFlags & ScoreFlags & { readonly file?: string };

export function addScore(program: Command): void {
  const command: Command = program
    .command("score")
    .description("draw the score sheet of a game, or of each game in a file")
    .argument("[game...]", 'the game, such as "X 7/ 9-"')
    .usage("[options] <game> | --file <path>")
    .option("--file <path>", "a text, CSV, xlsx or PDF file of games, or - for standard input");
  withGameFileOptions(command)
    .option("--baker <names>", "a team that shares the game, in order, separated by commas", parseLineup)
    .option("--json", "print a line of JSON for each game")
    .addOption(new Option("--csv", "print a table for a spreadsheet").conflicts("json"))
    .allowUnknownOption()
    .action(async (_operands: string[], options: Options) => {
      const game = gameOperand(command);
      if (game !== undefined && options.file === undefined) return scoreOne(game, options);
      if (game !== undefined || options.file === undefined) command.error("error: give either a game or --file");
      const { scoreFile } = await import("../games/score-file.ts");
      return scoreFile(options.file, options);
    });
}

function parseLineup(text: string): string[] {
  const names = text.split(",").map((name) => name.trim());
  if (names.includes("") || names.length > 10)
    throw new InvalidArgumentError("Give 1 to 10 names, such as Ann,Ben,Cy.");
  return names;
}

async function scoreOne(text: string, options: Options): Promise<void> {
  try {
    const game = parseGame(text, options);
    const sheet = scoreSheet(game);
    if (options.csv) {
      const { gamesCsvHeader, gamesAsCsv } = await import("../../files/games/write.ts");
      process.stdout.write(gamesCsvHeader() + gamesAsCsv([{ name: null, date: null, game }]));
    } else if (options.json) console.log(sheetJson({ name: null }, game, options));
    else console.log([drawSheet(sheet, paintFor(process.stdout)), ...bakerLines(sheet, options)].join("\n"));
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    const { code, message, frame, ball, index } = error;
    if (options.json) console.log(JSON.stringify({ error: { code, message, frame, ball, index } }));
    else console.error(drawGameError(error, text, paintFor(process.stderr)));
    process.exitCode = 1;
  }
}
