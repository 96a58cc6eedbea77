import { existsSync } from "node:fs";
import { type BeforeUpgrade, DamagedDatabase, NoDatabase, StoreError } from "../store.ts";
import { codeOf, Database } from "./database.ts";
import { checkIsFile, ensureWritableFile, hasLog, makePrivate } from "./files.ts";
import { whenUnlocked } from "./locks.ts";
import { formatOf, migrate, migrateTo } from "./migrations.ts";

/** A log that grew past this, in an import or under a long read, is cut back once it can be. */
const LOG_BYTES_KEPT = 16 * 1024 * 1024;

/** Opens a Pinfall database for durable writing, and creates it if there is none. */
export async function connect(path: string, beforeUpgrade?: BeforeUpgrade): Promise<Database> {
  let db: Database | undefined;
  try {
    ensureWritableFile(path);
    const opened = new Database(path);
    db = opened;
    formatOf(opened);
    makePrivate(path);
    await whenUnlocked(() => opened.exec("PRAGMA journal_mode = WAL"));
    // WAL defaults to NORMAL, which can lose the last commits in a power cut. macOS needs fullfsync to reach the disk.
    opened.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON");
    opened.exec(`PRAGMA journal_size_limit = ${LOG_BYTES_KEPT}`);
    // SQLite's own wait would stop the event loop, so from here on whenUnlocked does the waiting.
    opened.exec("PRAGMA busy_timeout = 0");
    await migrate(opened, beforeUpgrade);
    return opened;
  } catch (cause) {
    await db?.close();
    throw unusable(path, cause);
  }
}

/** Opens a Pinfall database of any known format, and leaves the file as it is. */
export async function connectToRead(path: string): Promise<Database> {
  if (!existsSync(path)) throw new NoDatabase(path);
  let db: Database | undefined;
  try {
    checkIsFile(path);
    // As it closes, a connection that may write moves a log into the file. One that may not leaves an empty log behind.
    db = new Database(path, { readOnly: hasLog(path) });
    db.exec("PRAGMA query_only = ON");
    if (formatOf(db) > 0) return db;
  } catch (cause) {
    await db?.close();
    throw unusable(path, cause);
  }
  await db.close();
  throw new NoDatabase(path);
}

/** Makes an empty file a database of some format. It syncs nothing, since a copy is synced once, when it is whole. */
export async function connectToCopy(path: string, format: number): Promise<Database> {
  const db = new Database(path);
  try {
    db.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    migrateTo(db, format);
    return db;
  } catch (cause) {
    await db.close();
    throw unusable(path, cause);
  }
}

export const isDamage = (error: unknown): boolean =>
  error instanceof DamagedDatabase || codeOf(error) === "CORRUPT" || codeOf(error) === "NOTADB";

function unusable(path: string, cause: unknown): StoreError {
  const Failure = isDamage(cause) ? DamagedDatabase : StoreError;
  return new Failure(`Cannot use the database ${path}: ${explain(cause)}.`, { cause });
}

export function explain(error: unknown): string {
  const code = codeOf(error) ?? (error as NodeJS.ErrnoException).code ?? "";
  if (code === "NOTADB") return "it is not a Pinfall database";
  if (code === "CORRUPT") return "the file is damaged or cut short. Restore it from a backup";
  if (code === "BUSY") return "another program has it locked";
  if (code === "FULL") return "the disk is full";
  if (code === "IOERR") return "the disk is full, has failed or was taken out";
  if (["EACCES", "EPERM", "EROFS", "READONLY", "CANTOPEN"].includes(code))
    return "it or its folder cannot be written to";
  return (error as Error).message;
}
