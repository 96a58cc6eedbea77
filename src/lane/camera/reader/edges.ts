import type { Size, View } from "./view.ts";

/** How fast the brightness rises to the right and downwards, in levels a pixel. */
export interface Edges extends Size {
  readonly across: Float32Array;
  readonly down: Float32Array;
}

/** The edges of a view, after making it smaller by a whole factor. */
export function edgesOf(view: View, factor = 1): Edges {
  const width = Math.floor(view.width / factor);
  const height = Math.floor(view.height / factor);
  const levels = factor === 1 ? view.brightness : shrink(view, { width, height }, factor);
  const across = new Float32Array(width * height);
  const down = new Float32Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      const falling = (levels[at + width + 1] ?? 0) - (levels[at - width - 1] ?? 0);
      const rising = (levels[at - width + 1] ?? 0) - (levels[at + width - 1] ?? 0);
      across[at] = (falling + rising + 2 * ((levels[at + 1] ?? 0) - (levels[at - 1] ?? 0))) / 8;
      down[at] = (falling - rising + 2 * ((levels[at + width] ?? 0) - (levels[at - width] ?? 0))) / 8;
    }
  }
  return { width, height, across, down };
}

function shrink(view: View, { width, height }: Size, factor: number): Float32Array {
  const levels = new Float32Array(width * height);
  const share = 1 / (factor * factor);
  for (let y = 0; y < height * factor; y++) {
    const row = Math.floor(y / factor) * width;
    for (let x = 0; x < width; x++) {
      const start = y * view.width + x * factor;
      let sum = levels[row + x] ?? 0;
      for (let at = start; at < start + factor; at++) sum += (view.brightness[at] ?? 0) * share;
      levels[row + x] = sum;
    }
  }
  return levels;
}

export function strengthAt({ across, down }: Edges, pixel: number): number {
  return Math.sqrt((across[pixel] ?? 0) ** 2 + (down[pixel] ?? 0) ** 2);
}

/**
 * How well the edge at a pixel faces in a direction, from -1 to 1. One much stronger than `faint` counts in full,
 * however strong, so the answer hardly depends on the light.
 */
export function facing(edges: Edges, pixel: number, x: number, y: number, faint: number): number {
  const across = edges.across[pixel] ?? 0;
  const down = edges.down[pixel] ?? 0;
  return (across * x + down * y) / Math.sqrt(across * across + down * down + faint * faint);
}
