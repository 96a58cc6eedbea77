import type { Rack } from "./rack.ts";
import { brightnessOf, PIN, type Rgb, type View } from "./view.ts";

const CELL = PIN / 3;

/** The light at a place is judged from this many cells to each side: too wide for a leg or a ball to sway. */
const REACH = 4;

/** Added to both sides of a ratio of levels, so that two blacks do not make a wild one. */
const BLACK = 2;

interface Cell {
  readonly column: number;
  readonly ratio: number;
  readonly weight: number;
}

/** The brightness of a colour in another light. A camera records nothing above 255. */
export function relit(red: number, green: number, blue: number, gains: Rgb): number {
  return brightnessOf(Math.min(255, red * gains[0]), Math.min(255, green * gains[1]), Math.min(255, blue * gains[2]));
}

/** How the light has changed since the rack's picture, in colour and strength, from one side of the deck to the other. */
export class Light {
  /** For each column of the view, what red, green and blue have been multiplied by. */
  readonly #gains: readonly Rgb[];
  readonly #white: number;

  constructor(rack: Rack, view: View) {
    const [red = [], green = [], blue = []] = cellsOf(rack, view).map((cells) => gainsAcross(cells, view.width));
    this.#gains = red.map((gain, x) => [gain, green[x] ?? 1, blue[x] ?? 1]);
    this.#white = rack.white;
  }

  gainsAt(x: number): Rgb {
    return this.#gains[Math.round(x)] ?? [1, 1, 1];
  }

  gainAt(x: number): number {
    return brightnessOf(...this.gainsAt(x));
  }

  /** How bright a pin would now be. */
  whiteAt(x: number): number {
    return Math.min(255, this.#white * this.gainAt(x));
  }
}

/** For each channel, how each cell of the scenery has changed, from the most darkened to the most brightened. */
function cellsOf(rack: Rack, view: View): Cell[][] {
  return [0, 1, 2].map((channel) => {
    const cells: Cell[] = [];
    for (let top = 0; top < view.height; top += CELL) {
      for (let left = 0; left < view.width; left += CELL) {
        let before = 0;
        let now = 0;
        let count = 0;
        for (let y = top; y < Math.min(view.height, top + CELL); y += 2) {
          const end = y * view.width + Math.min(view.width, left + CELL);
          for (let pixel = y * view.width + left; pixel < end; pixel += 2) {
            if (!rack.scenery[pixel] || !view.inside[pixel]) continue;
            before += rack.view.colours[3 * pixel + channel] ?? 0;
            now += view.colours[3 * pixel + channel] ?? 0;
            count++;
          }
        }
        if (count > 0)
          cells.push({ column: left / CELL, ratio: (now + BLACK * count) / (before + BLACK * count), weight: before });
      }
    }
    return cells.sort((a, b) => a.ratio - b.ratio);
  });
}

function gainsAcross(cells: readonly Cell[], width: number): number[] {
  const medians = Array.from({ length: Math.ceil(width / CELL) + 1 }, (_, column) =>
    weightedMedian(cells.filter((cell) => Math.abs(cell.column + 0.5 - column) < REACH)),
  );
  return Array.from({ length: width }, (_, x) => {
    const [left = 1, right = 1] = medians.slice(Math.floor(x / CELL));
    return left + ((right - left) * (x % CELL)) / CELL;
  });
}

function weightedMedian(sorted: readonly Cell[]): number {
  let toGo = sorted.reduce((sum, { weight }) => sum + weight, 0) / 2;
  for (const { ratio, weight } of sorted) {
    toGo -= weight;
    if (toGo <= 0) return ratio;
  }
  return 1;
}
