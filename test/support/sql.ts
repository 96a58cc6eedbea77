import { Database } from "../../src/store/sqlite/database.ts";

/** Runs SQL on a SQLite file, as another program would. */
export function runSql(path, sql) {
  const db = new Database(path);
  db.exec(sql);
  db.close();
}
