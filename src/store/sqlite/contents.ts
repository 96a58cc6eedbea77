import { setImmediate as nextTurn } from "node:timers/promises";
import { type Changes, NO_CHANGES } from "../store.ts";
import type { Value } from "./binding.ts";
import { codeOf, Database } from "./database.ts";
import { readSqlite } from "./sqlite-store.ts";

type Row = Record<string, Value>;

const CLAIMS_AFTER = "SELECT name, holder FROM claims WHERE name > ? ORDER BY name LIMIT 500";
const LISTINGS_AFTER =
  "SELECT list, id, 1 AS listed FROM listings WHERE (list, id) > (?, ?) ORDER BY list, id LIMIT 500";

/** The entries, claims and lists of a file that nobody is writing to, as the changes that put them in another store. */
export async function* contentsOf(path: string): AsyncGenerator<Changes> {
  const store = await readSqlite(path);
  const db = new Database(path, { readOnly: true });
  try {
    for await (const entries of store.everything()) if (Array.isArray(entries)) yield { ...NO_CHANGES, entries };
    yield* batches(db, "claims", CLAIMS_AFTER, ["name"]);
    yield* batches(db, "listings", LISTINGS_AFTER, ["list", "id"]);
  } finally {
    await db.close();
    await store.close();
  }
}

async function* batches(db: Database, table: keyof Changes, sql: string, key: string[]): AsyncGenerator<Changes> {
  const after = (last?: Row): Row[] => db.all(sql, ...key.map((column) => last?.[column] ?? ""));
  for (let rows = after(); rows.length > 0; rows = after(rows.at(-1))) {
    yield { ...NO_CHANGES, [table]: rows };
    await nextTurn();
  }
}

/** When a file's latest entry was made, of those before a moment. */
export async function latestEntryIn(path: string, before: number): Promise<number | null> {
  const db = new Database(path, { readOnly: true });
  try {
    return db.all<{ at: number | null }>("SELECT max(at) AS at FROM entries WHERE at < ?", before)[0]?.at ?? null;
  } finally {
    await db.close();
  }
}

/** Whether another connection has a file open. The lock comes before any reading, so the file may be damaged. */
export async function isOpenElsewhere(path: string): Promise<boolean> {
  const db = new Database(path);
  try {
    db.exec("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    return false;
  } catch (error) {
    return codeOf(error) === "BUSY";
  } finally {
    await db.close();
  }
}
