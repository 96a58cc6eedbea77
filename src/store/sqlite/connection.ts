import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite, { type Database } from "better-sqlite3";
import { StoreError } from "../store.ts";
import { formatOf, migrate } from "./migrations.ts";

const LOCK_PATIENCE_MS = 5000;

/** Opens a Pinfall database for durable writing, and creates it if there is none. */
export async function connect(path: string): Promise<Database> {
  let db: Database | undefined;
  try {
    checkWritable(path);
    const opened = new Sqlite(path, { timeout: LOCK_PATIENCE_MS });
    db = opened;
    formatOf(opened);
    await whenUnlocked(() => opened.pragma("journal_mode = WAL"));
    // WAL defaults to NORMAL, which can lose the last commits in a power cut. macOS needs fullfsync to reach the disk.
    opened.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = FAST");
    migrate(opened);
    // SQLite's own wait would stop the event loop, so from here on whenUnlocked does the waiting.
    opened.pragma("busy_timeout = 0");
    return opened;
  } catch (cause) {
    db?.close();
    throw new StoreError(`Cannot use the database ${path}: ${explain(cause)}.`, { cause });
  }
}

function checkWritable(path: string): void {
  if (!existsSync(dirname(path))) throw new StoreError("its folder does not exist");
  if (existsSync(path) && statSync(path).isDirectory()) throw new StoreError("it is a folder, not a file");
  accessSync(dirname(path), constants.W_OK);
  if (existsSync(path)) accessSync(path, constants.W_OK);
}

const codeOf = (error: unknown): string => String((error as { code?: unknown }).code);

export function explain(error: unknown): string {
  const code = codeOf(error);
  if (code === "SQLITE_NOTADB") return "it is not a Pinfall database";
  if (code.startsWith("SQLITE_CORRUPT")) return "the file is damaged or cut short. Restore it from a backup";
  if (code.startsWith("SQLITE_BUSY")) return "another program has it locked";
  if (code === "SQLITE_FULL") return "the disk is full";
  if (/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/.test(code))
    return "it or its folder cannot be written to";
  return (error as Error).message;
}

/** Runs `attempt`, again and again for a few seconds while another process holds the lock it needs. */
export async function whenUnlocked<T>(attempt: () => T): Promise<T> {
  for (let waited = 0; ; waited += 2) {
    try {
      return attempt();
    } catch (error) {
      if (!codeOf(error).startsWith("SQLITE_BUSY") || waited >= LOCK_PATIENCE_MS) throw error;
    }
    await sleep(2);
  }
}
