import { type Command, Option } from "commander";
import { RULES } from "../../bowling/rules.ts";
import { ROUNDINGS } from "../../competition/money.ts";
import { MAX_PINS } from "../../tournament/limits.ts";
import { MAX_BEST_GAMES } from "../../tournament/rules.ts";
import { columnOption, encodingOption, sheetOption, wholeNumber } from "../options.ts";
import type { SheetFlags } from "../tournament/sheet.ts";
import { addPublish } from "./publish.ts";

export function addTournament(program: Command): void {
  const tournament = program
    .command("tournament")
    .description("work out a tournament from its director's spreadsheet, or publish one");

  tournament
    .command("sheet")
    .description("print the standings of every event")
    .argument("<file>", "a CSV or xlsx file of scores, or - for standard input")
    .option("--html", "print a page that is ready for the printer")
    .addOption(new Option("--json", "print every figure as JSON").conflicts("html"))
    .option("--title <text>", "the sheet's heading", "Tournament standings")
    .option("--rules <file>", "a JSON file of rules, divisions and prizes, which the flags below override")
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(encodingOption())
    .option("--base <number>", "handicap base (default: scratch)", wholeNumber(0, MAX_PINS))
    .option("--percent <number>", "handicap percent (default: 90)", wholeNumber(0, 100))
    .option("--max-handicap <number>", "highest handicap (default: no cap)", wholeNumber(0, MAX_PINS))
    .option("--all-events", "add up each bowler's games in all the events")
    .option("--scratch-all-events", "add them up without handicap too")
    .option(
      "--best-games <number>",
      "rank each bowler's best so many games of all the events",
      wholeNumber(1, MAX_BEST_GAMES),
    )
    .option("--currency <code>", "of the fees and prizes, such as JPY (default: two decimals and no sign)")
    .addOption(new Option("--rounding <how>", "of prizes that are shared (default: cent)").choices(ROUNDINGS))
    .addOption(new Option("--discipline <name>", "it sets the highest possible score (default: tenpin)").choices(RULES))
    .action(async (file: string, flags: SheetFlags) => {
      const { printTournamentSheet } = await import("../tournament/sheet.ts");
      await printTournamentSheet(file, flags);
    });

  addPublish(tournament, "tournament");

  tournament
    .command("template")
    .description("print a file of scores to start from")
    .option("--rules", "print a rules file for those scores instead")
    .action(async ({ rules }: { rules?: boolean }) => {
      const { RULES_TEMPLATE, SCORES_TEMPLATE } = await import("../../files/tournament/template.ts");
      process.stdout.write(rules ? RULES_TEMPLATE : SCORES_TEMPLATE);
    });
}
