import { existsSync } from "node:fs";
import { resolve } from "node:path";
import Sqlite, { type Database, type Statement } from "better-sqlite3";
import { pageSql } from "../page-sql.ts";
import {
  type Changes,
  type Commit,
  type Entry,
  type PageQuery,
  type Receipt,
  type Store,
  StoreError,
  type Transaction,
} from "../store.ts";
import { connect, explain, whenUnlocked } from "./connection.ts";

/** SQLite has no way to say that another process has written, so a watcher is sent to look this often. */
const POLL_MS = 200;

export async function openSqlite(path: string, mustExist: boolean): Promise<Store> {
  const location = resolve(path);
  if (mustExist && !existsSync(location))
    throw new StoreError(`There is no database at ${location}. Name it with --db.`);
  return new SqliteStore(await connect(location), location);
}

/**
 * Reads and the transaction share one connection. The write that carries the commit row also ends the transaction,
 * in the same synchronous step, so no read can come between them and see a ball that is not yet on disk.
 */
class SqliteStore implements Store, Transaction {
  readonly location: string;
  readonly #db: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(db: Database, location: string) {
    this.#db = db;
    this.location = location;
  }

  commitsFrom(position: number): Promise<Commit[]> {
    return this.#all("SELECT * FROM commits WHERE position >= min(?, (SELECT max(position) FROM commits))", position);
  }

  entries(kind: string, ids: readonly number[]): Promise<Entry[]> {
    const sql = "SELECT * FROM entries WHERE kind = ? AND id IN (SELECT value FROM json_each(?)) ORDER BY id, version";
    return this.#all(sql, kind, JSON.stringify(ids));
  }

  async holder(claim: string): Promise<number | null> {
    const [row] = await this.#all<{ holder: number }>("SELECT holder FROM claims WHERE name = ?", claim);
    return row?.holder ?? null;
  }

  async page(query: PageQuery): Promise<number[]> {
    const { sql, values } = pageSql(query, "listings");
    return (await this.#all<{ id: number }>(sql, ...values)).map(({ id }) => id);
  }

  receipts(keys: readonly string[], now: number): Promise<Receipt[]> {
    const sql = "SELECT * FROM receipts WHERE key IN (SELECT value FROM json_each(?)) AND +expires > ?";
    return this.#all(sql, JSON.stringify(keys), now);
  }

  async transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    await this.#guarded(() => this.#run("BEGIN IMMEDIATE"));
    try {
      return await work(this);
    } finally {
      if (this.#db.inTransaction) this.#run("ROLLBACK");
    }
  }

  async write({ erased, entries, claims, listings, receipts }: Changes, commit?: Commit): Promise<void> {
    try {
      for (const { kind, id } of erased) this.#run("DELETE FROM entries WHERE kind = ? AND id = ?", kind, id);
      for (const { kind, id, version, at, event } of entries) {
        this.#run("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", kind, id, version, at, event);
      }
      for (const { name, holder } of claims) {
        if (holder === null) this.#run("DELETE FROM claims WHERE name = ?", name);
        else this.#run("REPLACE INTO claims VALUES (?, ?)", name, holder);
      }
      for (const { list, id, listed } of listings) {
        this.#run(
          listed ? "REPLACE INTO listings VALUES (?, ?)" : "DELETE FROM listings WHERE list = ? AND id = ?",
          list,
          id,
        );
      }
      for (const { key, request, reply, expires } of receipts) {
        this.#run("REPLACE INTO receipts VALUES (?, ?, ?, ?)", key, request, reply, expires);
      }
      if (!commit) return;
      this.#run("INSERT INTO commits VALUES (?, ?, ?, ?)", commit.position, commit.stamp, commit.touched, commit.ids);
      this.#run("COMMIT");
    } catch (cause) {
      if (this.#db.inTransaction) this.#run("ROLLBACK");
      throw failure(cause);
    }
  }

  sweep(position: number, now: number): Promise<void> {
    return this.#guarded(() => {
      this.#run("DELETE FROM commits WHERE position < ?", position);
      this.#run("DELETE FROM receipts WHERE expires <= ?", now);
    });
  }

  async *everything(): AsyncGenerator<Commit | Entry[]> {
    const db = this.#frozen();
    try {
      yield db.prepare("SELECT * FROM commits ORDER BY position DESC LIMIT 1").get() as Commit;
      const after = db.prepare(
        "SELECT * FROM entries WHERE (kind, id, version) > (@kind, @id, @version) ORDER BY kind, id, version LIMIT 500",
      );
      for (
        let entries = after.all({ kind: "", id: 0, version: 0 });
        entries.length > 0;
        entries = after.all(entries.at(-1))
      ) {
        yield entries as Entry[];
      }
    } finally {
      db.close();
    }
  }

  async copyTo(path: string): Promise<void> {
    const db = this.#frozen();
    try {
      await db.backup(path);
    } catch (cause) {
      throw failure(cause);
    } finally {
      db.close();
    }
  }

  watch(wake: () => void): () => void {
    const timer = setInterval(wake, POLL_MS);
    return () => clearInterval(timer);
  }

  async close(): Promise<void> {
    this.#db.close();
  }

  /** A connection that sees the database as it is now, whatever is written later. A backup would restart at each write. */
  #frozen(): Database {
    return new Sqlite(this.location, { readonly: true }).exec("BEGIN; SELECT 1 FROM commits LIMIT 1");
  }

  #statement(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#statement(sql).run(...values);
  }

  #all<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return this.#guarded(() => this.#statement(sql).all(...values) as Row[]);
  }

  #guarded<T>(attempt: () => T): Promise<T> {
    return whenUnlocked(attempt).catch((cause: unknown) => Promise.reject(failure(cause)));
  }
}

const failure = (cause: unknown): StoreError => new StoreError(`The database failed: ${explain(cause)}.`, { cause });
