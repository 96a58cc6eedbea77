import { LRUCache } from "lru-cache";
import type { Committed, Ledger } from "./ledger.ts";
import type { LogKind, Snapshot } from "./log.ts";
import { logsWith } from "./paging.ts";

/** The little that a reader needs of each of very many logs, kept until the change feed names the log. */
export class Digests<State, Part> {
  readonly #kind: LogKind<State, unknown>;
  readonly #digest: (log: Snapshot<State>) => readonly Part[];
  readonly #kept: LRUCache<number, readonly Part[]>;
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
    const prefix = `${kind.name}:`;
    ledger.onChange((touched) => {
      if (touched === null) return this.#forget(null);
      for (const name of touched) if (name.startsWith(prefix)) this.#forget(Number(name.slice(prefix.length)));
    });
  }

  /** The parts of these logs that are wanted, in order. */
  async of(committed: Committed, ids: readonly number[], isWanted: (part: Part) => boolean): Promise<Part[]> {
    const kept = ids.map((id) => this.#kept.get(id));
    const missing = ids.filter((_, index) => !kept[index]);
    const read = await this.#read(committed, missing, isWanted);
    const wanted: Part[] = [];
    for (const [index, id] of ids.entries())
      for (const part of kept[index] ?? read.get(id) ?? []) if (isWanted(part)) wanted.push(part);
    return wanted;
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
