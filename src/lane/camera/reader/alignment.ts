import { type Edges, edgesOf, facing, strengthAt } from "./edges.ts";
import { meanBrightness, NO_SHIFT, PIN, type Shift, type View } from "./view.ts";

/** A camera is followed this far. One that was knocked further must be marked again. */
const FURTHEST_SHIFT = PIN;

/** The wide search is made on a view this many times smaller. */
const COARSE = 4;

/** The share of its score that the furthest shift loses, so that a camera is still until the picture shows otherwise. */
const COST_OF_SHIFTING = 0.2;

/** Weaker edges than this, as a share of a pin's white for each pixel, are wood grain or noise. */
const WEAKEST_LANDMARK = 0.02;

/** An edge of the rack's picture, with the way that it faces. */
export interface Landmark {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
  readonly strength: number;
}

/** The strongest edge in each square of the picture that has one. */
export function landmarksOf(edges: Edges, square: number, white: number): Landmark[] {
  const landmarks: Landmark[] = [];
  for (let top = 0; top + square <= edges.height; top += square) {
    for (let left = 0; left + square <= edges.width; left += square) {
      let best: Landmark | undefined;
      for (let y = top; y < top + square; y++) {
        for (let x = left; x < left + square; x++) {
          const pixel = y * edges.width + x;
          const strength = strengthAt(edges, pixel);
          if (strength <= (best?.strength ?? WEAKEST_LANDMARK * white)) continue;
          best = {
            x,
            y,
            strength,
            across: (edges.across[pixel] ?? 0) / strength,
            down: (edges.down[pixel] ?? 0) / strength,
          };
        }
      }
      if (best) landmarks.push(best);
    }
  }
  return landmarks;
}

/** Finds how far the camera has moved since it took the picture of the rack. */
export class Alignment {
  readonly #coarse: readonly Landmark[];
  readonly #fine: readonly Landmark[];
  /** The strength of a faint edge, as a share of the view's mean brightness. */
  readonly #faint: number;

  constructor(rack: View, landmarks: readonly Landmark[], white: number) {
    const isInside = (x: number, y: number): boolean => rack.inside[y * rack.width + x] === 1;
    this.#coarse = landmarksOf(edgesOf(rack, COARSE), 2, 2 * white).filter(({ x, y }) =>
      isInside(x * COARSE, y * COARSE),
    );
    this.#fine = landmarks.filter(({ x, y }) => isInside(x, y));
    this.#faint = (2 * WEAKEST_LANDMARK * white) / meanBrightness(rack);
  }

  shiftOf(view: View): Shift {
    const faint = 0.1 + this.#faint * meanBrightness(view);
    const rough = bestShift(this.#coarse, edgesOf(view, COARSE), NO_SHIFT, FURTHEST_SHIFT / COARSE, COARSE, faint);
    return bestShift(this.#fine, edgesOf(view), { x: rough.x * COARSE, y: rough.y * COARSE }, COARSE - 1, 1, faint);
  }
}

function bestShift(
  landmarks: readonly Landmark[],
  edges: Edges,
  around: Shift,
  radius: number,
  factor: number,
  faint: number,
): Shift {
  let best = { shift: NO_SHIFT, score: 0 };
  for (let y = around.y - radius; y <= around.y + radius; y++) {
    for (let x = around.x - radius; x <= around.x + radius; x++) {
      let sum = 0;
      for (const landmark of landmarks) {
        const column = landmark.x + x;
        const row = landmark.y + y;
        if (column < 0 || column >= edges.width || row < 0 || row >= edges.height) continue;
        sum += facing(edges, row * edges.width + column, landmark.across, landmark.down, faint);
      }
      const score = sum * (1 - (COST_OF_SHIFTING * Math.hypot(x, y) * factor) / FURTHEST_SHIFT);
      if (score > best.score) best = { shift: { x, y }, score };
    }
  }
  return best.shift;
}
