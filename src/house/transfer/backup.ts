import { existsSync } from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Store, StoreError } from "../../store/store.ts";
import { withScratchFolder } from "./scratch-folder.ts";

/** Follows a copy's name, in the name of the folder in which it is being written. */
export const PARTIAL = ".partial-";

/** Writes a consistent, checked copy of the house as a SQLite file, in the format that the database has. */
export const backUp = (store: Store, path: string): Promise<void> =>
  writeWhole(path, (partial) => store.copyTo(partial));

/** Lets `fill` write a private file, which takes its name only once it is whole and on disk. It replaces no other. */
export async function writeWhole(path: string, fill: (partial: string) => Promise<void>): Promise<void> {
  if (existsSync(path)) throw new StoreError(`${path} already exists. Choose another name, or remove it first.`);
  if (!existsSync(dirname(path))) throw new StoreError(`Cannot write ${path}: its folder does not exist.`);
  // A folder, since SQLite puts files of its own beside the copy.
  await withScratchFolder(path + PARTIAL, async (folder) => {
    const partial = join(folder, "copy");
    await writeFile(partial, "", { mode: 0o600 });
    await fill(partial);
    await sync(partial, "r+");
    await rename(partial, path);
  });
  // The name must outlast a power cut too. Windows and some network disks cannot sync a folder.
  await sync(dirname(path), "r").catch(() => undefined);
}

async function sync(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}
