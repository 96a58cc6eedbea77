import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { type Store, StoreError } from "../../store/store.ts";

/** Writes a consistent copy of the house as a SQLite file. The file appears whole or not at all, and replaces none. */
export async function backUp(store: Store, path: string): Promise<void> {
  if (existsSync(path)) throw new StoreError(`${path} already exists. Choose another name, or remove it first.`);
  if (!existsSync(dirname(path))) throw new StoreError(`Cannot write ${path}: its folder does not exist.`);
  const partial = `${path}.${process.pid}.partial`;
  const file = await open(partial, "wx", 0o600);
  try {
    await store.copyTo(partial);
    await file.sync();
    await rename(partial, path);
  } finally {
    await file.close();
    await rm(partial, { force: true });
  }
}
