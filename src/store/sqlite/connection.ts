import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { StoreError } from "../store.ts";
import { type Database, LOCK_PATIENCE_MS } from "./driver.ts";
import { formatOf, migrate } from "./migrations.ts";
import { sqlite } from "./sqlite.ts";

/** A log that grew past this, in an import or under a long read, is cut back once it can be. */
const LOG_BYTES_KEPT = 16 * 1024 * 1024;

/** Opens a Pinfall database for durable writing, and creates it if there is none. */
export async function connect(path: string): Promise<Database> {
  let db: Database | undefined;
  try {
    checkWritable(path);
    const opened = sqlite.open(path);
    db = opened;
    formatOf(opened);
    await whenUnlocked(() => opened.exec("PRAGMA journal_mode = WAL"));
    // WAL defaults to NORMAL, which can lose the last commits in a power cut. macOS needs fullfsync to reach the disk.
    opened.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = FAST");
    opened.exec(`PRAGMA journal_size_limit = ${LOG_BYTES_KEPT}`);
    migrate(opened);
    // SQLite's own wait would stop the event loop, so from here on whenUnlocked does the waiting.
    opened.exec("PRAGMA busy_timeout = 0");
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

export function explain(error: unknown): string {
  const code = sqlite.codeOf(error) ?? (error as NodeJS.ErrnoException).code ?? "";
  if (code === "NOTADB") return "it is not a Pinfall database";
  if (code === "CORRUPT") return "the file is damaged or cut short. Restore it from a backup";
  if (code === "BUSY") return "another program has it locked";
  if (code === "FULL") return "the disk is full";
  if (["EACCES", "EPERM", "EROFS", "READONLY", "CANTOPEN"].includes(code))
    return "it or its folder cannot be written to";
  return (error as Error).message;
}

/** Runs `attempt`, again and again for a few seconds while another process holds the lock it needs. */
export async function whenUnlocked<T>(attempt: () => T): Promise<T> {
  for (let waited = 0; ; waited += 2) {
    try {
      return attempt();
    } catch (error) {
      if (sqlite.codeOf(error) !== "BUSY" || waited >= LOCK_PATIENCE_MS) throw error;
    }
    await sleep(2);
  }
}
