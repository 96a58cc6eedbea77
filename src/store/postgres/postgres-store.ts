import { openSqlite } from "../sqlite/sqlite-store.ts";
import {
  type Changes,
  type Commit,
  type Entry,
  NO_CHANGES,
  type Store,
  StoreError,
  type Transaction,
} from "../store.ts";
import { Connections } from "./connections.ts";
import { listen } from "./listener.ts";
import { migrate, WRITE_LOCK } from "./migrations.ts";
import { wasCommitted } from "./outcome.ts";
import { PostgresTransaction, Queries } from "./queries.ts";

/** `silenceMs` is how long a connection in use may be quiet before it is checked on. */
export async function openPostgres(address: string, silenceMs = 1000): Promise<Store> {
  const location = address.replace(/\/\/([^:/@]*):.*@/, "//$1@").replace(/\?.*/, "");
  const connections = new Connections(address, silenceMs);
  try {
    const connection = await connections.take();
    await migrate(connection).finally(() => connection.release({ reuse: false }));
    return new PostgresStore(connections, location);
  } catch (error) {
    connections.close();
    const cause = (error as Error).cause ?? error;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new StoreError(`Cannot use the database ${location}: ${message || code}.`, { cause });
  }
}

class PostgresStore extends Queries implements Store {
  readonly location: string;
  readonly #connections: Connections;

  constructor(connections: Connections, location: string) {
    super(connections);
    this.#connections = connections;
    this.location = location;
  }

  async transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const connection = await this.#connections.take();
    const transaction = new PostgresTransaction(connection, (commit) => {
      connection.abandon();
      return wasCommitted(this.#connections, commit);
    });
    // The work's first query goes out right behind the lock. If the lock fails, so does every query after it.
    connection.rows({ text: `BEGIN; ${WRITE_LOCK}` }).catch(() => undefined);
    try {
      return await work(transaction);
    } finally {
      if (!transaction.committed) await connection.rows({ text: "ROLLBACK" }).catch(() => connection.abandon());
      connection.release();
    }
  }

  async *everything(): AsyncGenerator<Commit | Entry[]> {
    for await (const [table, rows] of this.#snapshot(["entries"]))
      yield table === "commits" ? (rows[0] as Commit) : (rows as Entry[]);
  }

  async copyTo(path: string): Promise<void> {
    const copy = await openSqlite(path, false);
    await copy
      .transact(async (transaction) => {
        let head: Commit | undefined;
        for await (const [table, rows] of this.#snapshot(["entries", "claims", "listings", "receipts"])) {
          if (table === "commits") head = rows[0] as Commit;
          else await transaction.write({ ...NO_CHANGES, [table]: rows });
        }
        await transaction.write(NO_CHANGES, head && { ...head, position: 1 });
      })
      .finally(() => copy.close());
  }

  watch(wake: () => void): () => void {
    return listen(this.#connections, wake);
  }

  async close(): Promise<void> {
    this.#connections.close();
  }

  /** The latest commit and then whole tables, all as of one moment. */
  async *#snapshot(tables: readonly (keyof Changes)[]): AsyncGenerator<[table: string, rows: unknown[]]> {
    const connection = await this.#connections.take();
    const queries = new Queries(connection);
    try {
      await queries.rows({
        text: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0",
      });
      yield ["commits", await queries.commitsFrom(Number.MAX_SAFE_INTEGER)];
      for (const table of tables) {
        const select = `SELECT *${table === "listings" ? ", true AS listed" : ""} FROM pinfall.${table} ${table === "entries" ? "ORDER BY kind, id, version" : ""}`;
        await queries.rows({ text: `DECLARE ${table} NO SCROLL CURSOR FOR ${select}` });
        const fetch = (): Promise<unknown[]> => queries.rows({ text: `FETCH 500 FROM ${table}` });
        for (let rows = await fetch(); rows.length > 0; rows = await fetch()) yield [table, rows];
      }
    } finally {
      connection.release({ reuse: false });
    }
  }
}
