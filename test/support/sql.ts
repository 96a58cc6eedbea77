import { sqlite } from "../../src/store/sqlite/sqlite.ts";

/** Runs SQL on a SQLite file, as another program would. */
export function runSql(path, sql) {
  const db = sqlite.open(path);
  db.exec(sql);
  db.close();
}
