import { setImmediate as nextTurn } from "node:timers/promises";
import { type Commit, type Reader, type Receipt, type Store, StoreError, type Transaction } from "../../store/store.ts";
import { areClose, Clock, type Jump } from "../clock.ts";
import { Cache } from "./cache.ts";
import { commitAfter, idsAt, latestOf, readingAt, spanNamesOf, type Touched, touchedBy } from "./commits.ts";
import { Draft } from "./draft.ts";
import type { Committed } from "./log.ts";
import { Projections } from "./projections.ts";
import { Postponed, Waiting } from "./waiting.ts";

/** A process that falls further behind the change feed than this starts again with an empty cache. */
const COMMITS_KEPT = 1024;
/** So many of the newest receipts stay whatever their age, since a clock that jumps ages them all at once. */
const RECEIPTS_KEPT = 10_000;
const COMMITS_BETWEEN_SWEEPS = 256;
const ENOUGH_FOR_A_COMMIT = 64;

/** `earlier` is the receipt kept under the key that the command was queued with, if there is one. */
export type Command<T> = (draft: Draft, earlier: Receipt | undefined) => T | Promise<T>;

/** The same command, with `author` named for all that it changes. */
export function madeBy<T>(author: string | undefined, command: (draft: Draft) => T): (draft: Draft) => T {
  return (draft) => {
    draft.author = author;
    return command(draft);
  };
}

type JumpCommand = (draft: Draft, jump: Jump) => Promise<void>;

interface Queued {
  readonly command: Command<unknown>;
  readonly receiptKey: string | undefined;
  readonly waiting: Waiting;
  readonly resolve: (result: unknown) => void;
  readonly reject: (reason: unknown) => void;
}

/** The one way to change what is stored: check a command, commit it, and only then tell. */
export class Ledger {
  readonly store: Store;
  readonly clock = new Clock();
  readonly #listeners = new Set<(touched: Touched) => void>();
  readonly #cache: Cache;
  /** Fresh only inside a command, or just after `read`. */
  readonly committed: Committed;
  #head: Commit | undefined;
  #ownStamp: string | undefined;
  #allowForJump: JumpCommand | undefined;
  #queue: Queued[] = [];
  #writing: Promise<void> | undefined;
  #nextRead: Promise<Committed> | undefined;

  constructor(store: Store) {
    const cache = new Cache(store);
    this.store = store;
    this.#cache = cache;
    this.committed = {
      get: (kind, id) => cache.get(kind, id),
      getEvenIfBinned: (kind, id) => cache.getEvenIfBinned(kind, id),
      each: (kind, ids) => cache.each(kind, ids),
      holder: (claim) => cache.holder(claim),
      listed: (list) => cache.listed(list),
      page: (query) => store.page(query),
      lists: (after, last, limit) => store.lists(after, last, limit),
      entries: (kind, id) => store.entries(kind.name, [id]),
      now: () => this.clock.now(),
      project: (request) => projections.project(request),
    };
    const projections = new Projections(this.committed);
    this.onChange((touched) => projections.hear(touched));
  }

