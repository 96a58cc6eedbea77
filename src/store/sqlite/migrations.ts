import { type BeforeUpgrade, newerFormat, StoreError } from "../store.ts";
import type { Database } from "./database.ts";
import { whenUnlocked } from "./locks.ts";

/** "PINF", in the header field that SQLite keeps for the application that owns a file. */
const APPLICATION_ID = 0x50494e46;

/** A file's `user_version` is the number of these that it has had. A released one is never edited. */
const MIGRATIONS: readonly string[] = [
  // Entries are stored as they come, each pointing at its log's one before. Sorted by log, the balls of one commit
  // would lie on a page each, and syncing those would take twice as long.
  `CREATE TABLE entries (
     position INTEGER PRIMARY KEY, previous INTEGER, version INTEGER NOT NULL, at INTEGER NOT NULL, event TEXT NOT NULL
   ) STRICT;
   CREATE TABLE logs (
     kind TEXT, id INTEGER, version INTEGER NOT NULL, last INTEGER NOT NULL, PRIMARY KEY (kind, id)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE claims (name TEXT PRIMARY KEY, holder INTEGER NOT NULL) STRICT, WITHOUT ROWID;
   CREATE TABLE listings (list TEXT, id INTEGER, PRIMARY KEY (list, id)) STRICT, WITHOUT ROWID;
   CREATE TABLE receipts (key TEXT NOT NULL UNIQUE, request TEXT NOT NULL, reply TEXT NOT NULL, expires INTEGER NOT NULL) STRICT;
   CREATE INDEX receipts_by_expiry ON receipts (expires);
   CREATE TABLE commits (position INTEGER PRIMARY KEY, stamp TEXT NOT NULL, touched TEXT NOT NULL, ids TEXT NOT NULL) STRICT;
   INSERT INTO commits VALUES (0, lower(hex(randomblob(8))), 'null', '{}');`,
  "INSERT INTO claims SELECT 'upgrade-from', 1 WHERE EXISTS (SELECT 1 FROM logs)",
  // An upgrade that was interrupted keeps its older number. Receipts now outlast their day, so those that name a waiting party go.
  `INSERT OR IGNORE INTO claims SELECT 'upgrade-from', 2 WHERE EXISTS (SELECT 1 FROM logs);
   DELETE FROM receipts WHERE reply LIKE '%"estimatedStart":%';`,
];

const HEADER = `SELECT application_id AS owner, user_version AS format, (SELECT count(*) FROM sqlite_schema) AS tables
  FROM pragma_application_id, pragma_user_version`;

/** The format of the file, 0 if it is empty. It only reads, so a file that is refused is left as it was. */
export function formatOf(db: Database): number {
  const { owner, format, tables } = db.get<Record<"owner" | "format" | "tables", number>>(HEADER);
  if (owner !== APPLICATION_ID && (owner !== 0 || tables > 0)) throw new StoreError("it is not a Pinfall database");
  if (format > MIGRATIONS.length) throw newerFormat(format, MIGRATIONS.length);
  return owner === 0 ? 0 : format;
}

/** If it fails, closing the connection undoes what it began. */
export async function migrate(db: Database, beforeUpgrade?: BeforeUpgrade): Promise<void> {
  if ((await whenUnlocked(() => formatOf(db))) === MIGRATIONS.length) return;
  await whenUnlocked(() => db.exec("BEGIN IMMEDIATE"));
  // Read again under the lock, since another process may have got there first.
  const format = formatOf(db);
  if (format > 0 && format < MIGRATIONS.length) await beforeUpgrade?.(format);
  migrateTo(db, MIGRATIONS.length);
  db.exec("COMMIT");
}

export function migrateTo(db: Database, format: number): void {
  for (const migration of MIGRATIONS.slice(formatOf(db), format)) db.exec(migration);
  db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${format}`);
}
