import { setTimeout as sleep } from "node:timers/promises";
import { RESTORED_CLAIM } from "../../house/backups/restore.ts";
import { type Bookmark, eventsSince } from "../../house/events/feed.ts";
import { keyLog } from "../../house/keys/keys.ts";
import type { Touched } from "../../house/ledger/commits.ts";
import { logName, type Source } from "../../house/ledger/log.ts";
import { laneCountOf } from "../../house/settings/settings.ts";
import { settingsLog } from "../../house/settings/settings-log.ts";
import { HEARTBEAT_MS } from "../../protocol/limits.ts";
import type { LiveMessage } from "../../protocol/schemas/house.ts";
import type { Context } from "../context.ts";
import { encoded, eventBulletin, newsOf, snapshotOf } from "./news.ts";
import type { Screen } from "./screen.ts";
import { EVENTS, isPrivate, type Topic } from "./topics.ts";

const HEARTBEAT = [encoded({ type: "heartbeat" })];
const SETTINGS = logName(settingsLog, 1);
const KEYS = logName(keyLog, 1);
const SETTINGS_CHANGED = [encoded({ type: "settings" })];
const SCREENS_PER_BEAT = 100;
const PAUSE_BETWEEN_BEATS_MS = 25;

/** Tells screens what has been committed. One loop does all the sending, so no screen gets an older state after a newer. */
export class Hub {
  readonly #context: Context;
  readonly #screens = new Set<Screen>();
  readonly #followers = new Map<Topic, Set<Screen>>();
  readonly #heart: NodeJS.Timeout;
  #stopWatching: (() => void) | undefined;
  #changed = new Set<string>();
  #owedSnapshot = new Set<Screen>();
  /** What the screens last knew of restores. With no screens, nothing is known. */
  #restore: number | null | undefined;
  /** How far events have been told. While nobody listens for them, none is worked out. */
  #bookmark: Bookmark | undefined;
  #heartbeatDue = false;
  #wanted = false;
  #sending = false;

  constructor(context: Context) {
    this.#context = context;
    context.ledger.onChange((touched) => this.#hear(touched));
    this.#heart = setInterval(() => {
      this.#heartbeatDue = true;
      this.#wake();
    }, HEARTBEAT_MS);
  }

  /** A screen that follows events comes with the moment at which it connected. */
  add(screen: Screen, since: Bookmark | undefined): void {
    this.#bookmark ??= since;
    this.#stopWatching ??= this.#context.ledger.store.watch(() => this.#wake());
    this.#screens.add(screen);
    for (const topic of screen.topics)
      this.#followers.set(topic, (this.#followers.get(topic) ?? new Set()).add(screen));
    this.#owedSnapshot.add(screen);
    this.#wake();
  }

  remove(screen: Screen): void {
    this.#screens.delete(screen);
    this.#owedSnapshot.delete(screen);
    if (this.#screens.size === 0) this.#restore = undefined;
    for (const topic of screen.topics) {
      this.#followers.get(topic)?.delete(screen);
      if (this.#followers.get(topic)?.size === 0) this.#followers.delete(topic);
    }
    if (!this.#followers.has(EVENTS)) this.#bookmark = undefined;
  }

  /** For a notice of what is not stored. It carries no state, so it need not wait its turn. */
  announce(topics: readonly Topic[], notice: LiveMessage): void {
    const messages = [encoded(notice)];
    for (const screen of this.#followersOf(topics)) screen.send(messages);
  }

  close(): void {
    clearInterval(this.#heart);
    this.#stopWatching?.();
    for (const screen of this.#screens) this.remove(screen);
  }

  #hear(touched: Touched): void {
    if (this.#screens.size === 0) return;
    // New settings may have brought new lanes.
    if (touched === null || touched.includes(SETTINGS)) this.#owedSnapshot = new Set(this.#screens);
    for (const name of touched ?? []) this.#changed.add(name);
    // A key may have been revoked, so those who showed one must show it again.
    if (touched === null || touched.includes(KEYS))
      for (const screen of this.#screens) if (screen.topics.some(isPrivate)) screen.drop();
    this.#wake();
  }

  #wake(): void {
    this.#wanted = true;
    if (!this.#sending) void this.#send();
  }

  async #send(): Promise<void> {
    this.#sending = true;
    try {
      while (this.#wanted && this.#screens.size > 0) {
        this.#wanted = false;
        await this.#round(await this.#context.ledger.read());
      }
    } catch (error) {
      // No heartbeat goes out meanwhile, so the screens soon say that they are not live.
      if (this.#owedSnapshot.size < this.#screens.size) this.#context.log.error({ err: error }, "live updates paused");
      this.#owedSnapshot = new Set(this.#screens);
    } finally {
      this.#sending = false;
    }
  }

  /** A restore takes versions back, so a page must forget all that it has, which it does as it connects again. */
  async #dropAfterRestore(source: Source): Promise<void> {
    const restore = await source.holder(RESTORED_CLAIM);
    if (this.#restore !== undefined && this.#restore !== restore) for (const screen of this.#screens) screen.drop();
    this.#restore = restore;
  }

  async #round(source: Source): Promise<void> {
    const [changed, owed] = [this.#changed, this.#owedSnapshot];
    [this.#changed, this.#owedSnapshot] = [new Set(), new Set()];
    if (owed.size > 0) await this.#dropAfterRestore(source);
    if (changed.has(SETTINGS)) for (const screen of this.#screens) screen.send(SETTINGS_CHANGED);
    // Such a page then asks again who it is, and so finds at once that it has been signed out.
    else if (changed.has(KEYS))
      for (const screen of this.#screens) if (screen.isSignedIn) screen.send(SETTINGS_CHANGED);
    for (const { topics, message } of await newsOf(source, changed)) {
      const screens = this.#followersOf(topics);
      const messages = screens.size > 0 ? [message()] : [];
      for (const screen of screens) if (!owed.has(screen)) screen.send(messages);
    }
    const snapshots = new Map<string, Buffer[]>();
    for (const screen of owed) {
      const key = screen.topics.join();
      const snapshot =
        snapshots.get(key) ??
        (await snapshotOf(source, screen.topics, await laneCountOf(source, this.#context.options)));
      snapshots.set(key, snapshot);
      screen.send(snapshot);
    }
    if (this.#bookmark) await this.#tellEvents(this.#bookmark);
    if (this.#heartbeatDue) void this.#beat();
    this.#heartbeatDue = false;
  }

  #followersOf(topics: readonly Topic[]): Set<Screen> {
    return new Set(topics.flatMap((topic) => [...(this.#followers.get(topic) ?? [])]));
  }

  /** A screen may be spared a state that is already out of date, but never an event. */
  async #tellEvents(from: Bookmark): Promise<void> {
    const { events, to } = await eventsSince(this.#context.ledger, from);
    // Its listeners have all left meanwhile, and any new one has a bookmark of its own.
    if (this.#bookmark !== from) return;
    this.#bookmark = to;
    for (const { topics, message } of events.map(eventBulletin)) {
      const messages = [message()];
      for (const screen of this.#followersOf(topics)) if (screen.topics.includes(EVENTS)) screen.send(messages);
    }
  }

  /** A heartbeat carries no state, so it goes to a few screens at a time, and lets the balls pass it. */
  async #beat(): Promise<void> {
    for (const [index, screen] of [...this.#screens].entries()) {
      if (index > 0 && index % SCREENS_PER_BEAT === 0) await sleep(PAUSE_BETWEEN_BEATS_MS);
      if (this.#screens.has(screen)) screen.send(HEARTBEAT);
    }
  }
}