  /** Resolves once what is committed holds every write acknowledged so far, by any process. Reads that arrive together share one query. */
  read(): Promise<Committed> {
    this.#nextRead ??= nextTurn().then(async () => {
      this.#nextRead = undefined;
      await this.#catchUp(this.store);
      return this.committed;
    });
    return this.#nextRead;
  }

  /** Resolves once the command's changes are on disk. Writes that arrive together share one transaction. */
  write<T>(command: Command<T>, receiptKey?: string): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const waiting = new Waiting(this.#cache);
      this.#enqueue({ command, receiptKey, waiting, resolve: resolve as Queued["resolve"], reject });
    });
  }

  #enqueue(queued: Queued): void {
    this.#queue.push(queued);
    this.#writing ??= this.#drain();
  }

  /** Tells of each commit, this process's or another's, once it is on disk. */
  onChange(listener: (touched: Touched) => void): void {
    this.#listeners.add(listener);
  }

  /** Has `command` run once for each jump of the clock, ahead of the first writes under the new time. */
  onClockJump(command: JumpCommand): void {
    this.#allowForJump = command;
  }

  /** Finishes the writes in hand, unless `overdue` comes first. */
  async close(overdue?: Promise<unknown>): Promise<void> {
    await Promise.race([this.#writing, overdue ?? this.#writing]);
    await this.store.close();
  }

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) {
      await this.#gather();
      const batch = this.#queue;
      this.#queue = [];
      try {
        const replies = await this.store.transact((transaction) => this.#commit(transaction, batch));
        for (const reply of replies) reply();
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#writing = undefined;
  }

  /** Waits for as long as each turn of the event loop brings more writes, since they will all share one sync. */
  async #gather(): Promise<void> {
    for (let gathered = 0; gathered < Math.min(this.#queue.length, ENOUGH_FOR_A_COMMIT); await nextTurn())
      gathered = this.#queue.length;
  }

  /** Even a refusal waits for the commit, since it may rest on an earlier command of the batch. */
  async #commit(transaction: Transaction, batch: readonly Queued[]): Promise<(() => void)[]> {
    const head = await this.#catchUp(transaction);
    const reading = this.clock.read();
    const draft = new Draft(this.#cache, idsAt(head), reading.at);
    const replies: (() => void)[] = [];
    const jump = this.clock.unsettledJump();
    if (jump) {
      if (!this.#isAnothersOfNow(head, draft.now)) await this.#allowForJump?.(draft, jump);
      replies.push(() => this.clock.settle(jump));
    }
    const keys = batch.flatMap(({ receiptKey }) => receiptKey ?? []);
    const receipts = new Map(
      (keys.length > 0 ? await transaction.receipts(keys) : []).map((receipt) => [receipt.key, receipt]),
    );
    for (const queued of batch) {
      const { command, receiptKey = "", waiting, resolve, reject } = queued;
      try {
        const earlier = draft.receipts.get(receiptKey) ?? receipts.get(receiptKey);
        const result = await draft.attempt((own) => command(own, earlier), waiting);
        replies.push(() => resolve(result));
      } catch (error) {
        if (error instanceof StoreError) throw error;
        if (error instanceof Postponed) replies.push(() => void error.until.then(() => this.#enqueue(queued)));
        else replies.push(() => reject(error));
      }
    }
    if (draft.isEmpty) return replies;

    const changes = draft.changes();
    const lists = new Set(changes.listings.map(({ list }) => list));
    const touched = [...draft.logs.keys(), ...draft.claims.keys(), ...lists];
    const commit = commitAfter(head, touched.concat(spanNamesOf(draft)), draft.ids, this.#allowForJump && reading);
    this.#ownStamp = commit.stamp;
    if (commit.position % COMMITS_BETWEEN_SWEEPS === 0)
      await transaction.sweep(commit.position - COMMITS_KEPT, draft.now, RECEIPTS_KEPT);
    await transaction.write(changes, commit);
    // If a read has already met this commit in the feed, it has made the cache forget instead.
    if (this.#head?.stamp === head.stamp) {
      this.#cache.adopt(draft);
      this.#head = commit;
      this.#tell(touched);
    }
    return replies;
  }

  /** A server that has committed under the new time has already allowed for the jump. */
  #isAnothersOfNow(head: Commit, now: number): boolean {
    const reading = readingAt(head);
    return head.stamp !== this.#ownStamp && reading !== undefined && areClose(reading.at, now);
  }

  /** Follows the change feed to its end, and returns the latest commit. */
  async #catchUp(reader: Reader): Promise<Commit> {
    const from = this.#head;
    const commits = await reader.commitsFrom(from?.position ?? Number.MAX_SAFE_INTEGER);
    const latest = latestOf(commits);
    if (!this.#head) this.clock.resume(readingAt(latest));
    const position = this.#head?.position ?? -1;
    if (commits[0]?.stamp !== from?.stamp) this.#moveTo(latest, null);
    else if (latest.position > position)
      this.#moveTo(latest, touchedBy(commits.filter((commit) => commit.position > position)));
    return latest;
  }

  #moveTo(head: Commit, touched: Touched): void {
    this.#head = head;
    this.#cache.forget(touched);
    this.#tell(touched);
  }

  #tell(touched: Touched): void {
    for (const listener of this.#listeners) listener(touched);
  }
}
