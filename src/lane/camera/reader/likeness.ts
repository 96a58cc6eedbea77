import { relit } from "./light.ts";
import { type Outline, paint } from "./outline.ts";
import { type Dot, SLACK } from "./portrait.ts";
import { brightnessOf, NO_SHIFT, type Rgb, rednessOf, type Shift, type View } from "./view.ts";

/** A stripe is small, but it tells a neck from any other white thing, so redness is given this much weight. */
const REDNESS_WEIGHT = 1.2;

/** A pin that differs from what is behind it by only this share of its brightness tells little by its brightness. */
const TELLING_CONTRAST = 0.15;

/** The fill that says neither that a pin is there nor that it is gone. */
const UNDECIDED = 0.42;

/** One dot in so many gives a rough shape, and one in so many a rough fill. */
const ROUGHLY = 3;
const GLANCE = 13;

/** A view, and the pixels in it that pins already found account for. */
export interface Canvas {
  readonly view: View;
  readonly redness: Float32Array;
  readonly taken: Uint8Array;
}

export function canvasOf(view: View): Canvas {
  const { colours, inside } = view;
  const redness = new Float32Array(inside.length);
  for (let pixel = 0; pixel < inside.length; pixel++) {
    redness[pixel] =
      REDNESS_WEIGHT * rednessOf(colours[3 * pixel] ?? 0, colours[3 * pixel + 1] ?? 0, colours[3 * pixel + 2] ?? 0);
  }
  return covered({ view, redness }, []);
}

/** The same view with other pixels accounted for: those of these outlines, and what is outside the picture. */
export function covered(canvas: Omit<Canvas, "taken">, outlines: readonly Outline[]): Canvas {
  const { inside } = canvas.view;
  const taken = new Uint8Array(inside.length);
  for (let pixel = 0; pixel < inside.length; pixel++) taken[pixel] = inside[pixel] ? 0 : 1;
  for (const outline of outlines) paint(taken, canvas.view, outline, SLACK);
  return { ...canvas, taken };
}

interface Match {
  readonly shift: Shift;
  /** The correlation with the view, up to 1. It does not depend on how bright the light is. */
  readonly shape: number;
}

/** Part of a pin's portrait in today's light, to be laid over a view. */
export class Likeness {
  readonly #pixels: Int32Array;
  readonly #brightness: Float32Array;
  readonly #redness: Float32Array;
  readonly #empty: Float32Array;
  readonly #core: Uint8Array;

  constructor(dots: readonly Dot[], gains: Rgb) {
    this.#pixels = new Int32Array(dots.length);
    this.#brightness = new Float32Array(dots.length);
    this.#redness = new Float32Array(dots.length);
    this.#empty = new Float32Array(dots.length);
    this.#core = new Uint8Array(dots.length);
    // The hottest loops of the reader are in this class, so they make no arrays.
    dots.forEach(({ pixel, standing, empty, core }, index) => {
      const red = Math.min(255, standing[0] * gains[0]);
      const green = Math.min(255, standing[1] * gains[1]);
      const blue = Math.min(255, standing[2] * gains[2]);
      this.#pixels[index] = pixel;
      this.#brightness[index] = brightnessOf(red, green, blue);
      this.#redness[index] = REDNESS_WEIGHT * rednessOf(red, green, blue);
      this.#empty[index] = relit(empty[0], empty[1], empty[2], gains);
      this.#core[index] = core ? 1 : 0;
    });
  }

