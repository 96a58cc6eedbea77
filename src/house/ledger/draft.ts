import type { Changes, Entry, Listing, Receipt } from "../../store/store.ts";
import { advance, type LogKind, logName, type Snapshot, type Source } from "./log.ts";

/** The last id given out in each sequence. */
export type Ids = Readonly<Record<string, number>>;

export interface ChangedLog {
  readonly kind: LogKind<unknown, unknown>;
  readonly id: number;
  readonly before: Snapshot<unknown> | null;
  /** Null if the log was erased. */
  readonly after: Snapshot<unknown> | null;
}

/** Changes that are not yet committed, laid over what is. Nothing outside the draft sees them. */
export class Draft implements Source {
  readonly now: number;
  readonly logs = new Map<string, ChangedLog>();
  readonly claims = new Map<string, number | null>();
  readonly receipts = new Map<string, Receipt>();
  readonly #entries: Entry[] = [];
  readonly #beneath: Source;
  #ids: Ids;

  constructor(beneath: Source, ids: Ids, now: number) {
    this.#beneath = beneath;
    this.#ids = ids;
    this.now = now;
  }

  get ids(): Ids {
    return this.#ids;
  }

  get isEmpty(): boolean {
    return this.logs.size === 0 && this.receipts.size === 0;
  }

  get<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Snapshot<State> | null> {
    const changed = this.logs.get(logName(kind, id));
    return changed ? Promise.resolve(changed.after as Snapshot<State> | null) : this.#beneath.get(kind, id);
  }

  holder(claim: string): Promise<number | null> {
    const holder = this.claims.get(claim);
    return holder === undefined ? this.#beneath.holder(claim) : Promise.resolve(holder);
  }

  nextId(sequence: string): number {
    const id = (this.#ids[sequence] ?? 0) + 1;
    this.#ids = { ...this.#ids, [sequence]: id };
    return id;
  }

  /** Sees to it that no id up to these is given out. */
  useUp(ids: Ids): void {
    for (const [sequence, id] of Object.entries(ids))
      if (id > (this.#ids[sequence] ?? 0)) this.#ids = { ...this.#ids, [sequence]: id };
  }

  /** Begins a log, with the next id of its kind. */
  create<State, Event>(kind: LogKind<State, Event>, event: Event): Snapshot<State> {
    return this.restore(kind, this.nextId(kind.name), null, event, this.now);
  }

  /** Adds to a log. `before` must be the latest snapshot that this draft gave. */
  append<State, Event>(kind: LogKind<State, Event>, before: Snapshot<State>, event: Event): Snapshot<State> {
    return this.restore(kind, before.id, before, event, this.now);
  }

  /** Adds an event with the id and time that it had elsewhere. */
  restore<State, Event>(
    kind: LogKind<State, Event>,
    id: number,
    before: Snapshot<State> | null,
    event: Event,
    at: number,
  ): Snapshot<State> {
    const after = advance(kind, id, before, event, at);
    this.#entries.push({ kind: kind.name, id, version: after.version, at, event: JSON.stringify(event) });
    this.#record({ kind, id, before, after });
    return after;
  }

  erase<State, Event>(kind: LogKind<State, Event>, before: Snapshot<State>): void {
    this.#record({ kind, id: before.id, before, after: null });
  }

  /** Runs `command` on a draft of its own, which joins this one only if the command succeeds. */
  async attempt<T>(command: (draft: Draft) => T | Promise<T>): Promise<T> {
    const draft = new Draft(this, this.#ids, this.now);
    const result = await command(draft);
    for (const [name, log] of draft.logs) this.#keep(name, log);
    for (const [name, holder] of draft.claims) this.claims.set(name, holder);
    for (const [key, receipt] of draft.receipts) this.receipts.set(key, receipt);
    for (const entry of draft.#entries) this.#entries.push(entry);
    this.#ids = draft.#ids;
    return result;
  }

  changes(): Changes {
    const logs = [...this.logs.values()];
    const erased = logs.filter(({ after }) => !after).map(({ kind, id }) => ({ kind: kind.name, id }));
    return {
      erased,
      entries: this.#entries.filter(({ kind, id }) => !erased.some((log) => log.kind === kind && log.id === id)),
      claims: Array.from(this.claims, ([name, holder]) => ({ name, holder })),
      listings: logs.flatMap(listingChanges),
      receipts: [...this.receipts.values()],
    };
  }

  #record(log: ChangedLog): void {
    const { kind, id, before, after } = log;
    const held = before ? kind.claims(before.state) : [];
    const holds = after ? kind.claims(after.state) : [];
    for (const name of held) if (!holds.includes(name)) this.claims.set(name, null);
    for (const name of holds) if (!held.includes(name)) this.claims.set(name, id);
    this.#keep(logName(kind, id), log);
  }

  #keep(name: string, log: ChangedLog): void {
    const earlier = this.logs.get(name);
    this.logs.set(name, earlier ? { ...log, before: earlier.before } : log);
  }
}

function listingChanges({ kind, id, before, after }: ChangedLog): Listing[] {
  const was = before ? kind.lists(before.state) : [];
  const is = after ? kind.lists(after.state) : [];
  if (was.length === is.length && was.every((list, index) => list === is[index])) return [];
  const changed = [...new Set([...was, ...is])].filter((list) => was.includes(list) !== is.includes(list));
  return changed.map((list) => ({ list, id, listed: is.includes(list) }));
}
