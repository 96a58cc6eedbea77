import type { Command } from "commander";
import { BowlingError, parseGame, type ReadOptions, scoreSheet } from "../../bowling/index.ts";
import { gameOperand, notationOption, rulesOption } from "../options.ts";
import { drawGameError } from "../terminal/game-error.ts";
import { drawSheet } from "../terminal/score-sheet.ts";
import { paintFor } from "../terminal/text.ts";

interface Options extends ReadOptions {
  readonly json?: boolean;
}

export function addScore(program: Command): void {
  const command: Command = program
    .command("score")
    .description("draw a game's score sheet")
    .argument("[game...]", 'the game, such as "X 7/ 9-"')
    .usage("[options] <game>")
    .addOption(notationOption())
    .addOption(rulesOption())
    .option("--json", "print a line of JSON")
    .allowUnknownOption()
    .action((_operands: string[], options: Options) => {
      scoreOne(gameOperand(command) ?? command.error("error: give a game"), options);
    });
}

function scoreOne(game: string, options: Options): void {
  try {
    const sheet = scoreSheet(parseGame(game, options));
    console.log(options.json ? JSON.stringify({ name: null, ...sheet }) : drawSheet(sheet, paintFor(process.stdout)));
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    const { code, message, frame, ball, index } = error;
    if (options.json) console.log(JSON.stringify({ error: { code, message, frame, ball, index } }));
    else console.error(drawGameError(error, game, paintFor(process.stderr)));
    process.exitCode = 1;
  }
}
