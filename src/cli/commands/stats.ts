import type { Command } from "commander";
import type { FileFlags } from "../games/file-flags.ts";
import { withGameFileOptions } from "../options.ts";

export function addStats(program: Command): void {
  withGameFileOptions(program.command("stats"))
    .description("show each bowler's statistics from a file of games")
    .argument("<file>", "a text, CSV, xlsx or PDF file of games, or - for standard input")
    .option("--json", "print a line of JSON for each bowler")
    .action(async (file: string, flags: FileFlags) => {
      const { statsFile } = await import("../games/stats-file.ts");
      await statsFile(file, flags);
    });
}
