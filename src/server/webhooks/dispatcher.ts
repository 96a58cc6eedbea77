import type { Logger } from "pino";
import { type Bookmark, bookmarkNow, eventsSince } from "../../house/events/feed.ts";
import { eventWithId } from "../../house/events/play-events.ts";
import type { Ledger } from "../../house/ledger/ledger.ts";
import type { PlayEvent } from "../../protocol/events.ts";
import { readPrivateFile, writePrivateFile } from "../private-file.ts";
import { Lease } from "./lease.ts";
import { NO_PROGRESS, type Progress, Queue, type Surroundings } from "./queue.ts";
import { type Receiver, Registry, webhookFile } from "./registry.ts";

const LOOK_EVERY_MS = 1000;

/** The queues and the bookmark are saved together, so whatever a crash loses of them is found again in the change feed. */
interface Saved {
  readonly bookmark: Bookmark;
  /** By each receiver's spell. */
  readonly progress: Readonly<Record<string, Progress>>;
}

/** What a server has only while it is the one that sends. */
interface Duty {
  bookmark: Bookmark;
  savedAs: string;
  readonly queues: Map<string, Queue>;
  stopWatching(): void;
}

/** Follows the change feed, and hands each event to the webhooks. While none is on, it does nothing for a commit. */
export class Dispatcher {
  readonly registry: Registry;
  readonly #ledger: Ledger;
  readonly #log: Logger;
  readonly #path: string;
  readonly #lease: Lease;
  #duty: Duty | undefined;
  #timer: NodeJS.Timeout | undefined;
  #lastTurn: Promise<void> = Promise.resolve();
  readonly #due = new Set<string>();
  #isTroubled = false;
  #isStopped = false;

  constructor(ledger: Ledger, log: Logger) {
    const { location } = ledger.store;
    this.registry = new Registry(location);
    this.#ledger = ledger;
    this.#log = log;
    this.#path = webhookFile(location, "progress.json");
    this.#lease = new Lease(webhookFile(location, "sender.json"));
    ledger.onChange(() => this.#duty && this.#wake());
  }

  start(): Promise<void> {
    this.#timer = setInterval(() => this.settle(), LOOK_EVERY_MS).unref();
    return this.settle();
  }

  /** Catches up with the webhooks and the events as they now are, and saves how far it has come. */
  settle(): Promise<void> {
    return this.#inTurn("settle", async () => {
      await this.#round();
      await this.#save();
    });
  }

  /** As last saved, by whichever server sends. */
  async progress(): Promise<Saved["progress"]> {
    return (await readPrivateFile<Saved>(this.#path))?.progress ?? {};
  }

  retryNow({ spell }: Receiver): void {
    this.#duty?.queues.get(spell)?.retryNow();
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    return this.#inTurn("stop", async () => {
      await this.#stopQueues();
      await this.#save();
      await this.#standDown();
    });
  }

  #wake(): void {
    void this.#inTurn("round", () => this.#round());
  }

  /** One piece of work runs at a time, and one that is already due is not added again. */
  #inTurn(name: string, work: () => Promise<void>): Promise<void> {
    if (this.#due.has(name)) return this.#lastTurn;
    this.#lastTurn = this.#lastTurn.then(async () => {
      this.#due.delete(name);
      await work().catch((error: unknown) => this.#report(error));
    });
    this.#due.add(name);
    return this.#lastTurn;
  }

  #report(error: unknown): void {
    if (!this.#isTroubled) this.#log.error({ err: error }, "webhooks are held up");
    this.#isTroubled = true;
  }

  async #round(): Promise<void> {
    if (this.#isStopped) return;
    if (!this.#duty) await this.#takeOver();
    const duty = this.#duty;
    if (!duty) return;
    // The receivers are read after the events, so that one which another server has just added misses none.
    const { events, to } = await eventsSince(this.#ledger, duty.bookmark);
    const receivers = await this.#switchedOn();
    if (receivers.length === 0 || !(await this.#lease.renew())) return this.#standDown();
    duty.bookmark = to;
    this.#handOut(duty, receivers, events);
  }

  async #switchedOn(): Promise<Receiver[]> {
    return (await this.registry.all()).filter(({ isOn }) => isOn);
  }

  #handOut({ queues }: Duty, receivers: readonly Receiver[], events: readonly PlayEvent[]): void {
    for (const [spell, queue] of queues) {
      if (receivers.some((receiver) => receiver.spell === spell)) continue;
      void queue.stop();
      queues.delete(spell);
    }
    for (const receiver of receivers) {
      const queue = queues.get(receiver.spell) ?? new Queue(receiver, NO_PROGRESS, this.#surroundings);
      queues.set(receiver.spell, queue);
      queue.offer(receiver, events);
    }
  }

  async #takeOver(): Promise<void> {
    const receivers = await this.#switchedOn();
    if (receivers.length === 0 || !(await this.#lease.take())) return;
    const saved = await readPrivateFile<Saved>(this.#path);
    const isResumed = saved !== null && receivers.some(({ spell }) => spell in saved.progress);
    const bookmark = isResumed ? saved.bookmark : await bookmarkNow(this.#ledger);
    const queues = new Map<string, Queue>();
    for (const receiver of receivers)
      queues.set(
        receiver.spell,
        new Queue(receiver, saved?.progress[receiver.spell] ?? NO_PROGRESS, this.#surroundings),
      );
    this.#duty = { bookmark, savedAs: "", queues, stopWatching: this.#ledger.store.watch(() => this.#wake()) };
  }

  async #save(): Promise<void> {
    const duty = this.#duty;
    if (!duty || !(await this.#lease.renew())) return;
    const progress = Object.fromEntries(Array.from(duty.queues, ([spell, queue]) => [spell, queue.progress]));
    const saved: Saved = { bookmark: duty.bookmark, progress };
    const text = JSON.stringify(saved);
    if (text === duty.savedAs) return;
    await writePrivateFile(this.#path, saved);
    duty.savedAs = text;
    this.#isTroubled = false;
  }

  async #stopQueues(): Promise<void> {
    await Promise.all(Array.from(this.#duty?.queues.values() ?? [], (queue) => queue.stop()));
  }

  async #standDown(): Promise<void> {
    if (!this.#duty) return;
    await this.#stopQueues();
    this.#duty.stopWatching();
    this.#duty = undefined;
    await this.#lease.release();
  }

  readonly #surroundings: Surroundings = {
    now: () => this.#ledger.committed.now(),
    eventWithId: async (id) => {
      const event = await eventWithId(await this.#ledger.read(), id);
      if (!(await this.#lease.renew())) throw new Error("another server sends now");
      return event;
    },
    onFailure: async ({ id }, { reason, isGone }) => {
      this.#log.warn({ webhook: id }, reason);
      if (isGone) await this.registry.change(id, { isOn: false, whyOff: reason });
    },
  };
}
