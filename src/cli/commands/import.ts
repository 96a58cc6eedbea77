import type { Command } from "commander";
import type { ImportFlags } from "../games/import-file.ts";
import {
  bowlerOption,
  columnOption,
  databaseOption,
  datesOption,
  encodingOption,
  notationOption,
  rulesOption,
  sheetOption,
} from "../options.ts";

export function addImport(program: Command): void {
  program
    .command("import")
    .description("read an export, a file of games, or the Django service's database")
    .argument("<file>", "the file, or - for standard input")
    .addOption(databaseOption())
    .addOption(notationOption())
    .addOption(rulesOption())
    .addOption(datesOption())
    .addOption(columnOption())
    .addOption(sheetOption())
    .addOption(encodingOption())
    .addOption(bowlerOption())
    .option("--dry-run", "say what would be imported, and change nothing")
    .option("--skip-bad-rows", "import the good rows of a file of games, and list the rest")
    .option("--keep-repeats", "also import the games that the house seems to have already")
    .action(async (file: string, flags: ImportFlags) => {
      const { runImport } = await import("../games/import-file.ts");
      await runImport(file, flags);
    });
}
