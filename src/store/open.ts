import { type BeforeUpgrade, type Store, StoreError } from "./store.ts";

export function isPostgres(database: string): boolean {
  if (/^postgres(ql)?:\/\//.test(database)) return true;
  const [scheme] = /^\w{2,}:\/\//.exec(database) ?? [];
  if (scheme) throw new StoreError(`A database is the path of a SQLite file, or a postgres:// address, not ${scheme}.`);
  return false;
}

/** Opens a database for writing, which creates or migrates it. A driver is loaded only for its own kind of database. */
export async function openStore(database: string, beforeUpgrade?: BeforeUpgrade): Promise<Store> {
  return isPostgres(database)
    ? (await import("./postgres/postgres-store.ts")).openPostgres(database, { beforeUpgrade })
    : (await import("./sqlite/sqlite-store.ts")).openSqlite(database, beforeUpgrade);
}

/** Opens a database of any known format only to read it. It rejects with `NoDatabase` where there is none yet. */
export async function openAsItIs(database: string): Promise<Store> {
  return isPostgres(database)
    ? (await import("./postgres/postgres-store.ts")).readPostgres(database)
    : (await import("./sqlite/sqlite-store.ts")).readSqlite(database);
}
