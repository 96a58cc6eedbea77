import { LRUCache } from "lru-cache";
import type { Touched } from "./commits.ts";
import type { Committed, Ledger } from "./ledger.ts";
import type { LogKind, Snapshot } from "./log.ts";
import { logsWith } from "./paging.ts";

/** The little that a reader needs of each of very many logs, kept until the change feed names the log. */
export class Digests<State, Part> {
  readonly #kind: LogKind<State, unknown>;
  readonly #digest: (log: Snapshot<State>) => readonly Part[];
  readonly #kept: LRUCache<number, readonly Part[]>;
  /** Lists that are too long to read each time. Each may also hold logs that have never been in it, or have left it. */
  readonly #lists: LRUCache<string, readonly number[]>;
  #commits = 0;
  /** For each reading under way, the logs that have changed since it began. Null stands for all of them. */
  readonly #readings = new Set<Set<number | null>>();

  /** `capacity` is counted in parts. */
  constructor(
    ledger: Ledger,
    kind: LogKind<State, unknown>,
    capacity: number,
    digest: (log: Snapshot<State>) => readonly Part[],
  ) {
    this.#kind = kind;
    this.#digest = digest;
    this.#kept = new LRUCache({ maxSize: capacity, sizeCalculation: (parts) => Math.max(1, parts.length) });
    this.#lists = new LRUCache({ maxSize: 4 * capacity, sizeCalculation: (ids) => 100 + ids.length });
    ledger.onChange((touched) => this.#hear(touched));
  }

  /** The parts of the logs in these lists, in order. `isWanted` must tell those that belong there. */
  async of(committed: Committed, lists: readonly string[], isWanted: (part: Part) => boolean): Promise<Part[]> {
    const [first = [], ...others] = await Promise.all(lists.map((list) => this.#listed(committed, list)));
    const ids = others.length === 0 ? first : inOrder(first.concat(...others));
    const kept = ids.map((id) => this.#kept.get(id));
    const missing = ids.filter((_, index) => !kept[index]);
    const read = await this.#read(committed, missing, isWanted);
    const wanted: Part[] = [];
    kept.forEach((parts, index) => {
      for (const part of parts ?? read.get(ids[index] as number) ?? []) if (isWanted(part)) wanted.push(part);
    });
    return wanted;
  }

  async #listed(committed: Committed, list: string): Promise<readonly number[]> {
    const kept = this.#lists.get(list);
    if (kept) return kept;
    const commits = this.#commits;
    const ids = await committed.listed(list);
    if (commits === this.#commits) this.#lists.set(list, ids);
    return ids;
  }

  #hear(touched: Touched): void {
    this.#commits++;
    if (touched === null) {
      this.#lists.clear();
      this.#forget(null);
      return;
    }
    const prefix = `${this.#kind.name}:`;
    const ids: number[] = [];
    for (const name of touched) if (name.startsWith(prefix)) ids.push(Number(name.slice(prefix.length)));
    for (const id of ids) this.#forget(id);
    // A log can only have joined a list in a commit that changed them both.
    for (const name of touched) {
      const list = this.#lists.peek(name);
      if (!list) continue;
      const last = list.at(-1) ?? 0;
      const isAtEnd = ids.every((id) => id > last);
      this.#lists.set(name, isAtEnd ? list.concat(inOrder(ids)) : inOrder(list.concat(ids)));
    }
  }

  async #read(
    committed: Committed,
    ids: readonly number[],
    isWanted: (part: Part) => boolean,
  ): Promise<Map<number, Part[]>> {
    const read = new Map<number, Part[]>();
    const changed = new Set<number | null>();
    this.#readings.add(changed);
    try {
      for await (const log of logsWith(committed, this.#kind, ids)) {
        const parts = this.#digest(log);
        read.set(log.id, parts.filter(isWanted));
        if (!changed.has(log.id) && !changed.has(null)) this.#kept.set(log.id, parts);
      }
      // A log that has been erased stays in the kept lists, and need not be looked for again.
      for (const id of ids) if (!read.has(id) && !changed.has(id) && !changed.has(null)) this.#kept.set(id, []);
    } finally {
      this.#readings.delete(changed);
    }
    return read;
  }

  #forget(id: number | null): void {
    if (id === null) this.#kept.clear();
    else this.#kept.delete(id);
    for (const changed of this.#readings) changed.add(id);
  }
}

const inOrder = (ids: readonly number[]): number[] => [...new Set(ids)].sort((a, b) => a - b);
