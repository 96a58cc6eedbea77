import { fstatSync } from "node:fs";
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
      const { spooled } = await import("../../house/transfer/spool.ts");
      const readerMayStall = !fstatSync(process.stdout.fd).isFile();
      await withLedger(flags, async (ledger) => {
        const texts = flags.csv ? exportGames(await ledger.read()) : exportHouse(ledger.store);
        for await (const text of readerMayStall && !flags.csv ? spooled(texts) : texts) await print(text);
      });
    });
}
