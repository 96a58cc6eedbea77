import { setTimeout as sleep } from "node:timers/promises";
import type { Picture } from "../camera/picture.ts";
import { FRAMES_A_SECOND, WIDEST_FRAME } from "./limits.ts";
import { PictureThread } from "./picture-thread.ts";

/** Of the pictures that come while it is busy, all but the newest are dropped. */
export class Decoder {
  readonly #show: (frame: Picture | null) => void;
  readonly #thread = new PictureThread();
  #newest: Uint8Array | undefined;
  #working: Promise<void> | undefined;

  /** `show` gets null for what is no picture. */
  constructor(show: (frame: Picture | null) => void) {
    this.#show = show;
  }

  /** Resolves once nothing waits to be decoded. */
  offer(bytes: Uint8Array): Promise<void> {
    this.#newest = bytes;
    this.#working ??= this.#work();
    return this.#working;
  }

  async close(): Promise<void> {
    this.#newest = undefined;
    await this.#working;
    await this.#thread.close();
  }

  async #work(): Promise<void> {
    for (let bytes = this.#newest; bytes; bytes = this.#newest) {
      this.#newest = undefined;
      const pause = sleep(1000 / FRAMES_A_SECOND);
      this.#show(await this.#thread.decode(bytes, WIDEST_FRAME).catch(() => null));
      await pause;
    }
    this.#working = undefined;
  }
}
