import pg, { type PoolClient, type PoolConfig } from "pg";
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
import { listen } from "./listener.ts";
import { migrate, WRITE_LOCK } from "./migrations.ts";
import { failure, PostgresTransaction, Queries } from "./queries.ts";

/**
 * A server that freezes while it holds the write lock loses its connection, so it cannot stop the others for long.
 * Every query has an index, and must use it even if it was planned while its table was empty.
 */
const SESSION = `SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '15s';
  SET default_transaction_isolation = 'read committed'; SET enable_seqscan = off; SET jit = off;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

export async function openPostgres(address: string): Promise<Store> {
  const location = address.replace(/\/\/([^:/@]*):.*@/, "//$1@").replace(/\?.*/, "");
  const config: PoolConfig = {
    connectionString: address,
    application_name: "pinfall",
    connectionTimeoutMillis: 3000,
    query_timeout: 30_000,
    keepAlive: true,
    pipeline: true,
    // Ids and times are far below 2^53.
    types: {
      getTypeParser: (type: number) => (type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type)),
    },
  };
  // A broken connection fails the query that meets it. Its event, left unheard, would end the process.
  const pool = new pg.Pool({ ...config, onConnect: (client) => client.on("error", () => undefined).query(SESSION) }).on(
    "error",
    () => undefined,
  );
  try {
    const client = await pool.connect();
    await migrate(client).finally(() => client.release(true));
    return new PostgresStore(pool, config, location);
  } catch (cause) {
    await pool.end();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new StoreError(`Cannot use the database ${location}: ${message || code}.`, { cause });
  }
}

class PostgresStore extends Queries implements Store {
  readonly location: string;
  readonly #pool: pg.Pool;
  readonly #config: PoolConfig;

  constructor(pool: pg.Pool, config: PoolConfig, location: string) {
    super(pool);
    this.#pool = pool;
    this.#config = config;
    this.location = location;
  }

  async transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const client = await this.#connect();
    const transaction = new PostgresTransaction(client);
    // The work's first query goes out right behind the lock. If the lock fails, so does every query after it.
    transaction.rows({ text: `BEGIN; ${WRITE_LOCK}` }).catch(() => undefined);
    try {
      return await work(transaction);
    } finally {
      if (transaction.committed) client.release();
      else
        await client.query("ROLLBACK").then(
          () => client.release(),
          () => client.release(true),
        );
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
    return listen(this.#config, wake);
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  /** The latest commit and then whole tables, all as of one moment. */
  async *#snapshot(tables: readonly (keyof Changes)[]): AsyncGenerator<[table: string, rows: unknown[]]> {
    const client = await this.#connect();
    const queries = new Queries(client);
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
      client.release(true);
    }
  }

  #connect(): Promise<PoolClient> {
    return this.#pool.connect().catch((cause: unknown) => Promise.reject(failure(cause)));
  }
}
