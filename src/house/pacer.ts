import { setImmediate as nextTurn } from "node:timers/promises";

/** A ball needs several turns of the event loop, and may wait this long at each. */
const TURN_MS = 4;

/** Cuts long work into slices, so that no lane waits for it. Call it between the work's small steps. */
export class Pacer {
  /** All the work that is under way shares one turn's time. */
  static #othersWaiting = 0;
  #sliceBegan = performance.now();

  async letOthersRun(): Promise<void> {
    if (this.#isSliceOver()) await this.#waitForTurn();
  }

  async map<Item, Result>(items: Iterable<Item>, step: (item: Item) => Result): Promise<Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      results.push(step(item));
      if (this.#isSliceOver()) await this.#waitForTurn();
    }
    return results;
  }

  #isSliceOver(): boolean {
    return performance.now() - this.#sliceBegan >= TURN_MS / (1 + Pacer.#othersWaiting);
  }

  async #waitForTurn(): Promise<void> {
    Pacer.#othersWaiting++;
    await nextTurn();
    Pacer.#othersWaiting--;
    this.#sliceBegan = performance.now();
  }
}