  /** The share of the pin that no other pin accounts for. */
  inSight({ view, taken }: Canvas, shift: Shift = NO_SHIFT): number {
    const offset = shift.y * view.width + shift.x;
    let all = 0;
    let free = 0;
    for (let index = 0; index < this.#pixels.length; index++) {
      if (!this.#core[index]) continue;
      all++;
      if (!taken[(this.#pixels[index] ?? 0) + offset]) free++;
    }
    return all === 0 ? 0 : free / all;
  }

  /** How far the pin's pixels are on the way from the empty deck, at 0, to the standing pin, at 1. */
  fill({ view, taken }: Canvas, shift: Shift = NO_SHIFT, stride = 1): number {
    const offset = shift.y * view.width + shift.x;
    let seen = 0;
    let expected = 0;
    for (let index = 0; index < this.#pixels.length; index += stride) {
      const pixel = (this.#pixels[index] ?? 0) + offset;
      if (!this.#core[index] || taken[pixel]) continue;
      const empty = this.#empty[index] ?? 0;
      const contrast = (this.#brightness[index] ?? 0) - empty;
      const doubt = (TELLING_CONTRAST * Math.max(empty, empty + contrast)) ** 2;
      seen += ((view.brightness[pixel] ?? 0) - empty) * contrast + UNDECIDED * doubt;
      expected += contrast * contrast + doubt;
    }
    return expected === 0 ? UNDECIDED : seen / expected;
  }

  /** A rough fill. */
  glance(canvas: Canvas, shift: Shift): number {
    return this.fill(canvas, shift, GLANCE);
  }

  /**
   * The best match within `reach` at which at least `leastInSight` of the pin shows: roughly first, then exactly.
   * A wide search is quick if it can pass over the places that are not `worthTrying`.
   */
  find(canvas: Canvas, reach: Shift, leastInSight: number, worthTrying?: (shift: Shift) => boolean): Match {
    let best: Match = { shift: NO_SHIFT, shape: -1 };
    const tryAt = (shift: Shift, stride: number): void => {
      if (worthTrying && !worthTrying(shift)) return;
      const shape = this.shape(canvas, shift, stride);
      if (shape > best.shape && this.inSight(canvas, shift) >= leastInSight) best = { shift, shape };
    };
    for (let y = -2 * Math.floor(reach.y / 2); y <= reach.y; y += 2) {
      for (let x = -2 * Math.floor(reach.x / 2); x <= reach.x; x += 2) tryAt({ x, y }, ROUGHLY);
    }
    const rough = best.shift;
    best = { shift: rough, shape: -1 };
    for (const y of [rough.y, rough.y - 1, rough.y + 1].filter((y) => Math.abs(y) <= reach.y)) {
      for (const x of [rough.x, rough.x - 1, rough.x + 1]) tryAt({ x, y }, 1);
    }
    return best;
  }

  shape({ view, redness, taken }: Canvas, shift: Shift, stride = 1): number {
    const { brightness, width } = view;
    const [pixels, ownLevels, ownReds] = [this.#pixels, this.#brightness, this.#redness];
    const offset = shift.y * width + shift.x;
    let count = 0;
    let ownSum = 0;
    let seenSum = 0;
    let ownRedSum = 0;
    let seenRedSum = 0;
    let ownSquares = 0;
    let seenSquares = 0;
    let products = 0;
    for (let index = 0; index < pixels.length; index += stride) {
      const pixel = (pixels[index] ?? 0) + offset;
      if (taken[pixel]) continue;
      const own = ownLevels[index] ?? 0;
      const ownRed = ownReds[index] ?? 0;
      const seen = brightness[pixel] ?? 0;
      const seenRed = redness[pixel] ?? 0;
      count++;
      ownSum += own;
      seenSum += seen;
      ownRedSum += ownRed;
      seenRedSum += seenRed;
      ownSquares += own * own + ownRed * ownRed;
      seenSquares += seen * seen + seenRed * seenRed;
      products += own * seen + ownRed * seenRed;
    }
    if (count === 0) return 0;
    const ownSpread = ownSquares - (ownSum ** 2 + ownRedSum ** 2) / count;
    const seenSpread = seenSquares - (seenSum ** 2 + seenRedSum ** 2) / count;
    const shared = products - (ownSum * seenSum + ownRedSum * seenRedSum) / count;
    // A spread of one level is added, so that two flat patches do not match.
    return shared / Math.sqrt((ownSpread + count) * (seenSpread + count));
  }
}
