// A program that checks a database, or copies it and checks the copy. It prints what is wrong, and then fails.
import { DamagedDatabase } from "../store.ts";
import { explain, isDamage } from "./connection.ts";
import { Database } from "./database.ts";
import { STATUS_OF_DAMAGE } from "./inspect.ts";

/** SQLite checks its pages and indexes. The rest finds damage within a row, and rows that are missing. */
const IS_SOUND = `SELECT (SELECT integrity_check FROM pragma_integrity_check LIMIT 1) = 'ok'
  AND NOT EXISTS (SELECT 1 FROM entries WHERE NOT json_valid(event))
  AND (SELECT count(*) FROM entries) = (SELECT total(version) FROM logs)
  AND EXISTS (SELECT 1 FROM commits) AS sound`;

function check(db: Database): void {
  const { sound } = db.get<{ sound: number }>(IS_SOUND);
  if (!sound) throw new DamagedDatabase("the database is damaged. Restore it from a backup");
}

async function inspect(path: string, copyPath: string | undefined): Promise<void> {
  const db = new Database(path, { readOnly: true });
  // One moment is held, since a copy would otherwise start again at each write.
  db.exec("BEGIN; SELECT 1 FROM commits LIMIT 1");
  if (copyPath === undefined) return check(db);
  await db.copyTo(copyPath);
  await db.close();

  const copy = new Database(copyPath);
  // Without a write-ahead log, a copy can be read where nothing may be written beside it.
  copy.exec("PRAGMA journal_mode = DELETE");
  check(copy);
  await copy.close();
}

const [path, copyPath] = process.argv.slice(2) as [string, string?];
await inspect(path, copyPath).catch((error: unknown) => {
  process.stdout.write(explain(error));
  process.exitCode = isDamage(error) ? STATUS_OF_DAMAGE : 1;
});
