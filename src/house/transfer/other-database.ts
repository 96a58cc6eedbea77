import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FileError } from "../../files/errors.ts";
import type { WithDatabase } from "../../files/games/record.ts";
import { withScratchFolder } from "./scratch-folder.ts";

type Query = <Row>(sql: string) => Row[];

/** Runs `read` on another program's SQLite database. SQLite is loaded only now, since few files need it. */
export async function readDatabase<T>(path: string, read: (query: Query) => T): Promise<T> {
  const { Database } = await import("../../store/sqlite/database.ts");
  const db = new Database(path, { readOnly: true });
  try {
    return read(<Row>(sql: string) => db.all<Row>(sql));
  } catch (error) {
    throw new FileError("unreadable-file", `This database cannot be read: ${(error as Error).message}.`);
  } finally {
    await db.close();
  }
}

/** SQLite opens only a file that begins with the database, so the bytes are put in one. */
export const withDatabase: WithDatabase = (bytes, read) =>
  withScratchFolder(join(tmpdir(), "pinfall-read-"), async (folder) => {
    await writeFile(join(folder, "copy.db"), bytes);
    return readDatabase(join(folder, "copy.db"), read);
  });
