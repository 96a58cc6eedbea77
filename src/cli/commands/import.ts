import type { Command } from "commander";
import type { FileFlags } from "../games/each-batch.ts";
import { databaseOption, datesOption, notationOption, rulesOption } from "../options.ts";
import { warn } from "../terminal/output.ts";
import { type DatabaseFlag, withLedger } from "../with-ledger.ts";

const games = (count: number): string => `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`;

export function addImport(program: Command): void {
  program
    .command("import")
    .description("read an export, a file of games, or the Django service's database")
    .argument("<file>", "the file, or - for standard input")
    .addOption(databaseOption())
    .addOption(notationOption())
    .addOption(rulesOption())
    .addOption(datesOption())
    .action(async (file: string, flags: DatabaseFlag & FileFlags) => {
      const { fileBytes, peekBytes } = await import("../../files/bytes.ts");
      // A mistyped file name should not leave a new, empty database behind.
      if (file !== "-") await peekBytes(fileBytes(file), 1);
      const { importFile } = await import("../../house/transfer/import.ts");
      const { added, alreadyThere } = await withLedger(
        flags,
        ({ store }) => importFile(store, file, { ...flags, notice: warn }),
        { mustExist: false },
      );
      console.log(`Imported ${games(added)}.${alreadyThere > 0 ? ` Already there: ${games(alreadyThere)}.` : ""}`);
    });
}
