import type { Command } from "commander";
import { databaseOption } from "../options.ts";
import { type DatabaseFlag, withStoreAsItIs } from "../with-ledger.ts";

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("take a checked copy of the database, even while the server runs")
    .argument("<file>", "the SQLite file to write")
    .addOption(databaseOption())
    .action(async (file: string, flags: DatabaseFlag) => {
      const { backUp } = await import("../../house/transfer/backup.ts");
      await withStoreAsItIs(flags, async (store) => {
        await backUp(store, file);
        console.log(`Copied ${store.location} to ${file}`);
      });
    });
}
