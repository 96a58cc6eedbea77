import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { isPostgres } from "../../store/open.ts";
import { type Store, StoreError } from "../../store/store.ts";
import { backUp, writeWhole } from "../transfer/backup.ts";
import { exportHouse } from "../transfer/export.ts";
import { checkExport } from "../transfer/import-export.ts";
import { BackupFolder } from "./folder.ts";

/** Keeps a checked copy that the version before can take back, and returns its path. Of PostgreSQL it is an export. */
export async function keepBeforeUpgrade(old: Store, format: number, chosenFolder?: string): Promise<string> {
  const folder = new BackupFolder(old.location, chosenFolder);
  const [extension, keep] = isPostgres(old.location) ? ["jsonl", keepExport] : ["db", backUp];
  const path = folder.datedPath(`format-${format}`, extension);
  try {
    await folder.make();
    await keep(old, path);
    return path;
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\.$/, "");
    throw new StoreError(
      `it was not upgraded, since no copy of it could be kept in ${folder.path}, which PINFALL_BACKUPS can change. ${reason}`,
    );
  }
}

const keepExport = (store: Store, path: string): Promise<void> =>
  writeWhole(path, async (partial) => {
    await writeFile(partial, exportHouse(store));
    await checkExport(createReadStream(partial));
  });
