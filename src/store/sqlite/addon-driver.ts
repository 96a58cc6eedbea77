import { createRequire } from "node:module";
import type BetterSqlite from "better-sqlite3";
import { StoreError } from "../store.ts";
import { type Driver, LOCK_PATIENCE_MS, RESULT_NAMES } from "./driver.ts";

/** The package is optional, and is there without its binary if its install script did not run. */
function load(): typeof BetterSqlite {
  try {
    const Sqlite = createRequire(import.meta.url)("better-sqlite3") as typeof BetterSqlite;
    new Sqlite(":memory:").close();
    return Sqlite;
  } catch (cause) {
    throw new StoreError(
      `Node ${process.versions.node} needs the package better-sqlite3, which is missing or not built. ` +
        "Install it with its install script allowed, or use Node 24 or later, which has SQLite built in",
      { cause },
    );
  }
}

/** better-sqlite3, for a Node that has no SQLite of its own. */
export const addonDriver: Driver = {
  open(path, { readOnly = false } = {}) {
    const Sqlite = load();
    const db = new Sqlite(path, { readonly: readOnly, timeout: LOCK_PATIENCE_MS });
    return {
      exec: (sql) => db.exec(sql),
      prepare: (sql) => db.prepare(sql),
      isInTransaction: () => db.inTransaction,
      copyTo: (copy) => db.backup(copy),
      close: () => db.close(),
    };
  },

  codeOf(error) {
    // An extended code, such as SQLITE_BUSY_RECOVERY, begins with the primary one.
    const [, primary] = String((error as { code?: unknown }).code).split("_");
    return RESULT_NAMES.find((name) => name === primary);
  },
};
