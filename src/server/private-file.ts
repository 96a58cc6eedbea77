import { randomUUID } from "node:crypto";
import { readFile, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileNameOf, folderBeside } from "../house/backups/folder.ts";
import { PARTIAL, writeWhole } from "../lane/disk/whole-file.ts";

// What must stay out of the database, and with that out of every export and backup, is in files that only the server's user can read.

/** A folder beside the database. Databases may share it, so what is in it goes under each one's `name`. */
export const besideDatabase = (location: string, folder: string): { folder: string; name: string } => ({
  folder: resolve(folderBeside(location), folder),
  name: fileNameOf(location),
});

/** For a `catch`: what a file or a folder that is not there counts as. */
export function ifMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === "ENOENT") return value;
    throw error;
  };
}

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

/** A reader finds the old file or the new one, and never a part of either, also if two write at once. */
export async function writePrivateFile(path: string, value: unknown): Promise<void> {
  const partial = join(dirname(path), randomUUID() + PARTIAL);
  try {
    await writeWhole(path, JSON.stringify(value), partial);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}
