import { LRUCache } from "lru-cache";
import type { Reader } from "../../store/store.ts";
import type { Draft } from "./draft.ts";
import { fold, type LogKind, logName, type Snapshot, type Source } from "./log.ts";

/** The cache holds about this many players' games. */
const CAPACITY = 5000;

interface Cached {
  readonly value: unknown;
  readonly weight: number;
}

/** Committed logs and claims, remembered until the change feed names them. */
export class Cache implements Source {
  readonly #reader: Reader;
  readonly #kept = new LRUCache<string, Cached>({
    maxSize: CAPACITY,
    sizeCalculation: ({ weight }) => Math.min(Math.max(1, Math.ceil(weight)), CAPACITY / 2),
  });
  readonly #loading = new Map<string, Promise<Cached>>();

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  get<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Snapshot<State> | null> {
    return this.#remember(logName(kind, id), async () => {
      return weighed(kind, fold(kind, await this.#reader.entries(kind.name, [id])).get(id) ?? null);
    });
  }

  /** Reads many logs in one query, without letting a walk through history push tonight's games out. */
  async getMany<State, Event>(kind: LogKind<State, Event>, ids: readonly number[]): Promise<Snapshot<State>[]> {
    const kept = ids.map((id) => this.#kept.peek(logName(kind, id))?.value as Snapshot<State> | null | undefined);
    const missing = ids.filter((_, index) => !kept[index]);
    const loaded = fold(kind, missing.length > 0 ? await this.#reader.entries(kind.name, missing) : []);
    return ids.flatMap((id, index) => kept[index] ?? loaded.get(id) ?? []);
  }

  holder(claim: string): Promise<number | null> {
    return this.#remember(claim, async () => ({ value: await this.#reader.holder(claim), weight: 1 }));
  }

  /** Takes in a draft that has just been committed. */
  adopt({ logs, claims }: Draft): void {
    for (const [name, { kind, after }] of logs) this.#put(name, weighed(kind, after));
    for (const [name, holder] of claims) this.#put(name, { value: holder, weight: 1 });
  }

  forget(names: readonly string[] | null): void {
    if (names === null) {
      this.#kept.clear();
      this.#loading.clear();
    }
    for (const name of names ?? []) {
      this.#kept.delete(name);
      this.#loading.delete(name);
    }
  }

  #put(name: string, cached: Cached): void {
    this.#kept.set(name, cached);
    this.#loading.delete(name);
  }

  async #remember<Value>(name: string, load: () => Promise<Cached>): Promise<Value> {
    const kept = this.#kept.get(name);
    if (kept) return kept.value as Value;
    const loading = this.#loading.get(name) ?? load();
    this.#loading.set(name, loading);
    try {
      const loaded = await loading;
      // A commit that came while the query ran has taken it off the list: its answer may be out of date.
      if (this.#loading.get(name) === loading) this.#kept.set(name, loaded);
      return loaded.value as Value;
    } finally {
      if (this.#loading.get(name) === loading) this.#loading.delete(name);
    }
  }
}

function weighed<State, Event>(kind: LogKind<State, Event>, snapshot: Snapshot<State> | null): Cached {
  return { value: snapshot, weight: snapshot ? kind.weight(snapshot.state) : 1 };
}
