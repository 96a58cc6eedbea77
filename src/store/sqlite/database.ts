import { type Connection, finalizeDroppedStatements, loadBinding, type Statement, type Value } from "./binding.ts";

/** How long to wait for a lock that another process holds. */
export const LOCK_PATIENCE_MS = 5000;

/** One connection to a SQLite file. Its methods throw SQLite's own errors, which `codeOf` reads. */
export class Database {
  readonly #connection: Connection;
  readonly #statements = new Map<string, Statement>();

  constructor(path: string, { readOnly = false } = {}) {
    const { DatabaseSync } = loadBinding();
    this.#connection = new DatabaseSync(path, { readOnly, timeout: LOCK_PATIENCE_MS });
  }

  exec(sql: string): void {
    this.#connection.exec(sql);
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepared(sql).run(...values);
  }

  get<Row>(sql: string): Row {
    return this.#prepared(sql).get() as Row;
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  isInTransaction(): boolean {
    return this.#connection.isOpen && this.#connection.isTransaction;
  }

  async copyTo(emptyFile: string): Promise<void> {
    await loadBinding().backup(this.#connection, emptyFile);
  }

  async close(): Promise<void> {
    if (!this.#connection.isOpen) return;
    this.#connection.close();
    if (this.#statements.size === 0) return;
    this.#statements.clear();
    await finalizeDroppedStatements();
  }

  /** No statement leaves this class, so that closing can be rid of them all. */
  #prepared(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

/** The failures that Pinfall tells apart, with the number and the fixed text that SQLite has for each. */
const FAILURES = [
  { name: "BUSY", number: 5, text: "database is locked" },
  { name: "READONLY", number: 8, text: "attempt to write a readonly database" },
  { name: "IOERR", number: 10, text: "disk I/O error" },
  { name: "CORRUPT", number: 11, text: "database disk image is malformed" },
  { name: "FULL", number: 13, text: "database or disk is full" },
  { name: "CANTOPEN", number: 14, text: "unable to open database file" },
  { name: "NOTADB", number: 26, text: "file is not a database" },
] as const;

export function codeOf(error: unknown): (typeof FAILURES)[number]["name"] | undefined {
  const { errcode, message } = error as { errcode?: number; message?: string };
  // An extended code keeps the primary one in its lowest byte. The package's `all` gives the text alone.
  return FAILURES.find(({ number, text }) => (errcode === undefined ? message === text : (errcode & 0xff) === number))
    ?.name;
}
