import { type Command, Option } from "commander";
import { RULES } from "../../bowling/rules.ts";
import { CHOICE_RULES, DEFAULT_RULES, MAX_WEEKS, NUMERIC_RULES } from "../../league/rules.ts";
import type { SheetFlags } from "../league/sheet.ts";
import { columnOption, datesOption, wholeNumber } from "../options.ts";

const flagOf = (rule: string): string => `--${rule.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

export function addLeague(program: Command): void {
  const league = program.command("league").description("work out a league from its secretary's spreadsheet");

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
    .addOption(datesOption())
    .action(async (file: string, flags: SheetFlags) => {
      const { printLeagueSheet } = await import("../league/sheet.ts");
      await printLeagueSheet(file, flags);
    });
  for (const { name, label, least = 0, most, unset } of NUMERIC_RULES) {
    sheet.option(
      `${flagOf(name)} <number>`,
      `${label.toLowerCase()} (default: ${unset ?? DEFAULT_RULES[name]})`,
      wholeNumber(least, most),
    );
  }
  for (const { name, label, choices } of CHOICE_RULES) {
    const description = `${label.toLowerCase()} (default: ${DEFAULT_RULES[name]})`;
    sheet.addOption(new Option(`${flagOf(name)} <how>`, description).choices(choices));
  }
  sheet
    .option("--team-difference", "give only the weaker team a handicap, from the gap in team averages")
    .option("--absentee-wins-slot", "let an absentee win slot against slot (the default)")
    .option("--no-absentee-wins-slot", "let an absentee win nothing slot against slot")
    .option(
      "--rank-points <points>",
      "the points for the week's best series, the next and so on, apart by commas",
      (list) => list.split(",").map(Number),
    )
    .option("--negative-handicap", "let an average over the base give pins away")
    .option("--segment-starts <weeks>", "the weeks in which points start again, apart by commas", (weeks) =>
      weeks.split(",").map(wholeNumber(1, MAX_WEEKS)),
    )
    .addOption(
      new Option("--discipline <name>", "it sets the highest possible score (default: tenpin)").choices(RULES),
    );

  league
    .command("template")
    .description("print a file of scores to start from")
    .action(async () => {
      const { LEAGUE_TEMPLATE } = await import("../../files/league/template.ts");
      process.stdout.write(LEAGUE_TEMPLATE);
    });
}
