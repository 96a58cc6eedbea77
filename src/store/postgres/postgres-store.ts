import { beginSqliteCopy } from "../sqlite/sqlite-store.ts";
import {
  type BeforeUpgrade,
  type Changes,
  type Entry,
  type Head,
  NO_CHANGES,
  NoDatabase,
  type Store,
  StoreError,
  type Transaction,
  UPGRADE_CLAIM,
} from "../store.ts";
import type { Connection } from "./connection.ts";
import { Connections } from "./connections.ts";
import { listen } from "./listener.ts";
import { formatOf, migrate, WRITE_LOCK } from "./migrations.ts";
import { awaitStandby, wasCommitted } from "./outcome.ts";
import { PostgresTransaction, Queries } from "./queries.ts";

const SILENCE_MS = 1000;

const HEAD = `SELECT commits.*, coalesce((SELECT holder FROM pinfall.claims WHERE name = '${UPGRADE_CLAIM}'), version) AS format
  FROM pinfall.commits, pinfall.format ORDER BY position DESC LIMIT 1`;

interface PostgresOptions {
  readonly beforeUpgrade?: BeforeUpgrade | undefined;
  /** How long a connection in use may be quiet before it is checked on. */
  readonly silenceMs?: number;
}

export const openPostgres = (
  address: string,
  { beforeUpgrade, silenceMs = SILENCE_MS }: PostgresOptions,
): Promise<Store> => open(address, silenceMs, (connection) => migrate(connection, beforeUpgrade));

export const readPostgres = (address: string): Promise<Store> =>
  open(address, SILENCE_MS, async (connection) => {
    if ((await formatOf(connection)) === 0) throw new NoDatabase(withoutSecrets(address));
  });

const withoutSecrets = (address: string): string => address.replace(/\/\/([^:/@]*):.*@/, "//$1@").replace(/\?.*/, "");

/** Where the driver really connects. An address may leave any part to its query, or to a variable such as `PGPORT`. */
function locationOf(connections: Connections): string {
  const { user = "", host, port, database = "" } = connections.newClient();
  return `postgres://${encodeURIComponent(user)}@${encodeURIComponent(host)}:${port}/${encodeURIComponent(database)}`;
}

async function open(
  address: string,
  silenceMs: number,
  prepare: (connection: Connection) => Promise<void>,
): Promise<Store> {
  const connections = new Connections(address, silenceMs);
  try {
    const connection = await connections.take();
    await prepare(connection).finally(() => connection.release({ reuse: false }));
    return new PostgresStore(connections, locationOf(connections));
  } catch (error) {
    connections.close();
    if (error instanceof NoDatabase) throw error;
    const cause = (error as Error).cause ?? error;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new StoreError(`Cannot use the database ${withoutSecrets(address)}: ${message || code}.`, { cause });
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
    let result: T;
    try {
      result = await work(transaction);
    } finally {
      if (!transaction.committed) await connection.rows({ text: "ROLLBACK" }).catch(() => connection.abandon());
      connection.release();
    }
    // An answer that needed no commit, such as that to a repeat, may rest on one that the standby never had.
    if (!transaction.committed) await awaitStandby(this.#connections);
    return result;
  }

  async *everything(): AsyncGenerator<Head | Entry[]> {
    for await (const [table, rows] of this.#snapshot(["entries"]))
      yield table === "commits" ? (rows[0] as Head) : (rows as Entry[]);
  }

  /** PostgreSQL itself fails a query that meets damage. */
  async check(): Promise<void> {}

  async copyTo(path: string): Promise<void> {
    const parts = this.#snapshot(["entries", "claims", "listings", "receipts"]);
    let copy: Store | undefined;
    try {
      const [, [head]] = (await parts.next()).value as [string, [Head]];
      copy = await beginSqliteCopy(path, head.format);
      await copy.transact(async (transaction) => {
        for await (const [table, rows] of parts) await transaction.write({ ...NO_CHANGES, [table]: rows });
        await transaction.write(NO_CHANGES, { ...head, position: 1 });
      });
      await copy.check();
    } finally {
      await parts.return(undefined);
      await copy?.close();
    }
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
      yield ["commits", await queries.rows({ text: HEAD })];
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
