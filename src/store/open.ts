import { type Store, StoreError } from "./store.ts";

/** A driver is loaded only for its own kind of database. */
export async function openStore(database: string, mustExist = false): Promise<Store> {
  if (/^postgres(ql)?:\/\//.test(database))
    return (await import("./postgres/postgres-store.ts")).openPostgres(database);
  const [scheme] = /^\w{2,}:\/\//.exec(database) ?? [];
  if (scheme) throw new StoreError(`A database is the path of a SQLite file, or a postgres:// address, not ${scheme}.`);
  return (await import("./sqlite/sqlite-store.ts")).openSqlite(database, mustExist);
}
