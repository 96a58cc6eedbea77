import { type Query as Entry, QueryClient, type QueryKey, QueryObserver } from "@tanstack/query-core";
import { useLayoutEffect, useState } from "preact/hooks";
import { isRefusal, messageOf } from "../app/errors.ts";

const RETRY_MS = 3000;
/** However fast the news comes, nothing is read again sooner than this after its last reading. */
const CALM_MS = 700;

/** All that a page has from the server. An entry holds until it is refreshed, and goes when nothing shows it. */
export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Number.POSITIVE_INFINITY,
      gcTime: 0,
      // A house's network may have no way to the internet, which a browser can report as being offline.
      networkMode: "always",
      retry: (_failures, error) => !isRefusal(error),
      retryDelay: RETRY_MS,
    },
  },
});
cache.mount();

export interface Query<Value> {
  /** From the general to the particular, since news refreshes every key that starts with its subject. */
  readonly key: QueryKey;
  /** It is read once, and no news makes it be read again. */
  readonly isSettled?: boolean;
  read(): Promise<Value>;
}

export interface Loaded<Value> {
  readonly value: Value | undefined;
  readonly error: string | undefined;
}

/** Shows an entry of the cache. When the key changes, the old value stays until the new one has come. */
export function useQuery<Value>({ key, read, isSettled }: Query<Value>): Loaded<Value> {
  const options = cache.defaultQueryOptions<Value>({ queryKey: key, queryFn: read });
  if (isSettled) options.staleTime = "static";
  options.placeholderData = (previous) => previous;
  const [observer] = useState(() => new QueryObserver(cache, options));
  const [, setResult] = useState<unknown>();
  useLayoutEffect(() => observer.subscribe(setResult), [observer]);
  useLayoutEffect(() => observer.setOptions(options));

  const { data, error, failureReason } = observer.getOptimisticResult(options);
  const failure = error ?? failureReason;
  return { value: error ? undefined : data, error: failure ? messageOf(failure) : undefined };
}

/** Reads again at once what this page has itself changed. */
export function reread(key: QueryKey): void {
  void cache.invalidateQueries({ queryKey: key });
}

/** Reads again all that the page shows, and is done once the page has drawn it. */
export async function rereadAll(): Promise<void> {
  await cache.invalidateQueries();
  await new Promise((resolve) => setTimeout(resolve));
}

const awaitingRefresh = new Set<Entry>();

/** Reads again, soon, every entry whose key starts like this. */
export function refresh(key: QueryKey): void {
  for (const entry of cache.getQueryCache().findAll({ queryKey: key, type: "active" })) {
    if (!awaitingRefresh.has(entry)) void refreshEntry(entry);
  }
}

/**
 * A reading under way may be older than the news, so another follows it. Cancelling it would not do:
 * on a busy night a slow phone would never get to the end of one.
 */
async function refreshEntry(entry: Entry): Promise<void> {
  awaitingRefresh.add(entry);
  await Promise.allSettled([entry.promise]);
  const pause = Math.min(CALM_MS, entry.state.dataUpdatedAt + CALM_MS - Date.now());
  await new Promise((resolve) => setTimeout(resolve, pause));
  awaitingRefresh.delete(entry);
  await cache.invalidateQueries({ queryKey: entry.queryKey, exact: true });
}
