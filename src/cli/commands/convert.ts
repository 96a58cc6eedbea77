import { type Command, Option } from "commander";
import { BowlingError } from "../../bowling/errors.ts";
import { formatGame } from "../../bowling/notation/format.ts";
import { NOTATIONS, type Notation } from "../../bowling/notation/notations.ts";
import { parseGame, type ReadOptions } from "../../bowling/notation/parse.ts";
import { gameOperand, notationOption, rulesOption } from "../options.ts";
import { drawGameError } from "../terminal/game-error.ts";
import { paintFor } from "../terminal/text.ts";

interface Options extends ReadOptions {
  readonly to: Notation;
}

export function addConvert(program: Command): void {
  const command: Command = program
    .command("convert")
    .description("write a game in another notation")
    .argument("[game...]", "the game")
    .usage("[options] <game> --to <notation>")
    .addOption(new Option("--to <notation>", "the notation to write").choices(NOTATIONS).makeOptionMandatory())
    .addOption(notationOption())
    .addOption(rulesOption())
    .allowUnknownOption()
    .action((_operands: string[], options: Options) =>
      convert(gameOperand(command) ?? command.error("error: give a game"), options),
    );
}

function convert(text: string, options: Options): void {
  try {
    const game = parseGame(text, options);
    const written = formatGame(game, options.to);
    console.log(written);
    if (!isDetected(written, options))
      console.error(`This can be read another way too, so read it back with --notation ${options.to}.`);
    if (options.to !== "sheet" && game.balls.some(({ split, letter }) => split || letter)) {
      console.error(`The ${options.to} notation cannot express splits or letters, so only their counts are written.`);
    }
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    console.error(drawGameError(error, text, paintFor(process.stderr)));
    process.exitCode = 1;
  }
}

function isDetected(text: string, { rules, to }: Options): boolean {
  try {
    return formatGame(parseGame(text, { rules })) === formatGame(parseGame(text, { rules, notation: to }));
  } catch {
    return false;
  }
}
