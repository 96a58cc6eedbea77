import type { Command } from "commander";
import { holdingsInWords } from "../../reports/holdings.ts";
import { databaseOption } from "../options.ts";
import { type DatabaseFlag, tidyUpOnSignals } from "../with-ledger.ts";

export function addRestore(program: Command): void {
  program
    .command("restore")
    .description("put a backup in the place of the house, which is kept, even while the server runs")
    .argument("<file>", "a backup or an export")
    .addOption(databaseOption())
    .option("--dry-run", "say what the file holds, and change nothing")
    .action(restore);
}

async function restore(file: string, { db, dryRun }: DatabaseFlag & { readonly dryRun?: boolean }): Promise<void> {
  tidyUpOnSignals();
  const { withPrepared } = await import("../../house/backups/prepared.ts");
  const { restoreAnyhow } = await import("../../house/backups/restore.ts");
  await withPrepared(file, file, async (backup) => {
    const { changedAt } = backup.holds;
    const lastChange = changedAt ? ` It was last changed on ${new Date(changedAt).toDateString()}.` : "";
    console.log(`${file} holds ${holdingsInWords(backup.holds)}.${lastChange}`);
    if (dryRun) return;
    const { location, kept } = await restoreAnyhow(db, backup, process.env.PINFALL_BACKUPS);
    console.log(`Restored it to ${location}`);
    console.log(kept ? `What that held before is kept at ${kept}` : "There was no house there before.");
  });
}
