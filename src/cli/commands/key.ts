import type { Command } from "commander";
import { databaseOption } from "../options.ts";
import { type DatabaseFlag, withLedger } from "../with-ledger.ts";

export function addKey(program: Command): void {
  program
    .command("key")
    .description("make a new key for the desk, in place of a lost one")
    .addOption(databaseOption())
    .action(async (flags: DatabaseFlag) => {
      const { replaceDeskKey } = await import("../../house/keys/keys.ts");
      console.log(await withLedger(flags, (ledger) => ledger.write(replaceDeskKey)));
      console.error("This is the desk's key, shown only this once. The one before it no longer works.");
      console.error(
        "A server with PINFALL_KEY set uses that instead, and one running without a key must be restarted.",
      );
    });
}
