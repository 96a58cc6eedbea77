import { MS_PER_BYTE } from "./wire.ts";

/** A silence of this length shows that nothing is still on its way. USB and a busy computer make shorter ones. */
const CAUGHT_UP_MS = 100;

/** A line has no time on it, and may have waited behind others. All that is known is that it followed the last silence. */
export class Backlog {
  #since = -Infinity;
  #until = -Infinity;

  heard(text: string, now: number): void {
    const from = now - text.length * MS_PER_BYTE;
    this.#since = from - this.#until > CAUGHT_UP_MS ? from : Math.min(from, this.#since);
    this.#until = now;
  }

  /** How old the news that comes now may be. */
  lateMs(now: number): number {
    return now - this.#until > CAUGHT_UP_MS ? 0 : now - this.#since;
  }
}
