/** Gives a whole number from 0 to just below a bound. */
export type Dice = (bound: number) => number;

/** A draw is recorded with its seed so that it can be checked, so these numbers must never change. */
export function diceFrom(seed: number): Dice {
  let state = BigInt.asUintN(64, BigInt(seed) * 0x9e3779b97f4a7c15n);
  state ^= state >> 32n;
  let word = Number(BigInt.asIntN(32, state)) || 1;
  return (bound) => {
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
    return Math.floor(((Math.imul(word, 0x2545f491) >>> 0) / 2 ** 32) * bound);
  };
}

const SHUFFLES_A_SEAT = 12;
const TRIES_A_SEAT = 30;
const LEAST_TRIES = 40_000;

/** The seats of all brackets in one row, each with a bowler's number. Seats 0 and 1 meet, then 2 and 3, and so on. */
export class Seats {
  readonly #bowlers: Int32Array;
  readonly #size: number;
  readonly #bowlerCount: number;
  /** How often each two bowlers meet in a first round. */
  readonly #meetings = new Map<number, number>();

  /** Deals the entries round the brackets. Nobody has more entries than there are brackets, so none is twice in one. */
  constructor(entriesOfEach: readonly number[], size: number) {
    const dealt = entriesOfEach.flatMap((count, bowler) => Array<number>(count).fill(bowler));
    const brackets = dealt.length / size;
    this.#size = size;
    this.#bowlerCount = entriesOfEach.length;
    this.#bowlers = new Int32Array(dealt.length);
    for (const [turn, bowler] of dealt.entries())
      this.#bowlers[(turn % brackets) * size + Math.floor(turn / brackets)] = bowler;
  }

  brackets(): number[][] {
    const size = this.#size;
    const count = this.#bowlers.length / size;
    return Array.from({ length: count }, (_, index) => [...this.#bowlers.subarray(index * size, (index + 1) * size)]);
  }

  shuffle(dice: Dice): void {
    const seats = this.#bowlers.length;
    for (let turn = 0; turn < SHUFFLES_A_SEAT * seats; turn++) {
      const seat = turn % seats;
      const other = this.#partnerFor(seat, dice);
      if (this.#mayExchange(seat, other)) this.#exchange(seat, other);
    }
  }

  /** Exchanges seats whenever that repeats no more pairs than before, until none is repeated or the tries run out. */
  separateRepeatedPairs(dice: Dice): void {
    const seats = this.#bowlers.length;
    let repeats = 0;
    for (let seat = 0; seat < seats; seat += 2) repeats += this.#count(seat, 1);
    for (let tries = Math.max(LEAST_TRIES, TRIES_A_SEAT * seats); tries > 0 && repeats > 0; tries--) {
      const seat = dice(seats);
      const other = this.#partnerFor(seat, dice);
      if (seat >> 1 === other >> 1 || !this.#mayExchange(seat, other)) continue;
      const worse = this.#countedExchange(seat, other);
      if (worse > 0) this.#countedExchange(seat, other);
      else repeats += worse;
    }
  }

  /** Half are from the seat's own bracket, since among few bowlers hardly any other exchange is allowed. */
  #partnerFor(seat: number, dice: Dice): number {
    return dice(2) === 0 ? this.#firstSeatOf(seat) + dice(this.#size) : dice(this.#bowlers.length);
  }

  #firstSeatOf(seat: number): number {
    return seat - (seat % this.#size);
  }

  #at(seat: number): number {
    return this.#bowlers[seat] as number;
  }

  #mayExchange(seat: number, other: number): boolean {
    const [here, there] = [this.#firstSeatOf(seat), this.#firstSeatOf(other)];
    if (here === there) return true;
    for (let step = 0; step < this.#size; step++)
      if (this.#at(here + step) === this.#at(other) || this.#at(there + step) === this.#at(seat)) return false;
    return true;
  }

  #exchange(seat: number, other: number): void {
    const moved = this.#at(seat);
    this.#bowlers[seat] = this.#at(other);
    this.#bowlers[other] = moved;
  }

  #countedExchange(seat: number, other: number): number {
    const removed = this.#count(seat, -1) + this.#count(other, -1);
    this.#exchange(seat, other);
    return removed + this.#count(seat, 1) + this.#count(other, 1);
  }

  /** Counts a seat's meeting in or out, and returns the change in repeats. A third meeting weighs more than a second. */
  #count(seat: number, by: 1 | -1): number {
    const [one, other] = [this.#at(seat), this.#at(seat ^ 1)];
    const pair = Math.min(one, other) * this.#bowlerCount + Math.max(one, other);
    const before = this.#meetings.get(pair) ?? 0;
    this.#meetings.set(pair, before + by);
    return by === 1 ? before : 1 - before;
  }
}
