import type { Rack } from "./rack.ts";
import { blankView, brightnessOf, median, PIN, type Rgb, type View } from "./view.ts";

const CELL = PIN / 3;
/** A cell is judged by one in so many of its pixels each way. */
const SAMPLING = 3;

/** The light at a place is judged from this many cells to each side: too wide for a leg or a ball to sway. */
const REACH = 4;

/** Added to both sides of a ratio of levels, so that two blacks do not make a wild one. */
const BLACK = 2;

/** A cell this bright has burnt out, so it counts for next to nothing in judging the light. */
const BURNT_OUT = { level: 235, weight: 0.02 };

/** A veil of fewer levels than this does no harm. */
const THINNEST_VEIL = 4;
/** It can be told from a change of light only if the scenery's dark and bright parts are this many levels apart. */
const LEAST_RANGE = 30;

/** The mean level of one channel in a square of the scenery, in the rack's picture and now. */
interface Cell {
  readonly column: number;
  readonly before: number;
  readonly now: number;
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

/**
 * The view with its blacks put back where the rack's were. Haze, glare in the lens, a camera's own adjustments and
 * party lights all add a veil to the picture, which no change in the strength of the light explains.
 */
export function unveiled(rack: Rack, view: View): View {
  const [red = 0, green = 0, blue = 0] = cellsOf(rack, view).map(veilOf);
  if (Math.max(Math.abs(red), Math.abs(green), Math.abs(blue)) < THINNEST_VEIL) return view;
  const { colours, brightness } = blankView(view);
  const veil = brightnessOf(red, green, blue);
  for (let pixel = 0; pixel < brightness.length; pixel++) {
    colours[3 * pixel] = (view.colours[3 * pixel] ?? 0) - red;
    colours[3 * pixel + 1] = (view.colours[3 * pixel + 1] ?? 0) - green;
    colours[3 * pixel + 2] = (view.colours[3 * pixel + 2] ?? 0) - blue;
    brightness[pixel] = (view.brightness[pixel] ?? 0) - veil;
  }
  return { ...view, colours, brightness };
}

/** What black has become, on the line through the darkest third of the scenery and the brightest. */
function veilOf(cells: readonly Cell[]): number {
  const sorted = cells.filter((cell) => !isBurntOut(cell)).sort((a, b) => a.before - b.before);
  const third = Math.ceil(sorted.length / 3);
  const middleOf = (some: readonly Cell[]): { before: number; now: number } => ({
    before: median(some.map(({ before }) => before)),
    now: median(some.map(({ now }) => now)),
  });
  const [dark, bright] = [middleOf(sorted.slice(0, third)), middleOf(sorted.slice(-third))];
  if (!(bright.before - dark.before >= LEAST_RANGE && bright.now > dark.now)) return 0;
  return dark.now - (dark.before * (bright.now - dark.now)) / (bright.before - dark.before);
}

const isBurntOut = ({ before, now }: Cell): boolean => Math.max(before, now) > BURNT_OUT.level;

const ratioOf = ({ before, now }: Cell): number => (Math.max(0, now) + BLACK) / (Math.max(0, before) + BLACK);

/** The cells of each channel. */
function cellsOf({ scenery, view: rack }: Rack, { width, height, colours, inside }: View): Cell[][] {
  return [0, 1, 2].map((channel) => {
    const cells: Cell[] = [];
    for (let top = 0; top < height; top += CELL) {
      for (let left = 0; left < width; left += CELL) {
        let before = 0;
        let now = 0;
        let count = 0;
        for (let y = top; y < Math.min(height, top + CELL); y += SAMPLING) {
          const end = y * width + Math.min(width, left + CELL);
          for (let pixel = y * width + left; pixel < end; pixel += SAMPLING) {
            if (!scenery[pixel] || !inside[pixel]) continue;
            before += rack.colours[3 * pixel + channel] ?? 0;
            now += colours[3 * pixel + channel] ?? 0;
            count++;
          }
        }
        if (count > 0) cells.push({ column: left / CELL, before: before / count, now: now / count, weight: before });
      }
    }
    return cells;
  });
}

function gainsAcross(cells: readonly Cell[], width: number): number[] {
  const sorted = cells
    .map((cell) => ({
      column: cell.column,
      ratio: ratioOf(cell),
      weight: cell.weight * (isBurntOut(cell) ? BURNT_OUT.weight : 1),
    }))
    .sort((a, b) => a.ratio - b.ratio);
  const medians = Array.from({ length: Math.ceil(width / CELL) + 1 }, (_, column) =>
    weightedMedian(sorted.filter((cell) => Math.abs(cell.column + 0.5 - column) < REACH)),
  );
  return Array.from({ length: width }, (_, x) => {
    const [left = 1, right = 1] = medians.slice(Math.floor(x / CELL));
    return left + ((right - left) * (x % CELL)) / CELL;
  });
}

function weightedMedian(sorted: readonly { ratio: number; weight: number }[]): number {
  let toGo = sorted.reduce((sum, { weight }) => sum + weight, 0) / 2;
  for (const { ratio, weight } of sorted) {
    toGo -= weight;
    if (toGo <= 0) return ratio;
  }
  return 1;
}
