import { createRequire } from "node:module";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { StoreError } from "../store.ts";

export type Value = string | number | null;

export interface Statement {
  run(...values: Value[]): unknown;
  get(...values: Value[]): unknown;
  all(...values: Value[]): unknown[];
}

export interface Connection {
  readonly isOpen: boolean;
  readonly isTransaction: boolean;
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

/** What Pinfall uses of `node:sqlite`. The project is compiled with Node 20's types, which lack that module. */
interface Binding {
  DatabaseSync: new (path: string, options: { readOnly: boolean; timeout: number }) => Connection;
  backup(source: Connection, path: string): Promise<number>;
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

/** Whether this Node has a `node:sqlite` that can take backups and say if a transaction is open. */
const HAS_ITS_OWN = major >= 24 || (major === 22 && minor >= 16);

/** Node's own SQLite, or else a package that has the same API and comes with its binaries. */
export function loadBinding(): Binding {
  if (HAS_ITS_OWN) return quietly(() => process.getBuiltinModule("node:sqlite") as Binding);
  try {
    return createRequire(import.meta.url)("@photostructure/sqlite") as Binding;
  } catch (cause) {
    throw new StoreError(
      `Node ${process.versions.node} needs the package @photostructure/sqlite, which is missing or does not run on ` +
        "this machine. Use Node 24 or later, which has SQLite built in",
      { cause },
    );
  }
}

/**
 * Node finalizes a connection's statements as it closes it. The package does so only as they are collected, and until
 * then holds the file open. Windows could not remove it, and a backup put in its place would meet the old log.
 */
export async function finalizeDroppedStatements(): Promise<void> {
  if (HAS_ITS_OWN) return;
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  await nextTurn();
}

/** Node 22 warns, as it loads the module, that it is experimental. A user can do nothing about that. */
function quietly<T>(load: () => T): T {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return load();
  } finally {
    process.emitWarning = emitWarning;
  }
}
