import { randomUUID } from "node:crypto";
import type { Bytes } from "../../files/bytes.ts";
import { FileError } from "../../files/errors.ts";
import { readGames } from "../../files/games/read.ts";
import type { NewResult } from "../../protocol/schemas/results.ts";
import { namesOfBowlers } from "../bowlers/bowlers.ts";
import { addResults, GUEST } from "../bowlers/results.ts";
import { HouseError } from "../errors.ts";
import type { Bulk } from "../ledger/bulk.ts";
import type { Draft } from "../ledger/draft.ts";
import { storedSettings } from "../settings/settings-log.ts";
import { digestOf, FileResults, keptAnyway } from "./file-results.ts";
import { Repeats, type Verdict } from "./repeats.ts";
import type { ImportOptions, ImportReport } from "./report.ts";

const GAMES_PER_STEP = 200;

/** What to do with the games that the house seems to have already. By default they are only counted. */
export interface RepeatOptions {
  readonly keepRepeats?: boolean | undefined;
  readonly listRepeats?: boolean | undefined;
}

/**
 * Adds each game of a file under its bowler, as one upload. Every bad line is reported, and then as a rule nothing is
 * imported.
 */
export async function importGames(
  bulk: Bulk,
  bytes: Bytes,
  name: string | undefined,
  options: ImportOptions & RepeatOptions,
): Promise<ImportReport> {
  const { notice, skipBadRows, keepRepeats, listRepeats } = options;
  const report = { added: 0, alreadyThere: 0, skipped: 0 };
  const fileResults = new FileResults({ key: digestOf(randomUUID()), name });
  const repeats = new Repeats(bulk.ids());
  let nameless = 0;

  async function add(draft: Draft, verdicts: readonly Verdict[]): Promise<void> {
    const fresh: NewResult[] = [];
    for (const { result, isRepeat } of verdicts) {
      if (!isRepeat || keepRepeats) fresh.push(isRepeat ? keptAnyway(result) : result);
      else if (listRepeats) notice(`Already there: ${described(result)}`);
    }
    await addResults(draft, fresh);
    report.added += fresh.length;
    report.alreadyThere += verdicts.length - fresh.length;
    nameless += fresh.filter(({ bowler }) => bowler === null).length;
  }

  const rules = options.rules ?? (await bulk.step(storedSettings)).discipline;
  const knownNames = await bulk.step(namesOfBowlers);
  for await (const records of readGames(bytes, { ...options, rules, knownNames, asksAboutDates: true })) {
    await bulk.step(async (draft) => {
      const verdicts: Verdict[] = [];
      for (const result of records.map((record) => fileResults.of(record))) {
        if (result instanceof FileError) {
          notice(result.message);
          report.skipped++;
        } else if (report.skipped === 0 || skipBadRows) {
          const verdict = await repeats.judge(draft, result);
          if (verdict) verdicts.push(verdict);
        }
      }
      await add(draft, verdicts);
    });
  }
  const waiting: Verdict[] = [];
  const addWaiting = (): Promise<void> => bulk.step((draft) => add(draft, waiting.splice(0)));
  for await (const verdict of repeats.remaining()) if (waiting.push(verdict) === GAMES_PER_STEP) await addWaiting();
  await addWaiting();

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

function described({ bowler, date, week, number, total }: NewResult): string {
  const when = date ?? (week ? `week ${week}` : "undated");
  return `${bowler ?? GUEST}, ${when}, ${number === undefined ? "" : `game ${number}, `}${total}`;
}
