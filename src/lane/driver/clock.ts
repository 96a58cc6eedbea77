export type Cancel = () => void;

/** Time as a driver knows it, so that a simulation can supply its own. */
export interface Clock {
  /** Milliseconds from any start. It never jumps, whatever is done to the machine's date. */
  now(): number;
  date(): Date;
  after(ms: number, action: () => void): Cancel;
}

export const realClock: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** A timer that is set for one thing at a time. */
export class Alarm {
  readonly #clock: Clock;
  #cancel: Cancel | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  set(ms: number, action: () => void): void {
    this.clear();
    this.#cancel = this.#clock.after(Math.max(0, ms), action);
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
