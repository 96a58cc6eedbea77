import type { Database } from "./database.ts";

type Outcome = Record<"busy" | "log" | "checkpointed", number>;

const QUIET_MS = 2000;

/** Moves the write-ahead log into the file whenever writing pauses, so that a copy of that one file has every ball. */
export class QuietCheckpoints {
  readonly #db: Database;
  readonly #timer: NodeJS.Timeout;

  constructor(db: Database) {
    this.#db = db;
    this.#timer = setTimeout(() => this.#checkpoint() || this.postpone(), QUIET_MS).unref();
  }

  postpone(): void {
    this.#timer.refresh();
  }

  /** SQLite itself makes a last checkpoint only when no other process has the file open. */
  finish(): void {
    clearTimeout(this.#timer);
    this.#checkpoint();
  }

  /** Whether the file is now whole. A transaction, a long read or a full disk can prevent that, and nothing is lost by it. */
  #checkpoint(): boolean {
    try {
      const { busy, log, checkpointed } = this.#db.get<Outcome>("PRAGMA wal_checkpoint(PASSIVE)");
      return !busy && checkpointed === log;
    } catch {
      return false;
    }
  }
}
