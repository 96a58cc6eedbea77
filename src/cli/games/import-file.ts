import { fileBytes, peekBytes } from "../../files/bytes.ts";
import { importFile } from "../../house/transfer/import.ts";
import { type DatabaseFlag, withLedger, withStandIn } from "../with-ledger.ts";
import { type FileFlags, fileOptions } from "./file-flags.ts";

export interface ImportFlags extends DatabaseFlag, FileFlags {
  readonly dryRun?: boolean;
  readonly skipBadRows?: boolean;
  readonly keepRepeats?: boolean;
}

const counted = (count: number, thing: string): string =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

export async function runImport(file: string, flags: ImportFlags): Promise<void> {
  const { dryRun, skipBadRows, keepRepeats } = flags;
  const options = { ...fileOptions(flags), skipBadRows, keepRepeats, listRepeats: dryRun };

  // A mistyped file name should leave no new, empty database behind.
  if (file !== "-") await peekBytes(fileBytes(file), 1);
  const withHouse = dryRun ? withStandIn : withLedger;
  const { added, alreadyThere, skipped } = await withHouse(flags, ({ store }) => importFile(store, file, options), {
    mustExist: false,
  });

  const sentences = [`${dryRun ? "Would import" : "Imported"} ${counted(added, "game")}.`];
  if (alreadyThere > 0) sentences.push(`Already there: ${counted(alreadyThere, "game")}.`);
  if (skipped) sentences.push(`Left out as bad: ${skipped.toLocaleString("en")}.`);
  console.log(sentences.join(" "));
}
