import { basename } from "node:path";
import { fileBytes, peekBytes } from "../../files/bytes.ts";
import { PINPAL_TABLES } from "../../files/programs/pinpal.ts";
import type { Store } from "../../store/store.ts";
import { type Bulk, inBulk } from "../ledger/bulk.ts";
import { importDjango } from "./import-django.ts";
import { importExport } from "./import-export.ts";
import { importGames, type RepeatOptions } from "./import-games.ts";
import { readDatabase } from "./other-database.ts";
import type { ImportOptions, ImportReport } from "./report.ts";

/** Imports an export, a file of games or the Django service's database, whichever the file is, in one transaction. */
export async function importFile(
  store: Store,
  path: string,
  options: ImportOptions & RepeatOptions,
): Promise<ImportReport> {
  return inBulk(store, await importerOf(path, options));
}

async function importerOf(
  path: string,
  options: ImportOptions & RepeatOptions,
): Promise<(bulk: Bulk) => Promise<ImportReport>> {
  const [start, bytes] = await peekBytes(fileBytes(path), 16);
  if (start.toString() === "SQLite format 3\0" && path !== "-" && !(await isPinPal(path)))
    return (bulk) => importDjango(bulk, path, options.notice);
  const isJson = /^[\s\xef\xbb\xbf\xff\xfe]*\{"/.test(start.toString("latin1").replaceAll("\0", ""));
  const name = path === "-" ? undefined : basename(path);
  return (bulk) => (isJson ? importExport(bulk, bytes, options.notice) : importGames(bulk, bytes, name, options));
}

async function isPinPal(path: string): Promise<boolean> {
  const tables = await readDatabase(path, (query) =>
    query<{ name: string }>("SELECT lower(name) AS name FROM sqlite_schema"),
  );
  return PINPAL_TABLES.every((table) => tables.some(({ name }) => name === table));
}
