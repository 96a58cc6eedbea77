import { MAX_PICTURE_BYTES, tooLarge } from "./trouble.ts";

const OPENING = Buffer.from([0xff, 0xd8, 0xff]);
const [START, END, FILL] = [0xd8, 0xd9, 0xff];

/** An escaped byte of the picture, or a restart. */
const hasNoLength = (marker: number): boolean => marker < 0xc0 || (marker >= 0xd0 && marker <= 0xd7);

/**
 * Finds the pictures in an MJPEG stream by their own markers, since cameras get its boundaries and lengths wrong.
 * Each segment is stepped over whole, because one may hold a thumbnail with an end of its own.
 */
export class JpegSplitter {
  #held = Buffer.alloc(1 << 16);
  #length = 0;
  /** How far the picture at the front has been walked, or 0 between two pictures. */
  #walked = 0;

  /** Gives the newest picture that these bytes complete, if any. */
  take(chunk: Uint8Array): Uint8Array | undefined {
    this.#hold(chunk);
    let newest: Uint8Array | undefined;
    while (this.#findOpening() && this.#walkToEnd()) {
      newest = new Uint8Array(this.#held.subarray(0, this.#walked));
      this.#drop(this.#walked);
      this.#walked = 0;
    }
    return newest;
  }

  #hold(chunk: Uint8Array): void {
    const needed = this.#length + chunk.length;
    if (needed > MAX_PICTURE_BYTES) throw tooLarge();
    if (needed > this.#held.length) this.#held = Buffer.concat([this.#held], 2 * needed);
    this.#held.set(chunk, this.#length);
    this.#length = needed;
  }

  #drop(bytes: number): void {
    this.#held.copyWithin(0, bytes, this.#length);
    this.#length -= bytes;
  }

  #findOpening(): boolean {
    if (this.#walked > 0) return true;
    const at = this.#held.subarray(0, this.#length).indexOf(OPENING);
    this.#drop(at < 0 ? Math.max(0, this.#length - OPENING.length + 1) : at);
    if (at >= 0) this.#walked = 2;
    return at >= 0;
  }

  #walkToEnd(): boolean {
    for (;;) {
      const bytes = this.#held.subarray(0, this.#length);
      const at = bytes.indexOf(0xff, this.#walked);
      this.#walked = at < 0 ? Math.max(this.#walked, bytes.length) : at;
      const marker = at < 0 ? undefined : bytes[at + 1];
      if (marker === undefined) return false;
      if (marker === END) {
        this.#walked += 2;
        return true;
      }
      if (marker === START) {
        // The picture before was cut short.
        this.#drop(at);
        this.#walked = 2;
      } else if (marker === FILL || hasNoLength(marker)) this.#walked += 1;
      else if (at + 4 > bytes.length) return false;
      else this.#walked += 2 + bytes.readUInt16BE(at + 2);
    }
  }
}
