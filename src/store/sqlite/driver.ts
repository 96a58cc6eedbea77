export type Value = string | number | null;

export interface Statement {
  run(...values: Value[]): unknown;
  get(...values: Value[]): unknown;
  all(...values: Value[]): unknown[];
}

/** One connection. Its methods throw the driver's own errors, which `Driver.codeOf` reads. */
export interface Database {
  exec(sql: string): void;
  prepare(sql: string): Statement;
  isInTransaction(): boolean;
  /** Copies the database into an empty file, a little at a time, so that other work goes on. */
  copyTo(path: string): Promise<unknown>;
  close(): void;
}

export interface OpenOptions {
  readonly readOnly?: boolean;
}

/** The little that Pinfall needs from a binding to SQLite. */
export interface Driver {
  open(path: string, options?: OpenOptions): Database;
  /** SQLite's primary result code, if the error is SQLite's and has one of `RESULT_CODES`. */
  codeOf(error: unknown): ResultCode | undefined;
}

/** The failures that Pinfall tells apart, with SQLite's numbers for them. */
export const RESULT_CODES = { BUSY: 5, READONLY: 8, CORRUPT: 11, FULL: 13, CANTOPEN: 14, NOTADB: 26 };

export type ResultCode = keyof typeof RESULT_CODES;

export const RESULT_NAMES = Object.keys(RESULT_CODES) as ResultCode[];

/** How long to wait for a lock that another process holds. */
export const LOCK_PATIENCE_MS = 5000;
