import { fileBytes, peekBytes } from "../../files/bytes.ts";
import { FileError } from "../../files/errors.ts";
import type { GameFileOptions } from "../../files/games/record.ts";
import type { Store } from "../../store/store.ts";
import { inBulk } from "../ledger/bulk.ts";
import { importDjango } from "./import-django.ts";
import { importExport } from "./import-export.ts";
import { importGames } from "./import-games.ts";
import type { ImportReport } from "./report.ts";

/** Imports an export, a file of games or the Django service's database, whichever the file is. It is all or nothing. */
export async function importFile(store: Store, path: string, options: GameFileOptions): Promise<ImportReport> {
  const [start, bytes] = await peekBytes(fileBytes(path), 16);
  if (start.toString() === "SQLite format 3\0") {
    if (path === "-")
      throw new FileError("unreadable-file", "A database cannot be read from standard input. Give its path.");
    return inBulk(store, (bulk) => importDjango(bulk, path, options.notice));
  }
  const isJson = /^[\s\xef\xbb\xbf\xff\xfe]*\{"/.test(start.toString("latin1").replaceAll("\0", ""));
  return inBulk(store, (bulk) => (isJson ? importExport(bulk, bytes) : importGames(bulk, bytes, options)));
}
