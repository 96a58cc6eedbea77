import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../options.ts";
import type { Match } from "../tictactoe/rounds.ts";

interface Board {
  readonly rows: number;
  readonly columns: number;
}

interface Options extends Omit<Match, "grid"> {
  readonly board?: Board;
  readonly line?: number;
}

const side = (mark: string): Option =>
  new Option(`--${mark.toLowerCase()} <player>`, `who plays ${mark}`)
    .choices(["human", "easy", "medium", "best"])
    .default("human");

export function addTicTacToe(program: Command): void {
  program
    .command("tictactoe")
    .description("play tic-tac-toe, with a friend or against the computer")
    .addOption(side("X"))
    .addOption(side("O"))
    .option("--board <size>", "rows and columns, such as 4x4 (default: 3x3)", parseBoard)
    .option("--line <length>", "how many in a line win (default: the shorter side, 5 at most)", wholeNumber(1, 999))
    .option("--seed <number>", "make the computer's moves repeatable", wholeNumber(0, 2 ** 32 - 1))
    .action(async ({ board, line, ...match }: Options, command: Command) => {
      const { playRounds } = await import("../tictactoe/rounds.ts");
      await playRounds({ ...match, grid: { ...board, line } }).catch((error: Error & { code?: string }) => {
        if (error.code === "invalid-board") command.error(`error: ${error.message}`);
        throw error;
      });
    });
}

function parseBoard(text: string): Board {
  const [, rows, columns = rows] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (!rows) throw new InvalidArgumentError("Give rows and columns, such as 4x4.");
  return { rows: Number(rows), columns: Number(columns) };
}
