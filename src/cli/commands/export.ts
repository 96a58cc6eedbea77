import type { Command } from "commander";
import { databaseOption } from "../options.ts";
import { print } from "../terminal/output.ts";
import { type DatabaseFlag, withLedger } from "../with-ledger.ts";

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write everything to standard output, as JSON Lines")
    .option("--csv", "write only the games, as a table")
    .addOption(databaseOption())
    .action(async (flags: DatabaseFlag & { readonly csv?: boolean }) => {
      const { exportGames, exportHouse } = await import("../../house/transfer/export.ts");
      await withLedger(flags, async (ledger) => {
        for await (const text of flags.csv ? exportGames(await ledger.read()) : exportHouse(ledger.store))
          await print(text);
      });
    });
}
