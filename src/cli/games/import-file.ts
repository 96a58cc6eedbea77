import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileBytes, peekBytes } from "../../files/bytes.ts";
import { importFile } from "../../house/transfer/import.ts";
import type { ImportReport } from "../../house/transfer/report.ts";
import { withScratchFolder } from "../../house/transfer/scratch-folder.ts";
import { type DatabaseFlag, withLedger } from "../with-ledger.ts";
import { type FileFlags, fileOptions } from "./file-flags.ts";

export interface ImportFlags extends DatabaseFlag, FileFlags {
  readonly dryRun?: boolean;
  readonly skipBadRows?: boolean;
}

const counted = (count: number, thing: string): string =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

export async function runImport(file: string, flags: ImportFlags): Promise<void> {
  const { db, dryRun, skipBadRows } = flags;
  const options = { ...fileOptions(flags), dryRun, skipBadRows };
  const into = (db: string): Promise<ImportReport> =>
    withLedger({ db }, ({ store }) => importFile(store, file, options), { mustExist: false });

  // Neither a mistyped file name nor a dry run should leave a new, empty database behind.
  if (file !== "-") await peekBytes(fileBytes(file), 1);
  const needsStandIn = dryRun && !db.includes("://") && !existsSync(db);
  const { added, alreadyThere, skipped } = needsStandIn
    ? await withScratchFolder(join(tmpdir(), "pinfall-import-"), (folder) => into(join(folder, "empty.db")))
    : await into(db);

  const sentences = [`${dryRun ? "Would import" : "Imported"} ${counted(added, "game")}.`];
  if (alreadyThere > 0) sentences.push(`Already there: ${counted(alreadyThere, "game")}.`);
  if (skipped) sentences.push(`Left out as bad: ${skipped.toLocaleString("en")}.`);
  console.log(sentences.join(" "));
}
