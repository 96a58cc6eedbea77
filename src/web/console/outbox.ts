import type { Client, Game } from "../../protocol/index.ts";
import { newIdempotencyKey } from "../../protocol/transport.ts";
import { isRefusal, messageOf } from "../app/errors.ts";
import { store, stored, storedNames } from "../app/storage.ts";
import { ballFor, type Change, type Sorted, sortOut, withChange } from "./changes.ts";

const RETRY_MS = 1000;

interface Queue {
  /** The game as the server last answered with it. */
  readonly base: Game;
  readonly changes: readonly Change[];
  /** A change that was undone while on its way, so that the server may have it or not. */
  readonly withdrawn?: Change | undefined;
}

/** How a console of the first release kept its balls. */
interface OldQueue {
  readonly base: Game;
  readonly balls: readonly Required<Pick<Change, "id" | "playerId" | "ball">>[];
}

export interface OutboxEvents {
  changed(): void;
  delivered(game: Game): void;
}

/**
 * Every ball and correction goes through here: kept on the device, then sent in order until the server has answered.
 * A change's idempotency key is its id and the version that it follows, so sending it again cannot double it.
 */
export class Outbox {
  /** Whether the last try failed to reach the server. */
  delayed = false;
  /** Whether the browser refused to store what waits, so that it lasts only as long as the page. */
  unstored = false;
  readonly #api: () => Client;
  readonly #events: OutboxEvents;
  readonly #name: string;
  #queue: Queue | undefined;
  #sending = false;

  constructor(lane: number, api: () => Client, events: OutboxEvents) {
    const prefix = `pinfall.outbox.${lane}.`;
    this.#api = api;
    this.#events = events;
    // Each page has a queue of its own, and takes over one that an earlier page left behind.
    this.#name = storedNames(prefix)[0] ?? prefix + newIdempotencyKey();
    const kept = stored<Queue | OldQueue>(this.#name);
    this.#queue = kept && "balls" in kept ? upgraded(kept) : kept;
    void this.#send();
  }

  get changes(): readonly Change[] {
    return this.#queue?.changes ?? [];
  }

  /** The game with what waits laid over it, or undefined if the server has answered for everything. */
  get sorted(): Sorted | undefined {
    return this.#queue && sortOut(this.#queue.base, this.#queue.changes);
  }

  /** Queues a change, made from the game as this device shows it. `latest` is the server's. */
  add(latest: Game, make: (shown: Game) => Change): void {
    const shown = this.sorted?.game ?? latest;
    const change = make(shown);
    // A change that is not legal throws here, and is never kept.
    withChange(shown, change);
    this.#keep({ base: latest, ...this.#queue, changes: [...this.changes, change] });
  }

  /** The scorer's last change, if it still waits. */
  get last(): Change | undefined {
    const last = this.changes[this.changes.length - 1];
    return last?.undoes === undefined ? last : undefined;
  }

  /** Takes that back. */
  takeBack(): void {
    const { last } = this;
    if (!this.#queue || !last) return;
    const withdrawn = this.#queue.withdrawn ?? (this.sorted?.fitting[0] === last ? last : undefined);
    this.#keep({ ...this.#queue, changes: this.changes.slice(0, -1), withdrawn });
  }

  /** Puts the scorer's decision on the held changes in place of the queue. */
  decide(changes: readonly Change[]): void {
    if (this.#queue) this.#keep({ ...this.#queue, changes });
  }

  /** Tries these in place of the queue, on the game as it now stands. */
  async retry(changes: readonly Change[]): Promise<void> {
    if (this.#queue) this.#keep({ base: await this.#api().games.get(this.#queue.base.id), changes });
  }

  #keep(queue: Queue): void {
    this.#queue = queue.changes.length > 0 || queue.withdrawn ? queue : undefined;
    this.unstored = !store(this.#name, this.#queue) && this.#queue !== undefined;
    this.#events.changed();
    void this.#send();
  }

  async #send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    while (this.#queue) {
      const change = this.#queue.withdrawn ?? this.sorted?.fitting[0];
      if (!change) break;
      try {
        await this.#deliver(this.#queue, change);
        this.delayed = false;
      } catch (error) {
        this.delayed = !isRefusal(error);
        if (isRefusal(error)) this.#refused(change, messageOf(error));
      }
      this.#events.changed();
      if (this.delayed) await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));
    }
    this.#sending = false;
  }

  async #deliver({ base, withdrawn }: Queue, change: Change): Promise<void> {
    const { games } = this.#api();
    // If the game is as it was, the change never arrived. If not, sending it again tells: it is known, or it is stale.
    if (withdrawn && (await games.get(base.id)).version === base.version) return this.#missed(base);

    const { id, playerId, frame, after, ball } = change;
    // Sent as a correction, it would itself be what the next undo takes back.
    const isLastAction = change.undoes === base.version;
    const options = { ifMatch: base.etag, idempotencyKey: `${id}-${base.version}` };
    try {
      if (isLastAction) this.#arrived(await games.takeBack(base.id, options), change);
      else if (ball) this.#arrived(await games.bowl(base.id, { ...ball, playerId }, options), change);
      else this.#arrived(await games.correct(base.id, playerId, frame, [...after], options), change);
    } catch (error) {
      if (!isRefusal(error) || (error.code !== "stale" && !isLastAction)) throw error;
      const now = await games.get(base.id);
      // A lane's key may not take anything back in a game that has moved, and is told that first.
      if (error.code !== "stale" && now.version === base.version) throw error;
      this.#missed(now);
    }
  }

  #arrived(game: Game, change: Change): void {
    const { playerId, name, frame, before, after } = change;
    const reversal = {
      id: newIdempotencyKey(),
      playerId,
      name,
      frame,
      before: after,
      after: before,
      undoes: game.version,
    };
    const rest = this.changes.filter(({ id }) => id !== change.id);
    this.#events.delivered(game);
    this.#keep({ base: game, changes: this.#queue?.withdrawn ? [reversal, ...rest] : rest });
  }

  #missed(game: Game): void {
    this.#events.delivered(game);
    this.#keep({ base: game, changes: this.changes });
  }

  #refused({ id }: Change, refusal: string): void {
    const changes = this.changes.map((change) => (change.id === id ? { ...change, refusal } : change));
    if (this.#queue) this.#keep({ base: this.#queue.base, changes });
  }
}

function upgraded({ base, balls }: OldQueue): Queue {
  const changes: Change[] = [];
  for (const { id, playerId, ball } of balls)
    changes.push({ ...ballFor(sortOut(base, changes).game, playerId, ball), id });
  return { base, changes };
}
