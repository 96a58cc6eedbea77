import { randomUUID } from "node:crypto";
import { type Commit, type Reader, StoreError } from "../../store/store.ts";
import type { Reading } from "../clock.ts";
import type { Draft, Ids } from "./draft.ts";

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

/** The versions that one commit added to one log. */
export interface Span {
  readonly id: number;
  readonly first: number;
  readonly last: number;
}

/** The feed lists a span among the names that changed, as `game:7@12-14`. */
const SPAN = /^(\w+):(\d+)@(\d+)-(\d+)$/;

export function spanNamesOf({ logs }: Draft): string[] {
  const names: string[] = [];
  for (const [name, { kind, before, after }] of logs)
    if (kind.isFollowed && after) names.push(`${name}@${(before?.version ?? 0) + 1}-${after.version}`);
  return names;
}

export function spansIn(commit: Commit, kind: { readonly name: string }): Span[] {
  const spans: Span[] = [];
  for (const name of touchedBy([commit]) ?? []) {
    const [, kindName, id, first, last] = SPAN.exec(name) ?? [];
    if (kindName === kind.name) spans.push({ id: Number(id), first: Number(first), last: Number(last) });
  }
  return spans;
}
