import type { Bytes } from "../../files/bytes.ts";
import { FileError } from "../../files/errors.ts";
import { readGames } from "../../files/games/read.ts";
import { namesOfBowlers } from "../bowlers/bowlers.ts";
import { addResults } from "../bowlers/results.ts";
import { HouseError } from "../errors.ts";
import type { Bulk } from "../ledger/bulk.ts";
import { FileResults } from "./file-results.ts";
import { HeldResults } from "./held-results.ts";
import type { ImportOptions, ImportReport } from "./report.ts";

/** Adds each game of a file under its bowler. Every bad line is reported, and then as a rule nothing is imported. */
export async function importGames(bulk: Bulk, bytes: Bytes, options: ImportOptions): Promise<ImportReport> {
  const { notice, skipBadRows } = options;
  const report = { added: 0, alreadyThere: 0, skipped: 0 };
  const fileResults = new FileResults();
  const held = new HeldResults(bulk.ids());
  let nameless = 0;
  for await (const records of readGames(bytes, { ...options, knownNames: await namesIn(bulk) })) {
    await bulk.step(async (draft) => {
      for (const record of records) {
        const result = fileResults.of(record);
        if (result instanceof FileError) {
          notice(result.message);
          report.skipped++;
        } else if (report.skipped === 0 || skipBadRows) {
          const fresh = await held.ifNew(draft, result);
          if (fresh) await addResults(draft, [fresh]);
          report[fresh ? "added" : "alreadyThere"]++;
          if (fresh?.bowler === null) nameless++;
        }
      }
    });
  }
  const good = report.added + report.alreadyThere;
  if (report.skipped > 0 && !(skipBadRows && good > 0)) {
    const lines = report.skipped === 1 ? "that line" : `those ${report.skipped} lines`;
    const otherwise = skipBadRows ? "" : ", or take the rest with --skip-bad-rows";
    throw new HouseError("import-refused", `Nothing was imported. Mend ${lines} and try again${otherwise}.`);
  }
  if (good === 0) throw new FileError("unreadable-file", "The file has no games.");
  if (nameless > 0) notice("Games without a name are on nobody's record. --bowler NAME says whose they are.");
  return report;
}

async function namesIn(bulk: Bulk): Promise<string[]> {
  let names: string[] = [];
  await bulk.step(async (draft) => {
    names = await namesOfBowlers(draft);
  });
  return names;
}
