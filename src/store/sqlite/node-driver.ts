import { type Driver, LOCK_PATIENCE_MS, RESULT_CODES, RESULT_NAMES, type Statement } from "./driver.ts";

// The project is compiled with Node 20's types, which lack this module.
interface NodeSqlite {
  DatabaseSync: new (path: string, options: { readOnly: boolean; timeout: number }) => DatabaseSync;
  backup(source: DatabaseSync, path: string): Promise<number>;
}

interface DatabaseSync {
  readonly isOpen: boolean;
  readonly isTransaction: boolean;
  exec(sql: string): void;
  prepare(sql: string): Statement;
  close(): void;
}

/** Node 22 warns, as it loads the module, that it is experimental. A user can do nothing about that. */
function loadQuietly(): NodeSqlite {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule("node:sqlite") as NodeSqlite;
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** The SQLite that is part of Node. */
export const nodeDriver: Driver = {
  open(path, { readOnly = false } = {}) {
    const { DatabaseSync, backup } = loadQuietly();
    const db = new DatabaseSync(path, { readOnly, timeout: LOCK_PATIENCE_MS });
    return {
      exec: (sql) => db.exec(sql),
      prepare: (sql) => db.prepare(sql),
      isInTransaction: () => db.isOpen && db.isTransaction,
      copyTo: (copy) => backup(db, copy),
      close() {
        if (db.isOpen) db.close();
      },
    };
  },

  codeOf(error) {
    const { errcode } = error as { errcode?: number };
    if (errcode === undefined) return undefined;
    // An extended code keeps the primary one in its lowest byte.
    return RESULT_NAMES.find((name) => RESULT_CODES[name] === (errcode & 0xff));
  },
};
