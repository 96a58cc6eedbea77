import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_WEEKS, RULE_ROWS, type RuleItems, type RuleRow } from "../../league/rule-rows.ts";
import type { SheetFlags } from "../league/sheet.ts";
import { columnOption, datesOption, encodingOption, sheetOption, wholeNumber } from "../options.ts";
import { addPublish } from "./publish.ts";

const flagOf = (rule: string): string => rule.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Lists of anything else are given in a file of rules. */
const ITEM_READERS: Partial<Record<keyof RuleItems, (text: string) => number>> = {
  week: wholeNumber(1, MAX_WEEKS),
  points: (text) => (text.trim() === "" ? Number.NaN : Number(text)),
};

function optionsFor(flag: string, row: RuleRow): Option[] {
  const label = row.label.toLowerCase();
  const withDefault = `${label} (default: ${row.unset ?? row.byDefault})`;
  switch (row.kind) {
    case "whole":
      return [new Option(`--${flag} <number>`, withDefault).argParser(wholeNumber(row.least, row.most))];
    case "choice":
      return [new Option(`--${flag} <which>`, withDefault).choices(row.choices)];
    case "flag":
      if (!row.byDefault) return [new Option(`--${flag}`, label)];
      return [new Option(`--${flag}`, `${label} (the default)`), new Option(`--no-${flag}`, "the opposite")];
    case "list": {
      const read = ITEM_READERS[row.of];
      if (!read) return [];
      return [
        new Option(`--${flag} <list>`, `${label}, separated by commas`).argParser((list) => list.split(",").map(read)),
      ];
    }
  }
}

function addName(text: string, earlier: SheetFlags["startName"] = new Map()): SheetFlags["startName"] {
  const [name, meant, ...rest] = text.split("=").map((part) => part.trim());
  if (!name || !meant || rest.length > 0) throw new InvalidArgumentError('Write it as "Smith, Robert=Robert Smith".');
  return new Map(earlier).set(name, meant);
}

export function addLeague(program: Command): void {
  const league = program
    .command("league")
    .description("work out a league from its secretary's spreadsheet, or publish one");

  const sheet = league
    .command("sheet")
    .description("print the standings sheet")
    .argument("<file>", "a CSV or xlsx file of scores, or - for standard input")
    .option("--html", "print a page that is ready for the printer")
    .addOption(new Option("--json", "print every figure as JSON").conflicts("html"))
    .option("--week <number>", "the sheet as it stood after this week", wholeNumber(1, MAX_WEEKS))
    .option("--title <text>", "the sheet's heading", "League standings")
    .option("--rules <file>", "a JSON file of rules, which the flags below override")
    .option("--start <file>", "starting figures: rows of bowler, games, pins, or of team, won, lost")
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(encodingOption())
    .addOption(columnOption("--start-column", "a column of the starting figures"))
    .option("--start-sheet <name>", "the sheet of the starting figures")
    .option("--start-name <name=bowler>", "whose starting figures a name has; repeat it for more", addName)
    .addOption(datesOption())
    .action(async (file: string, flags: SheetFlags) => {
      const { printLeagueSheet } = await import("../league/sheet.ts");
      await printLeagueSheet(file, flags);
    });
  for (const [name, row] of Object.entries(RULE_ROWS))
    for (const option of optionsFor(flagOf(name), row)) sheet.addOption(option);

  addPublish(league, "league");

  league
    .command("template")
    .description("print a file of scores to start from")
    .action(async () => {
      const { LEAGUE_TEMPLATE } = await import("../../files/league/template.ts");
      process.stdout.write(LEAGUE_TEMPLATE);
    });
}
