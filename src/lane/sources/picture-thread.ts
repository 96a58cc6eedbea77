import { Tinypool } from "tinypool";
import type { Picture } from "../camera/picture.ts";

/** The built file, whether this one runs from `dist/` or from `src/`. */
const JOBS = new URL("../../../dist/lane/sources/picture-jobs.js", import.meta.url);

const IDLE_MS = 60_000;

/** Works on pictures in another thread, so that a large one never delays a strike's signal or the timing of a beam. */
export class PictureThread {
  readonly #pool = new Tinypool({ filename: JOBS.href, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });

  decode(bytes: Uint8Array, maxWidth = Infinity): Promise<Picture> {
    return this.#pool.run({ bytes, maxWidth }, { name: "decode" });
  }

  encode(picture: Picture, maxWidth: number): Promise<Uint8Array> {
    return this.#pool.run({ picture, maxWidth }, { name: "encode" });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
