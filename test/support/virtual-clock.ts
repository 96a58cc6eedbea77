import { setImmediate as nextTurn } from "node:timers/promises";

/** A driver's clock on which time passes only when it is told to, and then at once. */
export class VirtualClock {
  #now = 0;
  /** The latest first. */
  #timers = [];
  #work = [];

  now = () => this.#now;
  date = () => new Date(Date.UTC(2026, 8, 1, 19) + this.#now);

  after(ms, action) {
    const timer = { at: this.#now + ms, action };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  /** Holds `run` back until this has ended, and with it all that was waiting on a promise. */
  waitFor(work?) {
    this.#work.push(work);
  }

  pass(ms) {
    const until = this.#now + ms;
    while (this.#fireNext(until));
  }

  /** As `pass`, for code that has promises to keep. */
  async run(ms) {
    const until = this.#now + ms;
    do {
      while (this.#work.length > 0) {
        await Promise.all(this.#work.splice(0));
        await nextTurn();
      }
    } while (this.#fireNext(until));
  }

  #fireNext(until) {
    const isDue = this.#timers.at(-1)?.at <= until;
    const timer = isDue ? this.#timers.pop() : undefined;
    this.#now = timer?.at ?? until;
    timer?.action();
    return isDue;
  }
}
