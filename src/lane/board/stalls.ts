const SHORTEST_STALL_MS = 50;
/** What waited in the system's buffer is heard within so many turns of the event loop. */
const TICKS_KEPT = 10;

/** Notices from a frequent timer that the process was held up, by its own work or by a busy computer. */
export class Stalls {
  #gaps: number[] = [];
  #tickedAt: number;

  constructor(now: number) {
    this.#tickedAt = now;
  }

  tick(now: number): void {
    this.#gaps = [...this.#gaps.slice(1 - TICKS_KEPT), now - this.#tickedAt];
    this.#tickedAt = now;
  }

  /** The milliseconds that were lost over the last few ticks. */
  lately(now: number): number {
    const stalls = [...this.#gaps, now - this.#tickedAt].filter((gap) => gap >= SHORTEST_STALL_MS);
    return stalls.reduce((sum, gap) => sum + gap, 0);
  }
}
