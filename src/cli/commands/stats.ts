import type { Command } from "commander";
import type { FileFlags } from "../games/file-flags.ts";
import {
  bowlerOption,
  columnOption,
  datesOption,
  encodingOption,
  notationOption,
  rulesOption,
  sheetOption,
} from "../options.ts";

export function addStats(program: Command): void {
  program
    .command("stats")
    .description("show each bowler's statistics from a file of games")
    .argument("<file>", "a text, CSV or xlsx file of games, or - for standard input")
    .addOption(notationOption())
    .addOption(rulesOption())
    .addOption(datesOption())
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(encodingOption())
    .addOption(bowlerOption())
    .option("--json", "print a line of JSON for each bowler")
    .action(async (file: string, flags: FileFlags) => {
      const { statsFile } = await import("../games/stats-file.ts");
      await statsFile(file, flags);
    });
}
