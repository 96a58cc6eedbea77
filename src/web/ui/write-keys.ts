import { newIdempotencyKey } from "../../protocol/transport.ts";

/**
 * The idempotency keys of one piece of work, which may make several writes. Run again, it gets the same keys, so that
 * whatever was stored the first time is not stored twice.
 */
export class WriteKeys {
  readonly #keys = new Map<string, string>();
  /** The routes that this run has written to so far. */
  #written: string[] = [];
  #latest = "";

  beginRun(): void {
    this.#written = [];
  }

  next(route: string): string {
    this.#written.push(route);
    this.#latest = `${route} ${this.#written.filter((earlier) => earlier === route).length}`;
    const key = this.#keys.get(this.#latest) ?? newIdempotencyKey();
    this.#keys.set(this.#latest, key);
    return key;
  }

  /** A key that has been refused would only be refused again. */
  forgetLatest(): void {
    if (this.#written.length > 0) this.#keys.delete(this.#latest);
  }

  forgetAll(): void {
    this.#keys.clear();
  }
}
