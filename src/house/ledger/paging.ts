import { setImmediate as nextTurn } from "node:timers/promises";
import type { PageQuery } from "../../store/store.ts";
import type { Committed } from "./ledger.ts";
import type { LogKind, Snapshot } from "./log.ts";

/** Few enough that a ball waits only a moment for its turn. */
const LOGS_PER_TURN = 20;

export interface Page<State> {
  readonly logs: Snapshot<State>[];
  /** What to ask for `after`, or null on the last page. */
  readonly next: number | null;
}

export async function pageOf<State, Event>(
  committed: Committed,
  kind: LogKind<State, Event>,
  { limit = 50, ...query }: Omit<PageQuery, "limit"> & { readonly limit?: number | undefined },
): Promise<Page<State>> {
  const ids = await committed.page({ ...query, limit: limit + 1 });
  return {
    logs: await committed.getMany(kind, ids.slice(0, limit)),
    next: ids.length > limit ? (ids[limit - 1] ?? null) : null,
  };
}

/** The logs of a list, oldest first and a few at a time, letting other work in between. */
export async function* walk<State, Event>(
  committed: Committed,
  kind: LogKind<State, Event>,
  list: string,
  {
    after,
    limit = Number.POSITIVE_INFINITY,
  }: { readonly after?: number | undefined; readonly limit?: number | undefined } = {},
): AsyncGenerator<Snapshot<State>[]> {
  for (let cursor = after, left = limit; left > 0; left -= LOGS_PER_TURN) {
    const { logs, next } = await pageOf(committed, kind, {
      from: list,
      after: cursor,
      limit: Math.min(left, LOGS_PER_TURN),
    });
    if (logs.length > 0) yield logs;
    if (next === null) return;
    cursor = next;
    await nextTurn();
  }
}
