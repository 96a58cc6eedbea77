import { type Mark, opponentOf } from "./square.ts";

/** Says whose turn it is. X starts. */
export class TurnAllocator {
  #current: Mark = "X";

  get current(): Mark {
    return this.#current;
  }

  pass(): void {
    this.#current = opponentOf(this.#current);
  }
}
