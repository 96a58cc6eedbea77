import { join, resolve } from "node:path";
import type { Command } from "commander";
import type { Published } from "../../house/publishing/publication-log.ts";
import { databaseOption, wholeNumber } from "../options.ts";
import { type DatabaseFlag, tidyUpOnSignals, withLedger } from "../with-ledger.ts";

export function addPublish(parent: Command, kind: Published["kind"]): void {
  parent
    .command("publish")
    .description(`write a stored ${kind}'s public site as static files`)
    .argument("<id>", `the number in the address of the ${kind}'s page`, wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .argument("<folder>", "where the site goes. Only what Pinfall wrote there before is replaced.")
    .addOption(databaseOption())
    .action((id: number, folder: string, flags: DatabaseFlag) => publish({ kind, id }, resolve(folder), flags));
}

async function publish(whose: Published, folder: string, flags: DatabaseFlag): Promise<void> {
  const { pdfOf } = await import("../../files/pdf/write.ts");
  const { publishTo, recordPublished } = await import("../../house/publishing/publish.ts");
  tidyUpOnSignals();
  await withLedger(flags, async (ledger) => {
    const edition = await publishTo(await ledger.read(), whose, folder, pdfOf, { mayClaim: true });
    await ledger.write((draft) => recordPublished(draft, whose, edition));
  });
  console.log(`Published ${whose.kind} ${whose.id}. Its site begins at ${join(folder, "index.html")}`);
}
