import type { PinMark } from "../picture.ts";
import { PINS, type Shape } from "../pin-shapes.ts";
import { type Edges, facing } from "./edges.ts";
import { PIN, type Shift, type Size } from "./view.ts";

/** A pin's silhouette in a view. */
export interface Outline extends PinMark {
  /** How far its axis runs to the right for each pixel down. A wide lens or a tilted camera makes pins lean. */
  readonly lean: number;
  /** Its half-widths, as shares of its height, at even steps from the top down. */
  readonly profile: readonly number[];
}

/** A stretch of a pin, in shares of its height from the top. */
export type Part = readonly [from: number, to: number];

const WHOLE: Part = [-1, 2];

const PROFILE_STEPS = 100;

/** A camera that looks down makes pins stouter, and a stretched picture may make them slimmer. */
const STOUTNESS = [0.85, 1, 1.15, 1.3];

/** What it costs a fit to move a mark by a twentieth of a pin, where a perfect outline scores 1. */
const COST_OF_MOVING = 0.05;

const ADJUSTMENTS: readonly Partial<Record<"x" | "top" | "bottom" | "lean", number>>[] = [-1, 1, -2, 2].flatMap(
  (way) => [{ x: 0.7 * way }, { top: 0.7 * way }, { bottom: way }, { lean: 0.025 * way }],
);
const MOST_ADJUSTMENTS = 8;

function halfWidthAt({ top, bottom, profile }: Outline, y: number): number {
  return (profile[Math.round(((y - top) / (bottom - top)) * PROFILE_STEPS)] ?? 0) * (bottom - top);
}

export const axisAt = ({ x, top, bottom, lean }: Outline, y: number): number => x + lean * (y - (top + bottom) / 2);

/** The half-width of the outline after it has grown by some pixels all round, or shrunk if they are negative. */
function reachAt(outline: Outline, y: number, grown: number): number {
  if (y < outline.top - grown || y > outline.bottom + grown) return -1;
  const pick = grown < 0 ? Math.min : Math.max;
  return pick(halfWidthAt(outline, y - grown / 2), halfWidthAt(outline, y + grown / 2)) + grown;
}

export function covers(outline: Outline, x: number, y: number, grown: number): boolean {
  return Math.abs(x - axisAt(outline, y)) <= reachAt(outline, y, grown);
}

export function eachPixel(
  outline: Outline,
  [from, to]: Part,
  grown: number,
  visit: (x: number, y: number) => void,
): void {
  const { top, bottom } = outline;
  const last = Math.min(bottom + grown, top + to * (bottom - top));
  for (let y = Math.ceil(Math.max(top - grown, top + from * (bottom - top))); y <= last; y++) {
    const [axis, reach] = [axisAt(outline, y), reachAt(outline, y, grown)];
    for (let x = Math.ceil(axis - reach); x <= axis + reach; x++) visit(x, y);
  }
}

export function paint(mask: Uint8Array, { width }: Size, outline: Outline, grown: number): void {
  eachPixel(outline, WHOLE, grown, (x, y) => {
    mask[y * width + x] = 1;
  });
}

export function moved(outline: Outline, { x, y }: Shift): Outline {
  return { ...outline, x: outline.x + x, top: outline.top + y, bottom: outline.bottom + y };
}

export interface Fit {
  readonly outline: Outline;
  readonly score: number;
  /** The share of its rim that lies on no other pin, which is also the most that it could score. */
  readonly inSight: number;
}

/** Finds which kind of pin is in the rack, and lays each outline on its pin, since marks are a few pixels off. */
export function fitOutlines(marks: readonly PinMark[], edges: Edges, faint: number): { fits: Fit[]; score: number } {
  let best = { fits: [] as Fit[], score: Number.NEGATIVE_INFINITY };
  for (const shape of Object.values(PINS)) {
    for (const stoutness of STOUTNESS) {
      const profile = profileOf(shape, stoutness);
      const marked = marks.map((mark) => ({ lean: 0, profile, ...mark }));
      const fits = marked.map((outline) => fit(outline, marked, edges, faint));
      const score = fits.reduce((sum, { score }) => sum + score, 0);
      if (score > best.score) best = { fits, score };
    }
  }
  return best;
}

function profileOf({ height, profile }: Shape, stoutness: number): number[] {
  return Array.from({ length: PROFILE_STEPS + 1 }, (_, step) => {
    const at = height * (1 - step / PROFILE_STEPS);
    const above = Math.max(
      1,
      profile.findIndex(([level]) => level >= at),
    );
    const [[low, narrow] = [0, 0], [high, wide] = [1, 0]] = profile.slice(above - 1);
    return (stoutness * (narrow + ((wide - narrow) * (at - low)) / (high - low))) / (2 * height);
  });
}

/** Places on the rim, as a share of the height and a side. They are closer on the head, whose top fixes the height. */
const RIM = [0.005, 0.015, 0.03, 0.06, ...Array.from({ length: 17 }, (_, step) => 0.1 + step * 0.05)].flatMap(
  (share) => [
    { share, side: -1 },
    { share, side: 1 },
  ],
);

function rimPoint(outline: Outline, { share, side }: (typeof RIM)[number]): Shift {
  const y = outline.top + share * (outline.bottom - outline.top);
  return { x: axisAt(outline, y) + side * halfWidthAt(outline, y), y };
}

function fit(marked: Outline, rack: readonly Outline[], edges: Edges, faint: number): Fit {
  // Where two pins overlap there is little edge, and a strong one nearby would be the other pin's.
  const clear = RIM.filter((place) => {
    const { x, y } = rimPoint(marked, place);
    return !rack.some((other) => other !== marked && covers(other, x, y, 1));
  });
  const scoreOf = (outline: Outline): number => {
    let sum = 0;
    for (const place of clear) {
      const { x, y } = rimPoint(outline, place);
      const flare = halfWidthAt(outline, y + 0.5) - halfWidthAt(outline, y - 0.5);
      const pixel = Math.round(y) * edges.width + Math.round(x);
      sum += facing(edges, pixel, -place.side, flare, faint) / Math.sqrt(1 + flare * flare);
    }
    const squaredMove =
      (outline.x - marked.x) ** 2 +
      (outline.top - marked.top) ** 2 +
      (outline.bottom - marked.bottom) ** 2 / 2 +
      ((outline.lean * PIN) / 3) ** 2;
    return sum / RIM.length - (COST_OF_MOVING * squaredMove) / (PIN / 20) ** 2;
  };

  let best = { outline: marked, score: scoreOf(marked) };
  for (let round = 0; round < MOST_ADJUSTMENTS; round++) {
    const from = best.outline;
    for (const { x = 0, top = 0, bottom = 0, lean = 0 } of ADJUSTMENTS) {
      const outline = {
        lean: from.lean + lean,
        profile: from.profile,
        x: from.x + x,
        top: from.top + top,
        bottom: from.bottom + bottom,
      };
      const score = scoreOf(outline);
      if (score > best.score) best = { outline, score };
    }
    if (best.outline === from) break;
  }
  return { inSight: clear.length / RIM.length, ...best };
}
