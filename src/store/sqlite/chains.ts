import { setImmediate as nextTurn } from "node:timers/promises";
import type { Entry } from "../store.ts";

// A log is a chain of entries, each of which points to the one before it.

/** SQLite answers on the thread that asks, so a long log is read this many entries at a time. */
export const ENTRIES_PER_STRETCH = 500;

/** Names as `chain` the entries of the logs that meet a condition. */
const chainOf = (condition: string, limit = ""): string => `WITH RECURSIVE chain AS (
  SELECT kind, id, entries.* FROM logs CROSS JOIN entries ON position = last WHERE ${condition}
  UNION ALL SELECT kind, id, entries.* FROM chain CROSS JOIN entries ON entries.position = chain.previous ${limit})`;

export const READ_SOME = `${chainOf("kind = ? AND id IN (SELECT value FROM json_each(?))", "LIMIT ?")}
  SELECT kind, id, version, at, event FROM chain ORDER BY id, version`;

export const ERASE = `${chainOf("kind = ? AND id = ?")} DELETE FROM entries WHERE position IN (SELECT position FROM chain)`;

/** From a position backwards, or without one from the log's end. It finds nothing once the log is erased. */
export const READ_STRETCH = `WITH RECURSIVE chain AS (
  SELECT entries.* FROM logs CROSS JOIN entries ON position = coalesce(?, last) WHERE kind = ? AND id = ?
  UNION ALL SELECT entries.* FROM chain CROSS JOIN entries ON entries.position = chain.previous
  LIMIT ${ENTRIES_PER_STRETCH}) SELECT previous, version, at, event FROM chain`;

type Link = Pick<Entry, "version" | "at" | "event"> & { readonly previous: number | null };

/** Runs `READ_STRETCH` on some connection. */
type ReadStretch = (...values: [position: number | null, kind: string, id: number]) => unknown[] | Promise<unknown[]>;

/** A whole log as it stood when the reading began, or nothing if it is erased meanwhile. */
export async function readLog(readStretch: ReadStretch, kind: string, id: number): Promise<Entry[]> {
  const newestFirst: Entry[] = [];
  let position: number | null = null;
  for (;;) {
    const links = (await readStretch(position, kind, id)) as Link[];
    const oldest = links.at(-1);
    if (!oldest) return [];
    for (const { version, at, event } of links) newestFirst.push({ kind, id, version, at, event });
    if (oldest.previous === null) return newestFirst.reverse();
    position = oldest.previous;
    await nextTurn();
  }
}
