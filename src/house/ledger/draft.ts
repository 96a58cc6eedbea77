import type { Changes, Entry, Listing, Receipt } from "../../store/store.ts";
import { HouseError } from "../errors.ts";
import { signed } from "./authors.ts";
import {
  advance,
  type Binning,
  claimsOf,
  fold,
  type LogKind,
  listsOf,
  logName,
  type Snapshot,
  type Source,
  unlessBinned,
} from "./log.ts";
import type { Waiting } from "./waiting.ts";

/** After so many a step runs under the lock, so that a busy lane cannot put it off for ever. */
const TRIES_OUTSIDE_LOCK = 3;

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
  /** What these changes discard, replace or reprice, in sentences. The caller must confirm them. */
  readonly atStake = new Set<string>();
  /** Who is making these changes. Each entry is stored with it, so no command has to say. */
  author: string | undefined;
  readonly #entries: Entry[] = [];
  /** The claims that this draft took without having seen them released. */
  readonly #taken: string[] = [];
  readonly #beneath: Source;
  readonly #waiting: Waiting | undefined;
  #ids: Ids;

  constructor(beneath: Source, ids: Ids, now: number, waiting?: Waiting) {
    this.#waiting = waiting;
    this.#beneath = beneath;
    this.#ids = ids;
    this.now = now;
    this.author = beneath instanceof Draft ? beneath.author : undefined;
  }

  get ids(): Ids {
    return this.#ids;
  }

  get isEmpty(): boolean {
    return this.logs.size === 0 && this.receipts.size === 0;
  }

  get<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Snapshot<State> | null> {
    return this.getEvenIfBinned(kind, id).then(unlessBinned);
  }

  getEvenIfBinned<State, Event>(kind: LogKind<State, Event>, id: number): Promise<Snapshot<State> | null> {
    const changed = this.logs.get(logName(kind, id));
    if (changed) return Promise.resolve(changed.after as Snapshot<State> | null);
    if (kind.longFrom && this.#waiting)
      return this.#waiting.forLog(kind, id).then(() => this.#beneath.getEvenIfBinned(kind, id));
    return this.#beneath.getEvenIfBinned(kind, id);
  }

  /**
   * Has long work done while other commands go ahead. The command then runs again from its start, and gets the result. So
   * `name` holds whatever the work was given that those commands may have changed.
   */
  outsideLock<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.#waiting ? this.#waiting.for(name, work) : work();
  }

  /** Says what the command is about to discard, replace or reprice. It carries on, so that all of it is named at once. */
  putAtStake(sentence: string): void {
    this.atStake.add(sentence);
  }

  holder(claim: string): Promise<number | null> {
    const holder = this.claims.get(claim);
    return holder === undefined ? this.#beneath.holder(claim) : Promise.resolve(holder);
  }

  async listed(list: string): Promise<number[]> {
    const ids = new Set(await this.#beneath.listed(list));
    for (const { kind, id, before, after } of this.logs.values()) {
      if (listsOf(kind, before).includes(list)) ids.delete(id);
      if (listsOf(kind, after).includes(list)) ids.add(id);
    }
    return [...ids].sort((a, b) => a - b);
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

  /** Begins a log, by default with the next id of its kind. */
  create<State, Event>(kind: LogKind<State, Event>, event: Event, id = this.nextId(kind.name)): Snapshot<State> {
    this.useUp({ [kind.name]: id });
    return this.#add(kind, id, null, event);
  }

  /** Adds to a log. It is refused unless `before` is the log's latest snapshot. */
  append<State, Event>(kind: LogKind<State, Event>, before: Snapshot<State>, event: Event): Snapshot<State> {
    return this.#add(kind, before.id, before, event);
  }

  /** Adds to the log of a kind that the house has only one of. Its id is 1, also if a restore has taken an earlier one away. */
  async appendToOnly<State, Event>(kind: LogKind<State, Event>, event: Event): Promise<void> {
    this.useUp({ [kind.name]: 1 });
    this.#add(kind, 1, await this.get(kind, 1), event);
  }

  /** Hides a log and frees its claims, with nothing lost. */
  bin<State, Event>(kind: LogKind<State, Event>, before: Snapshot<State>): void {
    this.#add(kind, before.id, before, { type: "binned" });
  }

  /** It is refused if another log has taken one of its claims. */
  unbin<State, Event>(kind: LogKind<State, Event>, before: Snapshot<State>): void {
    this.#add(kind, before.id, before, { type: "unbinned" });
  }

  erase<State, Event>(kind: LogKind<State, Event>, before: Snapshot<State>): void {
    this.#record({ kind, id: before.id, before, after: null });
  }

  /** Brings in a whole log as another database stored it. What it claimed only for a while is not claimed again. */
  restore<State, Event>(kind: LogKind<State, Event>, entries: readonly Entry[]): void {
    for (const snapshot of fold(kind, entries).values()) {
      kind.verify?.(snapshot.state);
      this.reindex(kind, snapshot);
    }
    for (const entry of entries) this.#entries.push(entry);
  }

  /** Writes all of a log's lists and claims, as if it were new. */
  reindex<State, Event>(kind: LogKind<State, Event>, snapshot: Snapshot<State>): void {
    const { id } = snapshot;
    for (const claim of claimsOf(kind, snapshot)) this.claims.set(claim, id);
    this.logs.set(logName(kind, id), { kind, id, before: null, after: snapshot });
  }

  /** Runs `command` on a draft of its own, which joins this one only if the command succeeds. */
  async attempt<T>(command: (draft: Draft) => T | Promise<T>, waiting = this.#waiting): Promise<T> {
    const draft = new Draft(this, this.#ids, this.now, waiting);
    const result = await command(draft);
    const conflict = await this.#conflictWith(draft);
    if (conflict) throw conflict;
    this.#join(draft);
    this.#ids = draft.#ids;
    return result;
  }

  /**
   * The same for a long step that gives out no ids. It runs outside the lock, and again if a log that it changed has moved
   * on meanwhile. So all that it rests on must show in those logs.
   */
  async attemptOutsideLock(name: string, step: (draft: Draft) => Promise<unknown>): Promise<void> {
    for (let count = 1; count <= TRIES_OUTSIDE_LOCK; count++) {
      const { draft, outcome } = await this.outsideLock(`${name} ${count}`, async () => {
        const draft = new Draft(this.#asItStands(), this.#ids, this.now);
        const outcome = step(draft);
        await Promise.allSettled([outcome]);
        return { draft, outcome };
      });
      if (await this.#conflictWith(draft)) continue;
      await outcome;
      return this.#join(draft);
    }
    await this.attempt(step);
  }

  /** A copy that later commands do not change, and that postpones no read. */
  #asItStands(): Draft {
    const beneath = this.#beneath instanceof Draft ? this.#beneath.#asItStands() : this.#beneath;
    const copy = new Draft(beneath, this.#ids, this.now);
    copy.author = this.author;
    copy.#join(this);
    return copy;
  }

  async #conflictWith(draft: Draft): Promise<HouseError | null> {
    for (const claim of draft.#taken) if ((await this.holder(claim)) !== null) return claimHeld(claim);
    for (const [name, { kind, id, before }] of draft.logs)
      if (before && (await this.getEvenIfBinned(kind, id))?.version !== before.version) return staleSnapshot(name);
    return null;
  }

  #join(draft: Draft): void {
    for (const [name, log] of draft.logs) this.#keep(name, log);
    for (const [name, holder] of draft.claims) this.claims.set(name, holder);
    for (const [key, receipt] of draft.receipts) this.receipts.set(key, receipt);
    for (const sentence of draft.atStake) this.atStake.add(sentence);
    for (const entry of draft.#entries) this.#entries.push(entry);
  }

  /** Runs `command` to see what it would do. Nothing of it is kept. */
  suppose<T>(command: (draft: Draft) => Promise<T>): Promise<T> {
    return command(new Draft(this, this.#ids, this.now, this.#waiting));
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

  #add<State, Event>(
    kind: LogKind<State, Event>,
    id: number,
    before: Snapshot<State> | null,
    event: Event | Binning,
  ): Snapshot<State> {
    const after = advance(kind, id, before, event, this.now);
    this.#record({ kind, id, before, after });
    const stored = signed(JSON.stringify(event), this.author);
    this.#entries.push({ kind: kind.name, id, version: after.version, at: this.now, event: stored });
    return after;
  }

  #record(log: ChangedLog): void {
    const { kind, id, before, after } = log;
    const name = logName(kind, id);
    const earlier = this.logs.get(name);
    if (earlier && earlier.after?.version !== before?.version) throw staleSnapshot(name);

    const held = claimsOf(kind, before);
    const holds = claimsOf(kind, after);
    for (const claim of held) if (!holds.includes(claim)) this.claims.set(claim, null);
    for (const claim of holds) if (!held.includes(claim)) this.#take(claim, id);
    this.#keep(name, log);
  }

  #take(claim: string, id: number): void {
    const holder = this.claims.get(claim);
    if (holder === undefined) this.#taken.push(claim);
    else if (holder !== null) throw claimHeld(claim);
    this.claims.set(claim, id);
  }

  #keep(name: string, log: ChangedLog): void {
    const earlier = this.logs.get(name);
    this.logs.set(name, earlier ? { ...log, before: earlier.before } : log);
  }
}

// Commands check these first, to refuse in the user's words. The draft checks again, so that none can forget.

const claimHeld = (claim: string): HouseError => new HouseError("claim-held", `Something else holds ${claim}.`);

const staleSnapshot = (log: string): HouseError =>
  new HouseError("stale-snapshot", `This change rests on an old version of ${log}.`);

function listingChanges({ kind, id, before, after }: ChangedLog): Listing[] {
  const was = listsOf(kind, before);
  const is = listsOf(kind, after);
  if (was.length === is.length && was.every((list, index) => list === is[index])) return [];
  const left = new Set(was);
  const joined = new Set(is);
  for (const list of is) left.delete(list);
  for (const list of was) joined.delete(list);
  return [
    ...Array.from(left, (list) => ({ list, id, listed: false })),
    ...Array.from(joined, (list) => ({ list, id, listed: true })),
  ];
}
