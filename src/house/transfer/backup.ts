import { existsSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Store, StoreError } from "../../store/store.ts";
import { withScratchFolder } from "./scratch-folder.ts";

/** Writes a consistent copy of the house as a SQLite file. The file appears whole or not at all, and replaces none. */
export async function backUp(store: Store, path: string): Promise<void> {
  if (existsSync(path)) throw new StoreError(`${path} already exists. Choose another name, or remove it first.`);
  if (!existsSync(dirname(path))) throw new StoreError(`Cannot write ${path}: its folder does not exist.`);
  // A folder, since SQLite puts files of its own beside the copy.
  await withScratchFolder(`${path}.partial-`, async (folder) => {
    const partial = join(folder, "pinfall.db");
    const file = await open(partial, "wx", 0o600);
    try {
      await store.copyTo(partial);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
  });
}
