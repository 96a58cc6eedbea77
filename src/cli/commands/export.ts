import { fstatSync } from "node:fs";
import type { Command } from "commander";
import { databaseOption } from "../options.ts";
import { print } from "../terminal/output.ts";
import { type DatabaseFlag, withStandIn, withStoreAsItIs } from "../with-ledger.ts";

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write everything to standard output, as JSON Lines")
    .option("--csv", "write only the games, as a table")
    .addOption(databaseOption())
    .action((flags: DatabaseFlag & { readonly csv?: boolean }) => (flags.csv ? printGames(flags) : printHouse(flags)));
}

async function printGames(flags: DatabaseFlag): Promise<void> {
  const { exportGames } = await import("../../house/transfer/export.ts");
  await withStandIn(flags, async (ledger) => {
    for await (const text of exportGames(await ledger.read())) await print(text);
  });
}

async function printHouse(flags: DatabaseFlag): Promise<void> {
  const { exportHouse } = await import("../../house/transfer/export.ts");
  const { spooled } = await import("../../house/transfer/spool.ts");
  const readerMayStall = !fstatSync(process.stdout.fd).isFile();
  await withStoreAsItIs(flags, async (store) => {
    await store.check();
    const texts = exportHouse(store);
    for await (const text of readerMayStall ? spooled(texts) : texts) await print(text);
  });
}
