import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import type { Store } from "../../store/store.ts";
import { databaseOption } from "../options.ts";
import { type DatabaseFlag, withStoreAsItIs } from "../with-ledger.ts";

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("take a checked copy of the database, even while the server runs")
    .argument("<place>", "a folder for a dated copy, or the SQLite file to write")
    .addOption(databaseOption())
    .action((place: string, flags: DatabaseFlag) =>
      withStoreAsItIs(flags, async (store) => console.log(`Copied ${store.location} to ${await copy(store, place)}`)),
    );
}

async function copy(store: Store, place: string): Promise<string> {
  const { BackupFolder } = await import("../../house/backups/folder.ts");
  const { backUpExplained } = await import("../../house/backups/trouble.ts");
  const isFolder = /[/\\]$/.test(place) || isDirectory(place);
  const path = isFolder ? new BackupFolder(store.location, place).datedPath("saved") : place;
  await backUpExplained(store, path);
  return path;
}

function isDirectory(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
