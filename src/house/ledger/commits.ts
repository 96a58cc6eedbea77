import { randomUUID } from "node:crypto";
import { type Commit, type Reader, StoreError } from "../../store/store.ts";
import type { Reading } from "../clock.ts";
import type { Ids } from "./draft.ts";

/** The names of the logs, claims and lists that changed, or null if anything may have. */
export type Touched = readonly string[] | null;

/** The clock, as a server last read it for a commit, follows the stamp's random part. `?` marks a guess. */
const READING = /@(\d+)(\?)?$/;

export function readingAt({ stamp }: Commit): Reading | undefined {
  const found = READING.exec(stamp);
  return found ? { at: Number(found[1]), isGuess: found[2] !== undefined } : undefined;
}

/** Only a server, which allows for a jump of the clock, gives a `reading`. Any other commit hands on the last one. */
export function commitAfter(head: Commit, touched: Touched, ids: Ids, reading = readingAt(head)): Commit {
  return {
    position: head.position + 1,
    stamp: randomUUID() + (reading ? `@${reading.at}${reading.isGuess ? "?" : ""}` : ""),
    touched: JSON.stringify(touched),
    ids: JSON.stringify(ids),
  };
}

export function latestOf(commits: readonly Commit[]): Commit {
  const latest = commits.at(-1);
  if (!latest) throw new StoreError("The database has no change feed, so it is damaged. Restore it from a backup.");
  return latest;
}

export const headOf = async (reader: Reader): Promise<Commit> =>
  latestOf(await reader.commitsFrom(Number.MAX_SAFE_INTEGER));

export const idsAt = (commit: Commit): Ids => JSON.parse(commit.ids) as Ids;

export function touchedBy(commits: readonly Commit[]): Touched {
  const each = commits.map(({ touched }) => JSON.parse(touched) as Touched);
  return each.includes(null) ? null : [...new Set((each as string[][]).flat())];
}
