import { ApiError } from "../../protocol/index.ts";
import type { Sighting, SightingOutcome } from "../../protocol/schemas/lane/sightings.ts";
import { newIdempotencyKey } from "../../protocol/transport.ts";
import { Alarm, type Clock } from "./clock.ts";

/** A sighting that the house has not acknowledged. It is plain JSON. */
export interface Unsent {
  /** Its idempotency key, of letters, digits and hyphens. */
  readonly key: string;
  readonly sighting: Sighting;
}

/** Keeps sightings through a restart. Each call is made only after the one before it has ended. */
export interface OutboxStore {
  /** In the order in which they were added. */
  load(): Promise<readonly Unsent[]>;
  /** It resolves once the sighting would outlast a power cut. */
  add(unsent: Unsent): Promise<void>;
  remove(key: string): Promise<void>;
}

export interface OutboxUser {
  send(sighting: Sighting, key: string): Promise<SightingOutcome>;
  /** The oldest has left the outbox, with the house's answer, or with none if the house will never take it. */
  sent(outcome: SightingOutcome | null): void;
  failed(error: unknown): void;
  note(sentence: string): void;
}

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;
/** These refuse the sighting itself, so it would hold up all later balls for ever. A wrong key can be mended. */
const HOPELESS = [400, 413, 422];

/** Stores each sighting, and then sends it until the house has it, strictly in order. */
export class Outbox {
  /** Whether what an earlier run left unsent is known yet. */
  isLoaded = false;
  readonly #store: OutboxStore;
  readonly #user: OutboxUser;
  readonly #alarm: Alarm;
  readonly #stored: Unsent[] = [];
  readonly #storing: Sighting[] = [];
  #storeWork: Promise<void> = Promise.resolve();
  #isSending = false;
  #isStopped = false;
  #failures = 0;

  constructor(store: OutboxStore, clock: Clock, user: OutboxUser) {
    this.#store = store;
    this.#user = user;
    this.#alarm = new Alarm(clock);
  }

  get sightings(): Sighting[] {
    return [...this.#stored.map(({ sighting }) => sighting), ...this.#storing];
  }

  async load(): Promise<void> {
    await this.#inTurn("The balls that were left unsent could not be read", async () => {
      this.#stored.push(...(await this.#store.load()));
    });
    this.isLoaded = true;
    void this.#send();
  }

  /** A repeat must be the very same request, so the picture is stored with it. */
  async add(sighting: Sighting, pictured: Promise<Sighting>): Promise<void> {
    this.#storing.push(sighting);
    await this.#inTurn("A ball could not be stored, and is held only in memory", async () => {
      const unsent = { key: newIdempotencyKey(), sighting: await pictured };
      try {
        await this.#store.add(unsent);
      } finally {
        this.#storing.shift();
        this.#stored.push(unsent);
      }
    });
    void this.#send();
  }

  /** Tries at once, as when the server is known to be back. */
  hurry(): void {
    void this.#send();
  }

  /** What is on its way stays stored, and is sent again by the next run. */
  stop(): Promise<void> {
    this.#isStopped = true;
    this.#alarm.clear();
    return this.#storeWork;
  }

  /** A store that fails must not stop the scoring. */
  #inTurn(failure: string, work: () => Promise<void>): Promise<void> {
    this.#storeWork = this.#storeWork
      .then(work)
      .catch((error: Error) => this.#user.note(`${failure}: ${error.message}`));
    return this.#storeWork;
  }

  async #send(): Promise<void> {
    const [oldest] = this.#stored;
    if (!oldest || this.#isSending || this.#isStopped) return;
    this.#alarm.clear();
    this.#isSending = true;
    const result = await this.#user.send(oldest.sighting, oldest.key).then(
      (outcome) => ({ outcome }),
      (error: unknown) => ({ error }),
    );
    this.#isSending = false;
    if (this.#isStopped) return;
    if ("outcome" in result) this.#takeOut(oldest, result.outcome);
    else this.#onFailure(oldest, result.error);
  }

  #onFailure(unsent: Unsent, error: unknown): void {
    if (error instanceof ApiError && HOPELESS.includes(error.status)) {
      this.#user.note(
        `The server will not take the ball of ${unsent.sighting.at}, so enter it by hand. ${error.message}`,
      );
      this.#takeOut(unsent, null);
      return;
    }
    this.#user.failed(error);
    this.#alarm.set(Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS), () => this.hurry());
  }

  #takeOut({ key }: Unsent, outcome: SightingOutcome | null): void {
    this.#failures = 0;
    this.#stored.shift();
    void this.#inTurn("A ball that was sent could not be cleared", () => this.#store.remove(key));
    this.#user.sent(outcome);
    void this.#send();
  }
}
