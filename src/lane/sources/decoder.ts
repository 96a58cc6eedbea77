import { setTimeout as sleep } from "node:timers/promises";
import { Tinypool } from "tinypool";
import type { Picture } from "../camera/picture.ts";
import { FRAMES_A_SECOND } from "./limits.ts";

/** The built file, whether this one runs from `dist/` or from `src/`. */
const THREAD = new URL("../../../dist/lane/sources/decoding-thread.js", import.meta.url);

/**
 * Decodes pictures on another thread, so that a large one never delays a strike's signal or the timing of a beam. Of
 * those that come while it is busy, all but the newest are dropped.
 */
export class Decoder {
  readonly #show: (frame: Picture | null) => void;
  readonly #pool = new Tinypool({ filename: THREAD.href, minThreads: 1, maxThreads: 1 });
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
    await this.#pool.destroy();
  }

  async #work(): Promise<void> {
    for (let bytes = this.#newest; bytes; bytes = this.#newest) {
      this.#newest = undefined;
      const pause = sleep(1000 / FRAMES_A_SECOND);
      this.#show(await this.#pool.run(bytes).catch(() => null));
      await pause;
    }
    this.#working = undefined;
  }
}
