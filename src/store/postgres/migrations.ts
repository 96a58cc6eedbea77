import { type BeforeUpgrade, newerFormat, StoreError } from "../store.ts";
import type { Connection } from "./connection.ts";

/** "PINF". Whoever holds this advisory lock is the one process that may write. */
export const WRITE_LOCK = "SELECT pg_advisory_xact_lock(1346981446)";

/** `pinfall.format` holds the number of these that the database has had. A released one is never edited. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE pinfall.entries (
     kind text COLLATE "C", id bigint, version integer, at bigint NOT NULL, event text NOT NULL,
     PRIMARY KEY (kind, id, version)
   );
   CREATE TABLE pinfall.claims (name text COLLATE "C" PRIMARY KEY, holder bigint NOT NULL);
   CREATE TABLE pinfall.listings (list text COLLATE "C", id bigint, PRIMARY KEY (list, id));
   CREATE TABLE pinfall.receipts (key text COLLATE "C" PRIMARY KEY, request text NOT NULL, reply text NOT NULL, expires bigint NOT NULL);
   CREATE INDEX ON pinfall.receipts (expires);
   CREATE TABLE pinfall.commits (position bigint PRIMARY KEY, stamp text NOT NULL, touched text NOT NULL, ids text NOT NULL);
   INSERT INTO pinfall.commits VALUES (0, md5(random()::text), 'null', '{}');`,
  "INSERT INTO pinfall.claims SELECT 'upgrade-from', 1 WHERE EXISTS (SELECT FROM pinfall.entries)",
  // An upgrade that was interrupted keeps its older number.
  "INSERT INTO pinfall.claims SELECT 'upgrade-from', 2 WHERE EXISTS (SELECT FROM pinfall.entries) ON CONFLICT DO NOTHING",
];

/** The format of the database, 0 if Pinfall has no tables in it. It only reads. */
export async function formatOf(connection: Connection): Promise<number> {
  const tables = await connection.rows({
    text: "SELECT FROM pg_tables WHERE schemaname = 'pinfall' AND tablename = 'format'",
  });
  if (tables.length === 0) return 0;
  const [row] = await connection.rows<{ version: number }>({ text: "SELECT version FROM pinfall.format" });
  if (!row) throw new StoreError("its table pinfall.format is empty, so it is damaged. Restore it from a backup");
  if (row.version > MIGRATIONS.length) throw newerFormat(row.version, MIGRATIONS.length);
  return row.version;
}

/** Servers that start together queue for the lock, and all but the first find nothing to do. */
export async function migrate(connection: Connection, beforeUpgrade?: BeforeUpgrade): Promise<void> {
  const run = <Row>(text: string): Promise<Row[]> => connection.rows({ text });
  await run(`BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = 0; ${WRITE_LOCK}`);
  const rows = await run<{ encoding: string; schema: boolean }>(
    `SELECT current_setting('server_encoding') AS encoding,
       EXISTS (SELECT FROM pg_namespace WHERE nspname = 'pinfall') AS schema`,
  );
  const { encoding = "", schema } = rows[0] ?? {};
  if (!["UTF8", "SQL_ASCII"].includes(encoding))
    throw new StoreError(`its encoding is ${encoding}, and names need UTF8`);
  if (!schema) await run("CREATE SCHEMA pinfall");
  const format = await formatOf(connection);
  if (format === 0) await run("CREATE TABLE IF NOT EXISTS pinfall.format AS SELECT 0 AS version");
  else if (format < MIGRATIONS.length) await beforeUpgrade?.(format);
  for (const [done, migration] of MIGRATIONS.entries()) {
    if (done >= format) await run(`${migration}; UPDATE pinfall.format SET version = ${done + 1}`);
  }
  await run("COMMIT");
}
