import { LRUCache } from "lru-cache";
import { isoMoment, MINUTE_MS } from "../../house/calendar.ts";
import type { Clock } from "../../house/clock.ts";
import type { Screen } from "../../protocol/schemas/screens.ts";

/** Anybody can make up codes, so only so many of those that wait are remembered. */
const MOST_WAITING = 200;
const WAITING_MS = 10_000;

/** When this server last heard from each television and console. It changes every few seconds, so it is not stored. */
export class RollCall {
  readonly #clock: Clock;
  /** By a television's code, or the name of a lane's key. */
  readonly #heard = new Map<string, number>();
  readonly #waiting = new LRUCache<string, number>({ max: MOST_WAITING, ttl: WAITING_MS });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  hear(name: string): void {
    this.#heard.set(name, this.#clock.now());
    this.#waiting.delete(name);
  }

  hearWaiting(code: string): void {
    this.#waiting.set(code, this.#clock.now());
  }

  waiting(): string[] {
    return [...this.#waiting.keys()].sort();
  }

  answerOf(name: string): Pick<Screen, "lastHeard" | "isOn"> {
    const at = this.#waiting.peek(name) ?? this.#heard.get(name);
    if (at === undefined) return { lastHeard: null, isOn: false };
    return { lastHeard: isoMoment(at), isOn: this.#clock.now() - at <= MINUTE_MS };
  }
}
