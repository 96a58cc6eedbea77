import type { Command } from "commander";
import type { ImportFlags } from "../games/import-file.ts";
import { databaseOption, rulesOptionFor, withGameFileOptions } from "../options.ts";

export function addImport(program: Command): void {
  withGameFileOptions(
    program.command("import"),
    rulesOptionFor("the discipline (default: what the house usually bowls)"),
  )
    .description("read an export, a file of games, or the Django service's database")
    .argument("<file>", "the file, or - for standard input")
    .addOption(databaseOption())
    .option("--dry-run", "say what would be imported, and change nothing")
    .option("--skip-bad-rows", "import the good rows of a file of games, and list the rest")
    .option("--keep-repeats", "also import the games that the house seems to have already")
    .action(async (file: string, flags: ImportFlags) => {
      const { runImport } = await import("../games/import-file.ts");
      await runImport(file, flags);
    });
}
