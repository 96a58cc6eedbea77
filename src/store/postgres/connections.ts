import { Socket } from "node:net";
import pg, { type ClientBase, type ClientConfig, type PoolClient, type QueryConfig } from "pg";
import { type Backend, Connection, failure } from "./connection.ts";

/** How long connecting may take, and so may a query that has nothing to wait for. */
const PROMPT_MS = 3000;
/** The limit on a query that the database is still working on. */
const QUERY_MS = 30_000;
/** A server that freezes while it holds the write lock loses it after so many silences. */
const SILENCES_OF_A_FROZEN_SERVER = 15;
/** A commit that has waited so many silences for a synchronous standby is given up. */
const SILENCES_OF_AN_ABSENT_STANDBY = 2.5;

/** Every query has an index, and must use it even if it was planned while its table was empty. */
const SESSION = `SELECT pid, extract(epoch FROM backend_start)::text AS started,
    set_config('lock_timeout', '5s', false),
    set_config('idle_in_transaction_session_timeout', $1, false),
    set_config('default_transaction_isolation', 'read committed', false),
    set_config('enable_seqscan', 'off', false),
    set_config('jit', 'off', false),
    CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END
  FROM pg_stat_activity WHERE pid = pg_backend_pid()`;

/** A process id alone may have passed to another connection. */
const BACKEND = "pg_stat_activity WHERE pid = $1 AND extract(epoch FROM backend_start)::text = $2";
const BUSY = `SELECT FROM ${BACKEND} AND (state_change > now() - $3::interval
  OR state IN ('active', 'disabled') AND wait_event_type IS DISTINCT FROM 'Client')
  AND NOT (wait_event IS NOT DISTINCT FROM 'SyncRep' AND query_start < now() - $4::interval)`;
const TERMINATE = `SELECT pg_terminate_backend(pid) FROM ${BACKEND}`;

/** All that one process has open to the database. */
export class Connections {
  readonly #config: ClientConfig;
  readonly #silenceMs: number;
  readonly #pool: pg.Pool;
  readonly #watched = new WeakMap<ClientBase, Connection>();
  readonly #idle = new Set<PoolClient>();
  readonly #sockets = new Set<Socket>();

  constructor(address: string, silenceMs: number) {
    this.#silenceMs = silenceMs;
    this.#config = {
      connectionString: address,
      application_name: "pinfall",
      connectionTimeoutMillis: PROMPT_MS,
      query_timeout: PROMPT_MS,
      keepAlive: true,
      pipeline: true,
      stream: () => this.#newSocket(),
      // Ids and times are far below 2^53.
      types: {
        getTypeParser: (type: number) => (type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type)),
      },
    };
    this.#pool = new pg.Pool({
      ...this.#config,
      query_timeout: QUERY_MS,
      onConnect: (client) => this.#prepare(client as PoolClient),
    })
      .on("release", (_error, client) => this.#idle.add(client))
      .on("acquire", (client) => this.#idle.delete(client))
      .on("remove", (client) => this.#idle.delete(client))
      .on("error", () => undefined);
  }

  /** A connection to oneself, until it is released. */
  async take(): Promise<Connection> {
    const client = await this.#pool.connect().catch((cause: unknown) => Promise.reject(failure(cause)));
    return (this.#watched.get(client) as Connection).hold();
  }

  async rows<Row>(query: QueryConfig): Promise<Row[]> {
    const connection = await this.take();
    try {
      const rows = await connection.rows<Row>(query);
      connection.release();
      return rows;
    } finally {
      connection.release({ reuse: false });
    }
  }

  /** A client outside the pool, not yet connected. */
  newClient(): pg.Client {
    // A broken connection fails the query that meets it. Its event, left unheard, would end the process.
    return new pg.Client(this.#config).on("error", () => undefined);
  }

  get isClosed(): boolean {
    return this.#pool.ending;
  }

  /** Says goodbye, but waits for no answer, since a frozen database would give none. */
  close(): void {
    if (!this.isClosed) void this.#pool.end();
    for (const socket of this.#sockets) socket.destroy();
  }

  #newSocket(): Socket {
    const socket = new Socket();
    this.#sockets.add(socket);
    return socket.on("close", () => this.#sockets.delete(socket));
  }

  async #prepare(client: PoolClient): Promise<void> {
    const values = [SILENCES_OF_A_FROZEN_SERVER * this.#silenceMs];
    const query = { text: SESSION, values, query_timeout: PROMPT_MS };
    const { rows } = await client.on("error", () => undefined).query(query);
    const { pid, started } = rows[0] as { pid: number; started: string };
    this.#watched.set(client, new Connection(client, this.#backend(pid, started), this.#silenceMs));
  }

  #backend(pid: number, started: string): Backend {
    const standbyPatience = `${SILENCES_OF_AN_ABSENT_STANDBY * this.#silenceMs} ms`;
    return {
      isBusy: () =>
        this.#askAside(BUSY, [pid, started, `${this.#silenceMs / 2} ms`, standbyPatience]).then(
          (rows) => rows.length > 0,
          // A database that refuses one more connection is at least not frozen.
          (error: unknown) => error instanceof pg.DatabaseError,
        ),
      terminate: async () => {
        // Whatever cut one connection, such as a firewall that forgot it, has likely cut the idle ones too.
        for (const client of this.#idle) client.connection.stream.destroy();
        await this.#askAside(TERMINATE, [pid, started]);
      },
    };
  }

  async #askAside(text: string, values: unknown[]): Promise<unknown[]> {
    if (this.isClosed) return [];
    const client = this.newClient();
    try {
      await client.connect();
      return (await client.query(text, values)).rows;
    } finally {
      void client.end();
    }
  }
}
