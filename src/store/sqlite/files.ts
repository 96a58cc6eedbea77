import { accessSync, chmodSync, constants, existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { StoreError } from "../store.ts";

/** SQLite gives the companions of a file the file's own mode, so they are private too. */
export function ensureWritableFile(path: string): void {
  if (!existsSync(dirname(path))) throw new StoreError("its folder does not exist");
  accessSync(dirname(path), constants.W_OK);
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  checkIsFile(path);
  accessSync(path, constants.W_OK);
}

export function checkIsFile(path: string): void {
  if (statSync(path).isDirectory()) throw new StoreError("it is a folder, not a file");
}

export const hasLog = (path: string): boolean => existsSync(`${realpathSync(path)}-wal`);

/** Closes a database and its companions to all but their owner. */
export function makePrivate(path: string): void {
  for (const ending of ["", "-wal", "-shm"]) {
    try {
      chmodSync(realpathSync(path) + ending, 0o600);
    } catch (error) {
      // A companion may be absent, only the owner may change a mode, and some disks have no modes.
      if (!["ENOENT", "EPERM", "ENOTSUP", "ENOSYS"].includes(String((error as NodeJS.ErrnoException).code)))
        throw error;
    }
  }
}
