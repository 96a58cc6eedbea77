import { mkdtempSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";

/** A copy under way on another thread may add a file while the folder is being emptied. */
const WHOLLY = { recursive: true, force: true, maxRetries: 3 };

/**
 * Lends `work` a new private folder, which is removed afterwards, or when the process exits if that comes first.
 * A file that `work` leaves open stays readable, and its space is freed when it is closed.
 */
export async function withScratchFolder<T>(prefix: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(prefix);
  const removeNow = (): void => rmSync(folder, WHOLLY);
  process.once("exit", removeNow);
  try {
    return await work(folder);
  } finally {
    await rm(folder, WHOLLY);
    process.off("exit", removeNow);
  }
}
