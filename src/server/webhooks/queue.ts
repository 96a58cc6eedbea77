import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, isoMoment, MINUTE_MS } from "../../house/calendar.ts";
import type { PlayEvent } from "../../protocol/events.ts";
import type { Deliveries } from "../../protocol/schemas/events/webhooks.ts";
import { type Failure, post } from "./post.ts";
import type { Receiver } from "./registry.ts";

const MOST_WAITING = 1000;
const OLDEST_MS = DAY_MS;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5 * MINUTE_MS;

/** What outlasts a restart. It has only the ids of events, so it holds nobody's name. */
export interface Progress extends Omit<Deliveries, "waiting"> {
  readonly waiting: readonly string[];
}

export const NO_PROGRESS: Progress = {
  waiting: [],
  dropped: 0,
  isFailing: false,
  lastDeliveredAt: null,
  lastFailure: null,
};

export interface Surroundings {
  /** It rejects if this is no time to send, and is then asked again. */
  eventWithId(id: string): Promise<PlayEvent | undefined>;
  now(): number;
  /** Told of the first failure of a run, and of a receiver that is gone. */
  onFailure(receiver: Receiver, failure: Failure): Promise<void>;
}

export function pauseAfter(failures: number, retryAfterMs = 0): number {
  const growing = FIRST_PAUSE_MS * 2 ** (failures - 1) * (1 + Math.random() / 4);
  return Math.min(Math.max(growing, retryAfterMs), LONGEST_PAUSE_MS);
}

function wants({ events, lanes }: Receiver, { type, data }: PlayEvent): boolean {
  if (lanes && !data.lanes.some((lane) => lanes.includes(lane))) return false;
  const feats: Readonly<Record<string, unknown>> = { ...data };
  return events.some((choice) => choice === type || feats[choice] === true);
}

/** One webhook's events, sent one at a time and in order. It waits for no other webhook, and nothing waits for it. */
export class Queue {
  readonly #around: Surroundings;
  readonly #stopping = new AbortController();
  #receiver: Receiver;
  #progress: Progress;
  #pause = new AbortController();
  #failures = 0;
  #sending: Promise<void> | undefined;

  constructor(receiver: Receiver, progress: Progress, around: Surroundings) {
    this.#receiver = receiver;
    this.#progress = progress;
    this.#around = around;
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** Takes those of the events that the receiver, as it is now set up, has asked for. */
  offer(receiver: Receiver, events: readonly PlayEvent[]): void {
    const isMended = receiver.url !== this.#receiver.url || receiver.secret !== this.#receiver.secret;
    this.#receiver = receiver;
    if (isMended) this.retryNow();
    const ids = events.filter((event) => wants(receiver, event)).map(({ id }) => id);
    if (ids.length > 0) this.#add(ids);
    if (this.#progress.waiting.length > 0) this.#sending ??= this.#sendAll();
  }

  retryNow(): void {
    this.#failures = 0;
    this.#pause.abort();
    this.#pause = new AbortController();
  }

  /** An attempt under way is cut short, and its event goes on waiting. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#pause.abort();
    await this.#sending;
  }

  #add(ids: readonly string[]): void {
    const all = [...this.#progress.waiting, ...ids];
    const excess = Math.max(0, all.length - MOST_WAITING);
    this.#note({ waiting: all.slice(excess), dropped: this.#progress.dropped + excess });
  }

  #note(change: Partial<Progress>): void {
    this.#progress = { ...this.#progress, ...change };
  }

  async #sendAll(): Promise<void> {
    do {
      const { signal } = this.#pause;
      // The database may be away, which is no failure of the receiver's.
      const pauseMs = await this.#sendFirst().catch(() => FIRST_PAUSE_MS);
      if (pauseMs > 0) await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    } while (this.#progress.waiting.length > 0 && !this.#stopping.signal.aborted);
    this.#sending = undefined;
  }

  /** Gives the pause to make before the next attempt. */
  async #sendFirst(): Promise<number> {
    const { signal } = this.#stopping;
    const [id = ""] = this.#progress.waiting;
    const event = await this.#around.eventWithId(id);
    if (!event || this.#around.now() - Date.parse(event.timestamp) > OLDEST_MS) {
      this.#note({ dropped: this.#progress.dropped + 1 });
    } else {
      signal.throwIfAborted();
      const failure = await post(this.#receiver, event, signal);
      if (failure) return signal.aborted ? 0 : this.#failed(failure);
      this.#failures = 0;
      this.#note({ isFailing: false, lastDeliveredAt: isoMoment(this.#around.now()) });
    }
    this.#note({ waiting: this.#progress.waiting.filter((other) => other !== id) });
    return 0;
  }

  async #failed(failure: Failure): Promise<number> {
    const isNews = !this.#progress.isFailing || failure.isGone;
    this.#note({ isFailing: true, lastFailure: { at: isoMoment(this.#around.now()), reason: failure.reason } });
    if (isNews) await this.#around.onFailure(this.#receiver, failure);
    return failure.isGone ? LONGEST_PAUSE_MS : pauseAfter(++this.#failures, failure.retryAfterMs);
  }
}
