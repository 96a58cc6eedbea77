import { resolve } from "node:path";
import { indexKey } from "../index-key.ts";
import { listsSql, pageSql } from "../page-sql.ts";
import {
  type BeforeUpgrade,
  type Changes,
  type Commit,
  type Entry,
  type Head,
  type PageQuery,
  type Receipt,
  type Store,
  StoreError,
  type Transaction,
  UPGRADE_CLAIM,
} from "../store.ts";
import type { Value } from "./binding.ts";
import { ENTRIES_PER_STRETCH, ERASE, READ_SOME, READ_STRETCH, readLog } from "./chains.ts";
import { connect, connectToCopy, connectToRead, explain } from "./connection.ts";
import { Database } from "./database.ts";
import { inspect } from "./inspect.ts";
import { whenUnlocked } from "./locks.ts";
import { QuietCheckpoints } from "./quiet-checkpoints.ts";

type LogName = Pick<Entry, "kind" | "id">;

/** SQLite has no way to say that another process has written, so a watcher is sent to look this often. */
const POLL_MS = 200;

const HEAD = `SELECT commits.*, coalesce((SELECT holder FROM claims WHERE name = '${UPGRADE_CLAIM}'), user_version) AS format
  FROM commits, pragma_user_version ORDER BY position DESC LIMIT 1`;
const LOGS_AFTER = "SELECT kind, id FROM logs WHERE (kind, id) > (?, ?) ORDER BY kind, id LIMIT 500";
const APPEND = "INSERT INTO entries VALUES (NULL, (SELECT last FROM logs WHERE kind = ? AND id = ?), ?, ?, ?)";
/** A version that does not follow the last one breaks the NOT NULL, and so the transaction. */
const ADVANCE = `INSERT INTO logs VALUES (?, ?, ?, last_insert_rowid())
  ON CONFLICT DO UPDATE SET last = excluded.last, version = iif(excluded.version = version + 1, excluded.version, NULL)`;

export async function openSqlite(path: string, beforeUpgrade?: BeforeUpgrade): Promise<Store> {
  const db = await connect(resolve(path), beforeUpgrade);
  return new SqliteStore(db, resolve(path), new QuietCheckpoints(db));
}

export const readSqlite = async (path: string): Promise<Store> =>
  new SqliteStore(await connectToRead(resolve(path)), resolve(path));

export const beginSqliteCopy = async (path: string, format: number): Promise<Store> =>
  new SqliteStore(await connectToCopy(path, format), path);

/**
 * Reads and the transaction share one connection. The write that carries the commit row also ends the transaction,
 * in the same synchronous step, so no read can come between them and see a ball that is not yet on disk.
 */
class SqliteStore implements Store, Transaction {
  readonly location: string;
  readonly #db: Database;
  readonly #checkpoints: QuietCheckpoints | undefined;
  readonly #closing = new AbortController();

  constructor(db: Database, location: string, checkpoints?: QuietCheckpoints) {
    this.#checkpoints = checkpoints;
    this.#db = db;
    this.location = location;
  }

  commitsFrom(position: number): Promise<Commit[]> {
    return this.#all("SELECT * FROM commits WHERE position >= min(?, (SELECT max(position) FROM commits))", position);
  }

