import os from "node:os";
import { MINUTE_MS } from "./calendar.ts";

/** Pinfall is younger than this, so a clock that shows less has never been set. */
const EARLIEST = Date.UTC(2025, 0, 1);
/** Less than this is a clock being trimmed, or two servers that differ a little. */
const TOLERANCE_MS = 2 * MINUTE_MS;
/** Nothing tells how long a server was stopped. Longer than this, it is more likely that the clock is wrong. */
const LONGEST_STOP_MS = 365 * 24 * 60 * MINUTE_MS;
/** The time since boot costs a system call, so it is not asked for with every ball. */
const COMPARE_EVERY_MS = 1000;

export interface Reading {
  readonly at: number;
  /** The machine's clock was not set, so the time was counted on from the last that was known. */
  readonly isGuess: boolean;
}

/** The time went from one moment to another, though none passed. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

/**
 * The one place that says what time it is. It believes the machine's clock unless that has never been set, so one
 * commit under a clock far ahead does not drag the house after it. It notices a jump by comparing the clock with the
 * time since boot, which nobody can set, and which runs on while a laptop sleeps.
 */
export class Clock {
  /** The latest jump that this process has noticed. */
  lastJump: Jump | undefined;
  #unsettled: Jump | undefined;
  #compared = { machine: Date.now(), uptime: os.uptime() };
  /** What is added to the machine's clock. It is 0 unless the time is a guess. */
  #lead = Math.max(0, EARLIEST - this.#compared.machine);

  /** Takes up from the time of the last commit, if that is known. */
  resume(last: Reading | undefined): this {
    if (!last) return this;
    const { at, isGuess } = this.read();
    const stopped = at - last.at;
    if (isGuess) this.#lead += Math.max(0, -stopped);
    else if (stopped < -TOLERANCE_MS || stopped > (last.isGuess ? TOLERANCE_MS : LONGEST_STOP_MS))
      this.#notice({ from: last.at, to: at });
    return this;
  }

  now(): number {
    const machine = Date.now();
    const sinceCompared = machine - this.#compared.machine;
    if (sinceCompared < 0 || sinceCompared >= COMPARE_EVERY_MS) this.#compare(machine);
    return machine + this.#lead;
  }

  read(): Reading {
    return { at: this.now(), isGuess: this.#lead > 0 };
  }

  /** The jump, or the sum of the jumps, that what is stored does not yet allow for. */
  unsettledJump(): Jump | undefined {
    this.now();
    return this.#unsettled;
  }

  /** Says that what is stored now allows for this jump. Another may have come meanwhile. */
  settle(jump: Jump): void {
    const all = this.#unsettled;
    this.#unsettled = all && all !== jump ? { from: all.from + sizeOf(jump), to: all.to } : undefined;
  }

  #compare(machine: number): void {
    const uptime = os.uptime();
    const expected = this.#compared.machine + this.#lead + Math.round(1000 * (uptime - this.#compared.uptime));
    this.#compared = { machine, uptime };
    this.#lead = machine < EARLIEST ? Math.max(expected, EARLIEST) - machine : 0;
    const now = machine + this.#lead;
    if (!areClose(now, expected)) this.#notice({ from: expected, to: now });
  }

  #notice(jump: Jump): void {
    this.lastJump = jump;
    this.#unsettled = { from: jump.from - (this.#unsettled ? sizeOf(this.#unsettled) : 0), to: jump.to };
  }
}

export const sizeOf = ({ from, to }: Jump): number => to - from;

export const areClose = (one: number, other: number): boolean => Math.abs(one - other) <= TOLERANCE_MS;
