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

const MAX_TRIES = 10;
const TRIES_WINDOW_MS = 5 * 60_000;

/** Counts tries of a password, which is easier to guess than a key, by where they come from and whose it is. */
export class PasswordTries {
  readonly #counts = new LRUCache<string, { tries: number }>({ max: 10_000, ttl: TRIES_WINDOW_MS });

  /** A try counts from its start, so that many at once get no further. It returns what takes a right one back. */
  begin(...subjects: string[]): () => void {
    const counts = subjects.map((subject) => this.#counts.get(subject) ?? { tries: 0 });
    if (counts.some(({ tries }) => tries >= MAX_TRIES))
      throw new HttpError(429, "too-many-guesses", "There have been too many wrong tries. Wait five minutes.");
    for (const [index, count] of counts.entries())
      if (++count.tries === 1) this.#counts.set(subjects[index] as string, count);
    return () => {
      for (const count of counts) count.tries--;
    };
  }
}