  async entries(kind: string, ids: readonly number[], limit?: number): Promise<Entry[]> {
    if (limit !== undefined) return this.#all(READ_SOME, kind, JSON.stringify(ids), limit);
    const logs: Entry[][] = [];
    for (const id of ids.toSorted((a, b) => a - b))
      logs.push(await readLog((...values) => this.#all(READ_STRETCH, ...values), kind, id));
    return logs.flat();
  }

  async holder(claim: string): Promise<number | null> {
    const [row] = await this.#all<{ holder: number }>("SELECT holder FROM claims WHERE name = ?", indexKey(claim));
    return row?.holder ?? null;
  }

  async page(query: PageQuery): Promise<number[]> {
    const { sql, values } = pageSql(query, "listings");
    return (await this.#all<{ id: number }>(sql, ...values)).map(({ id }) => id);
  }

  async lists(after: string, last: string, limit: number): Promise<string[]> {
    const { sql, values } = listsSql([after, last], limit, "listings");
    return (await this.#all<{ name: string }>(sql, ...values)).map(({ name }) => name);
  }

  receipts(keys: readonly string[]): Promise<Receipt[]> {
    const sql = "SELECT * FROM receipts WHERE key IN (SELECT value FROM json_each(?))";
    return this.#all(sql, JSON.stringify(keys));
  }

  async transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    await this.#guarded(() => this.#db.run("BEGIN IMMEDIATE"));
    try {
      return await work(this);
    } finally {
      if (this.#db.isInTransaction()) this.#db.run("ROLLBACK");
    }
  }

  async write({ erased, entries, claims, listings, receipts }: Changes, commit?: Commit): Promise<void> {
    try {
      for (const { kind, id } of erased) {
        this.#db.run(ERASE, kind, id);
        this.#db.run("DELETE FROM logs WHERE kind = ? AND id = ?", kind, id);
      }
      for (const { kind, id, version, at, event } of entries) {
        this.#db.run(APPEND, kind, id, version, at, event);
        this.#db.run(ADVANCE, kind, id, version);
      }
      for (const { name, holder } of claims) {
        if (holder === null) this.#db.run("DELETE FROM claims WHERE name = ?", indexKey(name));
        else this.#db.run("REPLACE INTO claims VALUES (?, ?)", indexKey(name), holder);
      }
      for (const { list, id, listed } of listings) {
        this.#db.run(
          listed ? "REPLACE INTO listings VALUES (?, ?)" : "DELETE FROM listings WHERE list = ? AND id = ?",
          indexKey(list),
          id,
        );
      }
      for (const { key, request, reply, expires } of receipts) {
        this.#db.run("REPLACE INTO receipts VALUES (?, ?, ?, ?)", key, request, reply, expires);
      }
      if (!commit) return;
      this.#db.run(
        "INSERT INTO commits VALUES (?, ?, ?, ?)",
        commit.position,
        commit.stamp,
        commit.touched,
        commit.ids,
      );
      this.#db.run("COMMIT");
      this.#checkpoints?.postpone();
    } catch (cause) {
      if (this.#db.isInTransaction()) this.#db.run("ROLLBACK");
      throw failure(cause);
    }
  }

  clear(): Promise<void> {
    return this.#guarded(() => {
      for (const table of ["entries", "logs", "claims", "listings", "receipts"]) this.#db.run(`DELETE FROM ${table}`);
    });
  }

  sweep(position: number, now: number, receiptsKept: number): Promise<void> {
    return this.#guarded(() => {
      this.#db.run("DELETE FROM commits WHERE position < ?", position);
      this.#db.run(
        "DELETE FROM receipts WHERE expires <= ? AND +rowid <= (SELECT max(rowid) FROM receipts) - ?",
        now,
        receiptsKept,
      );
    });
  }

  async *everything(): AsyncGenerator<Head | Entry[]> {
    // A connection of its own sees the database as it is now, whatever is written later.
    const db = new Database(this.location, { readOnly: true });
    try {
      db.exec("BEGIN");
      yield db.get<Head>(HEAD);
      let last: LogName | undefined = { kind: "", id: 0 };
      while (last) {
        const logs: LogName[] = db.all(LOGS_AFTER, last.kind, last.id);
        for (const { kind, id } of logs) {
          const entries = await readLog((...values) => db.all(READ_STRETCH, ...values), kind, id);
          for (let first = 0; first < entries.length; first += ENTRIES_PER_STRETCH)
            yield entries.slice(first, first + ENTRIES_PER_STRETCH);
        }
        last = logs.at(-1);
      }
    } catch (cause) {
      throw failure(cause);
    } finally {
      await db.close();
    }
  }

  check(): Promise<void> {
    return inspect([this.location], this.#closing.signal);
  }

  copyTo(path: string): Promise<void> {
    return inspect([this.location, resolve(path)], this.#closing.signal);
  }

  watch(wake: () => void): () => void {
    const timer = setInterval(wake, POLL_MS);
    return () => clearInterval(timer);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#checkpoints?.finish();
    await this.#db.close();
  }

  #all<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return this.#guarded(() => this.#db.all<Row>(sql, ...values));
  }

  #guarded<T>(attempt: () => T): Promise<T> {
    return whenUnlocked(attempt).catch((cause: unknown) => Promise.reject(failure(cause)));
  }
}

const failure = (cause: unknown): StoreError => new StoreError(`The database failed: ${explain(cause)}.`, { cause });
