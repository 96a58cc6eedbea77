import { LRUCache } from "lru-cache";
import type { PageQuery } from "../../store/store.ts";
import { bytesIn } from "./bytes.ts";
import type { Touched } from "./commits.ts";
import type { Committed, Request } from "./log.ts";
import { logName } from "./log.ts";

const CAPACITY_IN_BYTES = 48 * 1024 * 1024;
const BYTES_OF_AN_ENTRY = 400;
/** Once so many names have changed, they are forgotten and every projection is worked out anew. */
const CHANGES_REMEMBERED = 50_000;

/** Names that a projection can read, beside those of the change feed. */
const EVERYTHING = "*";
const THE_SECOND = "*second";

interface Basis {
  /** The versions among its keys. */
  readonly edition: string;
  /** The logs, claims and lists that it has read. */
  readonly reads: Set<string>;
  /** How many changes had been heard when it began. */
  readonly since: number;
}

interface Made<Value> extends Basis {
  readonly value: Value;
}

interface Making extends Basis {
  readonly made: Promise<Made<unknown>>;
}

/** Keeps the values of all projections, up to one total weight, each until something that it read changes. */
export class Projections {
  readonly #logs: Committed;
  readonly #kept = new LRUCache<string, Made<unknown>>({ maxSize: CAPACITY_IN_BYTES });
  readonly #making = new Map<string, Making>();
  /** For each name, the number of the change that last touched it. */
  readonly #changed = new Map<string, number>();
  #changes = 0;
  #allChanged = 0;
  #second = 0;

  constructor(logs: Committed) {
    this.#logs = logs;
  }

  hear(touched: Touched): void {
    this.#changed.set(EVERYTHING, ++this.#changes);
    for (const name of touched ?? []) this.#changed.set(name, this.#changes);
    if (touched !== null && this.#changed.size < CHANGES_REMEMBERED) return;
    this.#allChanged = this.#changes;
    this.#changed.clear();
    this.#kept.clear();
  }

  async project<Value>(request: Request<Value>): Promise<Value> {
    return (await this.#find(request)).value;
  }

  async #find<Value>(request: Request<Value>): Promise<Made<Value>> {
    this.#hearTheClock();
    const { slot, edition } = placeOf(request);
    const askedAt = this.#changes;
    const willDo = (basis: Basis): boolean =>
      basis.edition === edition && (basis.since >= askedAt || this.#isCurrent(basis));

    for (;;) {
      const kept = this.#kept.get(slot);
      if (kept && willDo(kept)) return kept as Made<Value>;
      const making = this.#making.get(slot);
      if (!making) return this.#make(slot, edition, request);
      if (willDo(making)) return making.made as Promise<Made<Value>>;
      // One at a time, or a crowd would begin it again at every ball. Its failure is for its own readers to hear.
      await making.made.catch(() => {});
    }
  }

  #make<Value>(slot: string, edition: string, { workOut, weigh = bytesIn }: Request<Value>): Promise<Made<Value>> {
    const basis: Basis = { edition, reads: new Set(), since: this.#changes };
    const make = async (): Promise<Made<Value>> => {
      const made = { value: await workOut(this.#watched(basis.reads) as never), ...basis };
      const size = BYTES_OF_AN_ENTRY + slot.length + bytesIn(made.reads) + Math.ceil(weigh(made.value));
      this.#kept.set(slot, made, { size });
      return made;
    };
    const made = make().finally(() => this.#making.delete(slot));
    this.#making.set(slot, { made, ...basis });
    return made;
  }

  #isCurrent({ reads, since }: Basis): boolean {
    if (since < this.#allChanged) return false;
    for (const name of reads) if ((this.#changed.get(name) ?? 0) > since) return false;
    return true;
  }

  #hearTheClock(): void {
    const second = Math.floor(this.#logs.now() / 1000);
    if (second !== this.#second) this.#changed.set(THE_SECOND, ++this.#changes);
    this.#second = second;
  }

  /** What is committed, for a projection whose reading is noted in `reads`. */
  #watched(reads: Set<string>): Committed {
    const logs = this.#logs;
    const noting = (names: Iterable<string>): Committed => {
      for (const name of names) reads.add(name);
      return logs;
    };
    return {
      get: (kind, id) => noting([logName(kind, id)]).get(kind, id),
      getEvenIfBinned: (kind, id) => noting([logName(kind, id)]).getEvenIfBinned(kind, id),
      each: (kind, ids) => noting(ids.map((id) => logName(kind, id))).each(kind, ids),
      entries: (kind, id) => noting([logName(kind, id)]).entries(kind, id),
      holder: (claim) => noting([claim]).holder(claim),
      listed: (list) => noting([list]).listed(list),
      page: (query) => noting(listsIn(query)).page(query),
      lists: (after, last, limit) => noting([EVERYTHING]).lists(after, last, limit),
      now: () => noting([THE_SECOND]).now(),
      project: async (request) => {
        const made = await this.#find(request);
        noting(made.reads);
        return made.value;
      },
    };
  }
}

/** All versions of a log share one slot, so a value takes the place of the one before it. */
function placeOf({ name, keys }: Pick<Request<unknown>, "name" | "keys">): { slot: string; edition: string } {
  let slot = name;
  let edition = "";
  for (const key of keys) {
    const isVersion = typeof key === "object" && key !== null;
    slot += `,${isVersion ? key.id : JSON.stringify(key ?? null)}`;
    if (isVersion) edition += `${key.version}.${key.changedAt},`;
  }
  return { slot, edition };
}

function listsIn({ from, within = [] }: PageQuery): string[] {
  if (typeof from === "string") return [from, ...within];
  return "anyOf" in from ? [...from.anyOf, ...within] : [EVERYTHING];
}
