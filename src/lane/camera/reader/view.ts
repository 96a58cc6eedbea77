import type { Picture, PinMark } from "../picture.ts";

/** Every picture is read at the scale that makes a pin this many pixels tall, whatever the camera. */
export const PIN = 48;

/** A view takes in this much around the rack, for the kickbacks, the masking and the lane. */
const MARGIN = 1.25 * PIN;

/** A view's pixel is the mean of at most this many of the picture's each way, so a large picture costs no more. */
const MOST_TAPS = 3;

/** Pictures whose proportions differ by less than this are one view at two sizes. */
const SAME_PROPORTIONS = 0.01;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Shift {
  readonly x: number;
  readonly y: number;
}

export const NO_SHIFT: Shift = { x: 0, y: 0 };

export type Rgb = readonly [red: number, green: number, blue: number];

/** The deck and its surroundings, cut out of a picture. */
export interface View extends Size {
  /** Three levels a pixel. */
  readonly colours: Float32Array;
  readonly brightness: Float32Array;
  /** 1 where the picture reaches. Beyond that its edge is repeated. */
  readonly inside: Uint8Array;
}

/** Red counts for least, so that a white pin stands out from maple, and its stripes from the pin. */
export const brightnessOf = (red: number, green: number, blue: number): number => 0.2 * red + 0.4 * (green + blue);

export const rednessOf = (red: number, green: number, blue: number): number => Math.max(0, red - Math.max(green, blue));

export function colourAt(colours: Float32Array, pixel: number): Rgb {
  return [colours[3 * pixel] ?? 0, colours[3 * pixel + 1] ?? 0, colours[3 * pixel + 2] ?? 0];
}

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The part of a camera's pictures that is read. */
export class Viewport implements Size {
  readonly width: number;
  readonly height: number;
  /** The marks, in the view's pixels. */
  readonly marks: readonly PinMark[];
  readonly #rack: Size;
  readonly #step: number;
  readonly #left: number;
  readonly #top: number;

  constructor({ width, height }: Size, marks: readonly PinMark[]) {
    const step = median(marks.map(({ top, bottom }) => bottom - top)) / PIN;
    this.#rack = { width, height };
    this.#step = step;
    this.#left = Math.min(...marks.map(({ x }) => x)) - MARGIN * step;
    this.#top = Math.min(...marks.map(({ top }) => top)) - MARGIN * step;
    this.marks = marks.map(({ x, top, bottom }) => ({
      x: (x - this.#left) / step - 0.5,
      top: (top - this.#top) / step - 0.5,
      bottom: (bottom - this.#top) / step - 0.5,
    }));
    this.width = Math.ceil(Math.max(...this.marks.map(({ x }) => x)) + MARGIN);
    this.height = Math.ceil(Math.max(...this.marks.map(({ bottom }) => bottom)) + MARGIN);
  }

  /** A picture of other proportions than the rack's is taken to be cropped, and is not scaled. */
  cut(picture: Picture): View {
    const { width, height } = this;
    const [wider, taller] = [picture.width / this.#rack.width, picture.height / this.#rack.height];
    const scale = Math.abs(wider / taller - 1) < SAME_PROPORTIONS ? wider : 1;
    const step = this.#step * scale;
    const taps = Math.min(MOST_TAPS, Math.max(2, Math.round(step)));
    const columns = tapsAlong(this.#left * scale, step / taps, width * taps, picture.width);
    const rows = tapsAlong(this.#top * scale, step / taps, height * taps, picture.height);

    const view = blankView(this);
    const { data } = picture;
    const share = 1 / (taps * taps);
    for (let y = 0, pixel = 0; y < height; y++) {
      for (let x = 0; x < width; x++, pixel++) {
        let red = 0;
        let green = 0;
        let blue = 0;
        for (let row = y * taps; row < (y + 1) * taps; row++) {
          const start = (rows.places[row] ?? 0) * picture.width;
          for (let column = x * taps; column < (x + 1) * taps; column++) {
            const at = 4 * (start + (columns.places[column] ?? 0));
            red += data[at] ?? 0;
            green += data[at + 1] ?? 0;
            blue += data[at + 2] ?? 0;
          }
        }
        view.colours[3 * pixel] = red * share;
        view.colours[3 * pixel + 1] = green * share;
        view.colours[3 * pixel + 2] = blue * share;
        view.brightness[pixel] = brightnessOf(red, green, blue) * share;
        view.inside[pixel] = (rows.inside[y * taps] ?? 0) & (columns.inside[x * taps] ?? 0);
      }
    }
    return view;
  }
}

function tapsAlong(
  start: number,
  step: number,
  count: number,
  limit: number,
): { places: Int32Array; inside: Uint8Array } {
  const places = new Int32Array(count);
  const inside = new Uint8Array(count);
  for (let tap = 0; tap < count; tap++) {
    const place = Math.floor(start + (tap + 0.5) * step);
    places[tap] = Math.max(0, Math.min(limit - 1, place));
    inside[tap] = place === places[tap] ? 1 : 0;
  }
  return { places, inside };
}

export function blankView({ width, height }: Size): View {
  const pixels = width * height;
  return {
    width,
    height,
    colours: new Float32Array(3 * pixels),
    brightness: new Float32Array(pixels),
    inside: new Uint8Array(pixels),
  };
}

export function meanBrightness({ brightness }: View): number {
  let sum = 0;
  for (let pixel = 0; pixel < brightness.length; pixel++) sum += brightness[pixel] ?? 0;
  return sum / brightness.length;
}

/** The mean of several views of a still deck has less noise than any of them. */
export function meanOf(first: View, others: readonly View[]): View {
  if (others.length === 0) return first;
  const mean = blankView(first);
  mean.inside.set(first.inside);
  const share = 1 / (others.length + 1);
  for (const plane of ["colours", "brightness"] as const) {
    const sums = mean[plane];
    for (const { [plane]: levels } of [first, ...others]) {
      for (let at = 0; at < sums.length; at++) sums[at] = (sums[at] ?? 0) + (levels[at] ?? 0) * share;
    }
  }
  return mean;
}
