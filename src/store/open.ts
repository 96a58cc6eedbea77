import { openSqlite } from "./sqlite/sqlite-store.ts";
import type { Store } from "./store.ts";

export function openStore(database: string, mustExist = false): Promise<Store> {
  return openSqlite(database, mustExist);
}
