import type { Picture, PinMark } from "./picture.ts";

const CELLS_A_PIN = 10;
/** Each way, in a cell. */
const SAMPLES = 5;
/** The light is taken to change evenly within a block of so many cells each way. */
const BLOCK = 6;
/** In pins' heights. The margins take in the gutters and the end of the lane, but not the next lane. */
const MARGIN = { side: 0.7, above: 0.1, below: 0.3 };
const NOISE_LEVELS = 12;
const FEWEST_MOVING_CELLS = 3;
/** A frame is compared with one up to this old, so that slow motion shows however fast the frames come. */
const MEMORY_MS = 300;

/** Tells whether anything on the deck has moved. A change in the light's strength or colour is no motion. */
export class MotionDetector {
  readonly #area: { left: number; top: number; cell: number; columns: number; rows: number };
  #earlier: { cells: Float32Array; at: number } | undefined;

  constructor(marks: readonly PinMark[], { width, height }: Picture) {
    const pin = Math.max(...marks.map(({ top, bottom }) => bottom - top));
    const left = Math.max(0, Math.min(...marks.map(({ x }) => x)) - MARGIN.side * pin);
    const right = Math.min(width, Math.max(...marks.map(({ x }) => x)) + MARGIN.side * pin);
    const top = Math.max(0, Math.min(...marks.map((mark) => mark.top)) - MARGIN.above * pin);
    const bottom = Math.min(height, Math.max(...marks.map((mark) => mark.bottom)) + MARGIN.below * pin);
    const cell = Math.max(SAMPLES - 1, pin / CELLS_A_PIN);
    this.#area = {
      left,
      top,
      cell,
      columns: Math.floor((right - left) / cell),
      rows: Math.floor((bottom - top) / cell),
    };
  }

  hasMoved(frame: Picture, now: number): boolean {
    const cells = this.#cellsOf(frame);
    const earlier = this.#earlier;
    const hasMoved = earlier !== undefined && this.#countMoving(earlier.cells, cells) >= FEWEST_MOVING_CELLS;
    if (!earlier || hasMoved || now - earlier.at >= MEMORY_MS) this.#earlier = { cells, at: now };
    return hasMoved;
  }

  /** Each cell's mean red, green and blue. */
  #cellsOf({ data, width }: Picture): Float32Array {
    const { left, top, cell, columns, rows } = this.#area;
    const cells = new Float32Array(3 * columns * rows);
    for (let down = 0; down < rows * SAMPLES; down++) {
      const y = Math.floor(top + (down * cell) / SAMPLES);
      for (let across = 0; across < columns * SAMPLES; across++) {
        const from = 4 * (y * width + Math.floor(left + (across * cell) / SAMPLES));
        const to = 3 * (Math.floor(down / SAMPLES) * columns + Math.floor(across / SAMPLES));
        for (let colour = 0; colour < 3; colour++)
          cells[to + colour] = (cells[to + colour] as number) + (data[from + colour] as number) / SAMPLES ** 2;
      }
    }
    return cells;
  }

  #countMoving(before: Float32Array, after: Float32Array): number {
    const moving = new Set<number>();
    for (const block of this.#blocks()) {
      for (let colour = 0; colour < 3; colour++) {
        const was = block.map((cell) => before[3 * cell + colour] as number);
        const is = block.map((cell) => after[3 * cell + colour] as number);
        for (const index of unexplainedByLight(was, is)) moving.add(block[index] as number);
      }
    }
    return moving.size;
  }

  *#blocks(): Iterable<number[]> {
    const { columns, rows } = this.#area;
    for (let top = 0; top < rows; top += BLOCK) {
      for (let left = 0; left < columns; left += BLOCK) {
        const block = [];
        for (let row = top; row < Math.min(rows, top + BLOCK); row++)
          for (let column = left; column < Math.min(columns, left + BLOCK); column++)
            block.push(row * columns + column);
        yield block;
      }
    }
  }
}

/** The levels that did not change with the rest. A large change of light is less even, since highlights clip. */
function unexplainedByLight(was: readonly number[], is: readonly number[]): number[] {
  const total = (levels: readonly number[]): number => levels.reduce((sum, level) => sum + level + 1, 0);
  const gain = total(is) / total(was);
  const unexplained = [];
  for (const [index, level] of was.entries()) {
    const expected = gain * level;
    const allowed = NOISE_LEVELS * Math.max(1, gain) + 0.1 * expected + 0.6 * Math.abs(expected - level);
    if (Math.abs((is[index] as number) - expected) > allowed) unexplained.push(index);
  }
  return unexplained;
}
