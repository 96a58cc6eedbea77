import { setImmediate as nextTurn } from "node:timers/promises";

/** A ball needs several turns of the event loop, and may wait this long at each. */
const SLICE_MS = 4;

/** Cuts long work into slices, so that no lane waits for it. Call it between the work's small steps. */
export class Pacer {
  #sliceBegan = performance.now();

  async letOthersRun(): Promise<void> {
    if (performance.now() - this.#sliceBegan < SLICE_MS) return;
    await nextTurn();
    this.#sliceBegan = performance.now();
  }
}
