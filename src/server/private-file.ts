import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

// What must stay out of the database, and with that out of every export and backup, is JSON that only the server's user can read.

/** Null if there is no such file, or it is spoilt. */
export async function readPrivateFile<Value>(path: string): Promise<Value | null> {
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    // A syntax error would quote the file, secrets and all.
    if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT") return null;
    throw error;
  }
}

/** A reader finds the old file or the new one, and never a part of either. */
export async function writePrivateFile(path: string, value: unknown): Promise<void> {
  const partial = join(dirname(path), `${randomUUID()}.partial`);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await writeFile(partial, JSON.stringify(value), { mode: 0o600, flush: true });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}
