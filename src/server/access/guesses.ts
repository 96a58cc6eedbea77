import { LRUCache } from "lru-cache";
import { HttpError } from "../problems.ts";

const WINDOW_MS = 60_000;
const MAX_DIFFERENT_KEYS = 10;
/** A device whose key was revoked sends the same wrong one again, which tells it nothing, so it gets more tries. */
const MAX_ATTEMPTS = 50;

/** Counts wrong keys by address. Past the limit no key from there is looked at, or a right guess would still show. */
export class Guesses {
  readonly #byAddress = new LRUCache<string, { attempts: number; keys: Set<string> }>({ max: 10_000, ttl: WINDOW_MS });

  check(address: string | undefined): void {
    const wrong = this.#byAddress.get(address ?? "");
    if (wrong && (wrong.keys.size >= MAX_DIFFERENT_KEYS || wrong.attempts >= MAX_ATTEMPTS)) {
      throw new HttpError(429, "too-many-guesses", "Too many wrong keys came from this address. Wait a minute.");
    }
  }

  count(address: string | undefined, digest: Buffer): void {
    const wrong = this.#byAddress.get(address ?? "") ?? { attempts: 0, keys: new Set<string>() };
    wrong.keys.add(digest.toString("hex"));
    if (++wrong.attempts === 1) this.#byAddress.set(address ?? "", wrong);
  }
}
