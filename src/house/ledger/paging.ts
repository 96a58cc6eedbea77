import type { PageQuery } from "../../store/store.ts";
import { Pacer } from "../pacer.ts";
import type { Committed } from "./log.ts";
import { headingsFrom, type LogKind, type Snapshot } from "./log.ts";

// A log can be large, so these hand over one at a time, and let other work in between.

const LOGS_PER_QUERY = 20;

export type Paging = Omit<PageQuery, "limit"> & { readonly limit?: number | undefined };

export interface Page {
  readonly ids: number[];
  /** What to ask for `after`, or null on the last page. */
  readonly next: number | null;
}

export async function pageOf(committed: Committed, { limit = 50, ...query }: Paging): Promise<Page> {
  const ids = await committed.page({ ...query, limit: limit + 1 });
  return { ids: ids.slice(0, limit), next: ids.length > limit ? (ids[limit - 1] ?? null) : null };
}

/** The headings of a page of a kind's logs, newest first, for which no log is read. */
export async function pageOfHeadings<Heading extends { readonly id: number }>(
  committed: Committed,
  kind: { readonly name: string },
  paging: Paging,
): Promise<{ headings: Heading[]; next: Page["next"] }> {
  const { ids, next } = await pageOf(committed, { newestFirst: true, ...paging });
  const [newest = 0, oldest = 0] = [ids[0], ids.at(-1)];
  const first = headingsFrom(kind, oldest);
  const lists = await committed.lists(first, headingsFrom(kind, newest + 1), newest - oldest + 1);
  const headings = lists.map((list): Heading => JSON.parse(list.slice(first.length)));
  return { headings: headings.filter(({ id }) => ids.includes(id)).reverse(), next };
}

export async function* logsWith<State, Event>(
  committed: Committed,
  kind: LogKind<State, Event>,
  ids: readonly number[],
  pacer = new Pacer(),
): AsyncGenerator<Snapshot<State>> {
  for (let first = 0; first < ids.length; first += LOGS_PER_QUERY) {
    for await (const log of committed.each(kind, ids.slice(first, first + LOGS_PER_QUERY))) {
      yield log;
      await pacer.letOthersRun();
    }
  }
}

/** The logs of a list, oldest first. */
export async function* walk<State, Event>(
  committed: Committed,
  kind: LogKind<State, Event>,
  list: string,
  { after, limit = Number.POSITIVE_INFINITY }: Pick<Paging, "after" | "limit"> = {},
): AsyncGenerator<Snapshot<State>> {
  const pacer = new Pacer();
  for (let cursor = after, left = limit; left > 0; left -= LOGS_PER_QUERY) {
    const { ids, next } = await pageOf(committed, { from: list, after: cursor, limit: Math.min(left, LOGS_PER_QUERY) });
    yield* logsWith(committed, kind, ids, pacer);
    if (next === null) return;
    cursor = next;
  }
}
