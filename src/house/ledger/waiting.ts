import { type LogKind, logName, type Source } from "./log.ts";

/** Thrown by a command that must wait. The ledger drops its draft, and runs it again once `until` has settled. */
export class Postponed extends Error {
  override readonly name = "Postponed";
  readonly until: Promise<unknown>;

  constructor(until: Promise<unknown>) {
    super("The command waits for work outside the write lock.");
    this.until = until;
  }
}

interface Cache extends Source {
  isSlowToGet(kind: LogKind<unknown, unknown>, id: number): Promise<boolean>;
}

/** The long work that one command has waited for. It lasts from one run of the command to the next. */
export class Waiting {
  readonly #cache: Cache;
  #done: Map<string, Promise<unknown>> | undefined;

  constructor(cache: Cache) {
    this.#cache = cache;
  }

  /** The first time, this starts the work and postpones the command. The next time, it gives the work's outcome. */
  for<T>(name: string, work: () => Promise<T>): Promise<T> {
    const done = this.#done?.get(name);
    if (done) return done as Promise<T>;
    const working = work();
    this.#done = (this.#done ?? new Map()).set(name, working);
    throw new Postponed(working.catch(() => undefined));
  }

  /** Has a long log read into the cache, unless it is there. */
  async forLog(kind: LogKind<unknown, unknown>, id: number): Promise<void> {
    if (await this.#cache.isSlowToGet(kind, id)) await this.for(logName(kind, id), () => this.#cache.get(kind, id));
  }
}
