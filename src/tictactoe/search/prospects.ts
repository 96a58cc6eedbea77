import type { Position } from "./position.ts";

/** 0 is the player to move at the root of the search, and 1 the opponent. */
export type Side = 0 | 1;

export const other = (side: Side): Side => (side === 0 ? 1 : 0);

interface Run {
  readonly squares: readonly number[];
  readonly held: [number, number];
}

/** Each mark in a run that the opponent has not entered multiplies the run's worth by this. */
const GROWTH = 6;

/** What the runs still open are worth to each side, kept up to date as marks come and go. */
export class Prospects {
  readonly #line: number;
  readonly #worth: readonly number[];
  readonly #runsThrough: Run[][];
  /** For each square, what a mark there would build or spoil. */
  readonly #urgency: Float64Array;
  readonly #taken: Uint8Array;
  readonly #score: [number, number] = [0, 0];
  readonly #oneShort: [Set<Run>, Set<Run>] = [new Set(), new Set()];

  constructor({ runs, mine, theirs, empty }: Position) {
    const size = mine.length + theirs.length + empty.length;
    this.#line = runs[0]?.length ?? 0;
    this.#worth = Array.from({ length: this.#line + 1 }, (_, marks) => GROWTH ** marks);
    this.#runsThrough = Array.from({ length: size }, () => []);
    this.#urgency = new Float64Array(size);
    this.#taken = new Uint8Array(size);
    for (const squares of runs) {
      const run: Run = { squares, held: [0, 0] };
      for (const square of squares) this.#runsThrough[square]?.push(run);
      this.#count(run, 1);
    }
    for (const square of mine) this.place(square, 0);
    for (const square of theirs) this.place(square, 1);
  }

  place(square: number, side: Side): void {
    this.#change(square, side, 1);
  }

  lift(square: number, side: Side): void {
    this.#change(square, side, -1);
  }

  /** How far ahead `side` is. Having the move counts for something. */
  lead(side: Side): number {
    return 1.5 * this.#score[side] - this.#score[other(side)];
  }

  /** The squares on which `side` would complete a line. */
  wins(side: Side): number[] {
    const runs = this.#oneShort[side];
    if (runs.size === 0) return [];
    return [...new Set([...runs].flatMap(({ squares }) => squares.filter((square) => !this.#taken[square])))];
  }

  /** The `count` most urgent of `squares` that are empty. Of equals, the earlier comes first. */
  mostUrgent(squares: readonly number[], count: number): number[] {
    const urgency = this.#urgency;
    const best: number[] = [];
    let bar = -1;
    for (const square of squares) {
      const value = urgency[square] as number;
      if (value <= bar || this.#taken[square]) continue;
      best.splice(best.findLastIndex((rival) => (urgency[rival] as number) >= value) + 1, 0, square);
      if (best.length > count) best.pop();
      if (best.length === count) bar = urgency[best[count - 1] as number] as number;
    }
    return best;
  }

  #change(square: number, side: Side, by: 1 | -1): void {
    this.#taken[square] = by === 1 ? 1 : 0;
    for (const run of this.#runsThrough[square] ?? []) {
      this.#count(run, -1);
      run.held[side] += by;
      this.#count(run, 1);
    }
  }

  #count(run: Run, sign: 1 | -1): void {
    const [first, second] = run.held;
    if (first > 0 && second > 0) return;
    const worth = sign * (this.#worth[first + second] as number);
    for (const square of run.squares) (this.#urgency[square] as number) += worth;
    if (first + second === 0) return;
    const side = first > 0 ? 0 : 1;
    this.#score[side] += worth;
    if (first + second === this.#line - 1) this.#oneShort[side][sign === 1 ? "add" : "delete"](run);
  }
}
