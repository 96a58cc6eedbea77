import { type Command, InvalidArgumentError, Option } from "commander";
import { NOTATIONS } from "../bowling/notation/notations.ts";
import { RULES } from "../bowling/rules.ts";
import type { ColumnChoice } from "../files/columns/mapping.ts";

export const rulesOption = (): Option => rulesOptionFor("the discipline").default("tenpin");

export const rulesOptionFor = (description: string): Option => new Option("--rules <name>", description).choices(RULES);

export const notationOption = (): Option =>
  new Option("--notation <name>", "how the game is written (default: detected)").choices(NOTATIONS);

export const datesOption = (): Option =>
  new Option("--dates <order>", "whether 01/02/2026 has the day or the month first").choices(["dmy", "mdy"]);

export const portOption = (): Option =>
  new Option("--port <number>", "the port").env("PINFALL_PORT").default(8000).argParser(wholeNumber(0, 65535));

export const hostOption = (): Option =>
  new Option(
    "--host <address>",
    "the address to listen on; 0.0.0.0 for all (default: as in Settings, at first 127.0.0.1)",
  )
    .env("PINFALL_HOST")
    .argParser(notEmpty);

export const databaseOption = (): Option =>
  new Option("--db <database>", "a SQLite file, or a postgres:// address")
    .env("PINFALL_DB")
    .default("./pinfall.db")
    .argParser(notEmpty);

export function notEmpty(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/**
 * A game can start with a miss, so a command that takes one lets unknown options through as operands.
 * A word among them is a mistyped option after all: no mark is a run of such letters.
 */
export function gameOperand(command: Command): string | undefined {
  const option = command.args.find((operand) => /^--?[a-z]*[a-eh-rt-wyz][a-z-]*(=|$)/.test(operand));
  if (option) command.error(`error: unknown option '${option}'`);
  if (command.args.length > 1) command.error("error: give one game, in quotes if it has spaces");
  return command.args[0];
}

export const sheetOption = (): Option =>
  new Option("--sheet <name>", "a workbook's sheet, by its name or number (default: those with scores)");

export const encodingOption = (): Option =>
  new Option("--encoding <name>", "how a text was saved, such as windows-1250 (default: detected)");

export const columnOption = (flag = "--column", column = "a column"): Option =>
  new Option(`${flag} <role=heading>`, `say what ${column} is, such as bowler=JUGADOR; it may be repeated`).argParser(
    (text, earlier: readonly ColumnChoice[] = []) => [...earlier, columnChoice(text)],
  );

function columnChoice(text: string): ColumnChoice {
  const [, role, column] = /^\s*([\w-]+)\s*=\s*(\S.*)$/s.exec(text) ?? [];
  if (!role || !column) throw new InvalidArgumentError("Give a role and a heading, such as bowler=JUGADOR.");
  return { role: role.toLowerCase(), column: column.trim() };
}

const bowlerOption = (): Option =>
  new Option("--bowler <name>", "the bowler of any games that have no name").argParser((name) => notEmpty(name).trim());

/** Adds the flags that every command takes for a file of games. */
export function withGameFileOptions(command: Command, rules = rulesOption()): Command {
  return command
    .addOption(notationOption())
    .addOption(rules)
    .addOption(datesOption())
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(encodingOption())
    .addOption(bowlerOption());
}
