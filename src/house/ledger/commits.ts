import { randomUUID } from "node:crypto";
import { type Commit, StoreError } from "../../store/store.ts";
import type { Ids } from "./draft.ts";

/** The names of the logs, claims and lists that changed, or null if anything may have. */
export type Touched = readonly string[] | null;

export function commitAfter(head: Commit, touched: Touched, ids: Ids): Commit {
  return {
    position: head.position + 1,
    stamp: randomUUID(),
    touched: JSON.stringify(touched),
    ids: JSON.stringify(ids),
  };
}

export function latestOf(commits: readonly Commit[]): Commit {
  const latest = commits.at(-1);
  if (!latest) throw new StoreError("The database has no change feed, so it is damaged. Restore it from a backup.");
  return latest;
}

export const idsAt = (commit: Commit): Ids => JSON.parse(commit.ids) as Ids;

export function touchedBy(commits: readonly Commit[]): Touched {
  const each = commits.map(({ touched }) => JSON.parse(touched) as Touched);
  return each.includes(null) ? null : [...new Set((each as string[][]).flat())];
}
