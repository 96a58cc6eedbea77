import { newIdempotencyKey } from "../../protocol/transport.ts";
import { keepDraft, keptDraft } from "./kept-drafts.ts";

/**
 * The idempotency keys of one piece of work, which may make several writes. Run again, it gets the same keys, so that
 * whatever was stored the first time is not stored twice. Those of a form are kept with its draft, and so outlast a reload.
 */
export class WriteKeys {
  #keys: Readonly<Record<string, string>> = {};
  #draft = "";
  /** The routes that this run has written to so far. */
  #written: string[] = [];
  #latest = "";

  beginRun(draft = ""): void {
    this.#keys = keptDraft(draft)?.keys ?? (draft === this.#draft ? this.#keys : {});
    this.#draft = draft;
    this.#written = [];
  }

  next(route: string): string {
    this.#written.push(route);
    this.#latest = `${route} ${this.#written.filter((earlier) => earlier === route).length}`;
    const key = this.#keys[this.#latest] ?? newIdempotencyKey();
    this.#keep({ ...this.#keys, [this.#latest]: key });
    return key;
  }

  get hasWritten(): boolean {
    return this.#written.length > 0;
  }

  /** A key that has been refused would only be refused again. */
  forgetLatest(): void {
    const { [this.#latest]: _refused, ...others } = this.#keys;
    if (this.hasWritten) this.#keep(others);
  }

  forgetAll(): void {
    this.#keep({});
  }

  #keep(keys: Readonly<Record<string, string>>): void {
    this.#keys = keys;
    const kept = keptDraft(this.#draft);
    if (kept) keepDraft(this.#draft, { ...kept, keys });
  }
}
