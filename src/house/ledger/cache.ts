import { LRUCache } from "lru-cache";
import type { Entry, Reader } from "../../store/store.ts";
import { Pacer } from "../pacer.ts";
import type { Draft } from "./draft.ts";
import { fold, type LogKind, logName, type Snapshot, type Source, unlessBinned } from "./log.ts";

const ENTRIES_PER_STEP = 25;
/** Logs that are longer than this together are read one by one. */
const ENTRIES_PER_QUERY = 4000;

/** Each kind of log has room of its own, so that a night's games cannot push its leagues out. */
type Shelf = Pick<LogKind<unknown, unknown>, "name" | "capacity">;

const CLAIMS: Shelf = { name: "claims", capacity: 10_000 };

interface Cached {
  readonly value: unknown;
  readonly weight: number;
}

/** What one shelf holds, and what is on its way there. A claim may have the name of a log, so shelves share neither. */
interface Stock {
  readonly kept: LRUCache<string, Cached>;
  readonly loading: Map<string, Promise<Cached>>;
}

/** Committed logs and claims, remembered until the change feed names them. */
export class Cache implements Source {
  readonly #reader: Reader;
  readonly #shelves = new Map<string, Stock>();

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  get<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Snapshot<State> | null> {
    return this.getEvenIfBinned(kind, id).then(unlessBinned);
  }

  getEvenIfBinned<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Snapshot<State> | null> {
    return this.#remember(kind, logName(kind, id), () => this.#load(kind, id));
  }

  /** Whether getting this log now would take long. */
  async isSlowToGet(kind: LogKind<unknown, unknown>, id: number): Promise<boolean> {
    const { longFrom } = kind;
    if (longFrom === undefined || this.#stockOf(kind).kept.has(logName(kind, id))) return false;
    return (await this.#reader.entries(kind.name, [id], longFrom)).length === longFrom;
  }

  /** Reads a few logs, in one query if they are short, without letting a walk through history push tonight's games out. */
  async *each<State, Event>(kind: LogKind<State, Event>, ids: readonly number[]): AsyncGenerator<Snapshot<State>> {
    const shelf = this.#stockOf(kind).kept;
    const kept = ids.map((id) => shelf.peek(logName(kind, id))?.value as Snapshot<State> | null | undefined);
    const missing = ids.filter((_, index) => !kept[index]);
    const together = missing.length > 0 ? await this.#reader.entries(kind.name, missing, ENTRIES_PER_QUERY) : [];
    const entriesOf = async (id: number): Promise<Entry[]> =>
      together.length < ENTRIES_PER_QUERY
        ? together.filter((entry) => entry.id === id)
        : this.#reader.entries(kind.name, [id]);
    for (const [index, id] of ids.entries()) {
      const log = kept[index] ?? (await foldInSlices(kind, await entriesOf(id)));
      if (log && !log.isBinned) yield log;
    }
  }

  holder(claim: string): Promise<number | null> {
    return this.#remember(CLAIMS, claim, async () => ({ value: await this.#reader.holder(claim), weight: 1 }));
  }

  listed(list: string): Promise<number[]> {
    return this.#reader.page({ from: list, limit: Number.MAX_SAFE_INTEGER });
  }

  /** Takes in a draft that has just been written. */
  adopt({ logs, claims }: Draft): void {
    for (const [name, { kind, after }] of logs) this.#put(kind, name, weighed(kind, after));
    for (const [name, holder] of claims) this.#put(CLAIMS, name, { value: holder, weight: 1 });
  }

  forget(names: readonly string[] | null): void {
    if (names === null) {
      this.#shelves.clear();
      return;
    }
    for (const { kept, loading } of this.#shelves.values()) {
      for (const name of names) {
        kept.delete(name);
        loading.delete(name);
      }
    }
  }

  async #load<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Cached> {
    const log = await foldInSlices(kind, await this.#reader.entries(kind.name, [id]));
    return weighed(kind, log);
  }

  #stockOf({ name, capacity }: Shelf): Stock {
    let stock = this.#shelves.get(name);
    if (!stock) {
      const sizeCalculation = ({ weight }: Cached): number => Math.min(Math.max(1, Math.ceil(weight)), capacity / 2);
      stock = { kept: new LRUCache({ maxSize: capacity, sizeCalculation }), loading: new Map() };
      this.#shelves.set(name, stock);
    }
    return stock;
  }

  #put(shelf: Shelf, name: string, cached: Cached): void {
    const { kept, loading } = this.#stockOf(shelf);
    kept.set(name, cached);
    loading.delete(name);
  }

  async #remember<Value>(shelf: Shelf, name: string, load: () => Promise<Cached>): Promise<Value> {
    const { kept, loading } = this.#stockOf(shelf);
    const cached = kept.get(name);
    if (cached) return cached.value as Value;
    const query = loading.get(name) ?? load();
    loading.set(name, query);
    try {
      const loaded = await query;
      // A commit that came while the query ran has taken it off the list: its answer may be out of date.
      if (loading.get(name) === query) kept.set(name, loaded);
      return loaded.value as Value;
    } finally {
      if (loading.get(name) === query) loading.delete(name);
    }
  }
}

/** The snapshot that one log's entries lead to. */
export async function foldInSlices<State, Event>(
  kind: LogKind<State, Event>,
  entries: readonly Entry[],
): Promise<Snapshot<State> | null> {
  const logs = new Map<number, Snapshot<State>>();
  const pacer = new Pacer();
  const folding = kind.applyToReach ? { ...kind, apply: kind.applyToReach(entries) } : kind;
  for (let start = 0; start < entries.length; start += ENTRIES_PER_STEP) {
    fold(folding, entries.slice(start, start + ENTRIES_PER_STEP), logs);
    await pacer.letOthersRun();
  }
  const [log = null] = logs.values();
  return log;
}

function weighed<State, Event>(kind: LogKind<State, Event>, snapshot: Snapshot<State> | null): Cached {
  return { value: snapshot, weight: snapshot ? kind.weight(snapshot.state) : 1 };
}
