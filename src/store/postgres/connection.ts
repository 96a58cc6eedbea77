import type { Socket } from "node:net";
import type { PoolClient, QueryConfig } from "pg";
import { StoreError } from "../store.ts";

export function failure(cause: unknown): StoreError {
  const { message, code } = cause as { message?: string; code?: string };
  return cause instanceof StoreError ? cause : new StoreError(`The database failed: ${message || code}.`, { cause });
}

/** The database's own view of a connection, which has to be asked for on another one. */
export interface Backend {
  /** Whether it is working on a query, or was a moment ago. */
  isBusy(): Promise<boolean>;
  /** Ends it, so that it lets go of the write lock. */
  terminate(): Promise<void>;
}

/**
 * One connection of the pool, watched for silence. A fixed time limit would either fail a long query or wait long on a
 * dead connection, so the database is asked which of the two it is.
 */
export class Connection {
  readonly #client: PoolClient;
  readonly #backend: Backend;
  readonly #silenceMs: number;
  #unanswered = 0;
  #held = false;
  /** Why it broke, which says more than the errors of the queries that come after. */
  #broken: Error | undefined;

  constructor(client: PoolClient, backend: Backend, silenceMs: number) {
    this.#client = client;
    this.#backend = backend;
    this.#silenceMs = silenceMs;
    client.on("error", (error) => {
      this.#broken ??= error;
    });
    // If its wait for the standby is cancelled, a commit succeeds with only a warning.
    client.on("notice", ({ routine }) => {
      if (routine === "SyncRepWaitForLSN") this.abandon();
    });
    this.#socket.on("timeout", () => void this.#hearSilence());
    this.#listenForSilence();
  }

  hold(): this {
    this.#held = true;
    return this;
  }

  async rows<Row>(query: QueryConfig): Promise<Row[]> {
    this.#unanswered++;
    try {
      const { rows } = await this.#client.query(query);
      if (this.#broken) throw this.#broken;
      return rows as Row[];
    } catch (cause) {
      throw failure(this.#broken ?? cause);
    } finally {
      this.#unanswered--;
    }
  }

  /** Gives it back to the pool, unless that has been done. */
  release({ reuse = true } = {}): void {
    if (this.#held) this.#client.release(!reuse || this.#broken !== undefined);
    this.#held = false;
  }

  /** Ends it on both sides, without counting on it to carry anything more. */
  abandon(): void {
    if (!this.#held) return;
    this.#broken ??= new Error("it has stopped answering");
    this.#socket.destroy();
    this.release();
    // If this fails too, the database ends the idle transaction itself in a while.
    this.#backend.terminate().catch(() => undefined);
  }

  get #socket(): Socket {
    return this.#client.connection.stream as Socket;
  }

  #listenForSilence(): void {
    this.#socket.setTimeout(this.#silenceMs);
  }

  async #hearSilence(): Promise<void> {
    if (this.#unanswered > 0) await this.#checkOnQuery();
    // A transaction that waits for its input has to show the database that this process is not frozen.
    else if (this.#held) await this.rows({ text: "SELECT" }).catch(() => undefined);
  }

  async #checkOnQuery(): Promise<void> {
    const { bytesRead } = this.#socket;
    const isBusy = await this.#backend.isBusy();
    if (isBusy || this.#socket.bytesRead > bytesRead) this.#listenForSilence();
    else if (!this.#socket.destroyed) this.abandon();
  }
}
