import { constants } from "node:os";
import type { Command } from "commander";
import { databaseOption } from "../options.ts";
import { type DatabaseFlag, withLedger } from "../with-ledger.ts";

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("take a consistent copy of the database, even while the server runs")
    .argument("<file>", "the SQLite file to write")
    .addOption(databaseOption())
    .action(async (file: string, flags: DatabaseFlag) => {
      const { backUp } = await import("../../house/transfer/backup.ts");
      // Left to itself, a signal ends the process without the exit event, on which the unfinished copy is removed.
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
        process.once(signal, () => process.exit(128 + constants.signals[signal]));
      await withLedger(flags, async ({ store }) => {
        await backUp(store, file);
        console.log(`Copied ${store.location} to ${file}`);
      });
    });
}
