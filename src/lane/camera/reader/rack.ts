import { CameraError } from "../camera-error.ts";
import { rowOf } from "../marks.ts";
import type { PinMark } from "../picture.ts";
import { Alignment, type Landmark, landmarksOf } from "./alignment.ts";
import { edgesOf } from "./edges.ts";
import { axisAt, type Fit, fitOutlines, type Outline, paint } from "./outline.ts";
import { type Portrait, portraitsOf } from "./portrait.ts";
import { median, PIN, type View } from "./view.ts";

/** Blur and glare spread a pin this many pixels beyond its outline. */
export const HALO = 2.5;

/** An outline is fitted to edges that are stronger than this share of a pin's white. */
const FAINT_RIM = 0.12;

/** Outlines laid on an empty deck score less than this, and on a crowded, blurred rack about three times as much. */
const POOREST_FIT = 0.15;

/** A pin in shadow still has a rim, and a hidden one has a head in front of it. So only a mark that lacks both is bare. */
const BARE = { fit: 0.12, head: 0.45 };

/** Most of a rack's pins are at least this share as bright as its brightest. */
const DEEPEST_SHADE = 0.5;

/** Pins darker than this level are lost in a camera's noise. */
const DARKEST_RACK = 15;

const LANDMARK_SPACING = PIN / 8;

/** All that is learnt from the picture of a full rack. */
export interface Rack {
  readonly view: View;
  /** The brightness of a pin. */
  readonly white: number;
  /** From the nearest to the furthest. */
  readonly pins: readonly Portrait[];
  /** The deck as it would be with no pins, three levels a pixel. What they and their reflections hide is a guess. */
  readonly empty: Float32Array;
  /** 1 where the picture shows what stays when the pins fall: neither a pin nor its reflection in the lane. */
  readonly scenery: Uint8Array;
  /** The edges of that scenery. */
  readonly landmarks: readonly Landmark[];
  readonly alignment: Alignment;
  /** The line through the tops of the back row. */
  readonly skyline: { readonly atLeftEdge: number; readonly slope: number };
}

/** Nothing that has fallen comes this close to the skyline. */
export const ABOVE_WOOD = 0.25 * PIN;

export const skylineAt = ({ skyline }: Rack, x: number): number => skyline.atLeftEdge + skyline.slope * x;

/** The outline of each marked pin. It throws if the picture does not show pins there. */
export function outlinesIn(view: View, marks: readonly PinMark[]): Outline[] {
  // Where most pins are missing, the usual level at the marks is the curtain's, and any bare mark would pass for a pin.
  const brightest = Math.max(...marks.map((mark) => whiteOf(view, [mark])));
  const white = Math.max(whiteOf(view, marks), DEEPEST_SHADE * brightest);
  if (white < DARKEST_RACK) {
    throw new CameraError(
      "The picture of the rack is too dark where the pins are marked. Light the deck, and check the marks.",
    );
  }
  const { fits, score } = fitOutlines(marks, edgesOf(view), FAINT_RIM * white);
  if (score / marks.length < POOREST_FIT) {
    throw new CameraError("No pins can be seen at the marks. Mark them on a picture of a full rack.");
  }
  const bare = fits.flatMap((fit, index) => (isBare(view, fit, white) ? index + 1 : []));
  if (bare.length > 0) {
    const marks = bare.length === 1 ? "the mark of pin" : "the marks of pins";
    throw new CameraError(`No pin stands at ${marks} ${bare.join(", ")}. Mark them again, on a full rack.`);
  }
  return fits.map(({ outline }) => outline);
}

/** The deck at such a mark would be learnt as a pin, which would then never fall. */
function isBare({ brightness, width }: View, { outline, score, inSight }: Fit, white: number): boolean {
  const head = [0.06, 0.12, 0.18].map((share) => {
    const y = outline.top + share * (outline.bottom - outline.top);
    return brightness[Math.round(y) * width + Math.round(axisAt(outline, y))] ?? 0;
  });
  return score < BARE.fit * inSight && Math.max(...head) < BARE.head * white;
}

/** `outlines` are in the order of the pins' numbers. */
export function learnRack(view: View, outlines: readonly Outline[]): Rack {
  const white = whiteOf(view, outlines);
  const spots = outlines
    .map((outline, index) => ({ number: index + 1, row: rowOf(index, outlines.length), outline }))
    .sort((a, b) => a.row - b.row);

  const guessed = new Uint8Array(view.inside.length);
  for (const { outline } of spots) {
    paint(guessed, view, outline, HALO);
    paint(guessed, view, reflectionOf(outline), HALO);
  }
  const empty = paintedOver(view, guessed);
  const scenery = view.inside.map((inside, pixel) => (guessed[pixel] ? 0 : inside));

  const landmarks = landmarksOf(edgesOf(view), LANDMARK_SPACING, white);
  return {
    view,
    white,
    pins: portraitsOf(spots, view, empty),
    empty,
    scenery,
    landmarks: landmarks.filter(({ x, y }) => scenery[y * view.width + x]),
    skyline: skylineOf(outlines),
    alignment: new Alignment(view, landmarks, white),
  };
}

function skylineOf(outlines: readonly Outline[]): Rack["skyline"] {
  const corners = outlines.length === 5 ? [0, 4] : [6, 9];
  const [first = { x: 0, top: 0 }, last = first] = corners.map((index) => outlines[index]);
  const slope = (last.top - first.top) / (last.x - first.x || 1);
  return { atLeftEdge: first.top - slope * first.x, slope };
}

function whiteOf({ brightness, width }: View, marks: readonly PinMark[]): number {
  const levels = marks.flatMap(({ x, top, bottom }) =>
    [0.1, 0.2, 0.5, 0.6].map(
      (share) => brightness[Math.round(top + share * (bottom - top)) * width + Math.round(x)] ?? 0,
    ),
  );
  return median(levels);
}

function reflectionOf(outline: Outline): Outline {
  const { top, bottom, profile } = outline;
  return { ...outline, top: bottom - HALO, bottom: 2 * bottom - top, profile: [...profile].reverse() };
}

/** A deck and its curtain run from side to side, so each hidden stretch of a row is a blend of its two ends. */
function paintedOver({ colours }: View, hidden: Uint8Array): Float32Array {
  const painted = colours.slice();
  for (let start = hidden.indexOf(1); start >= 0; ) {
    const end = hidden.indexOf(0, start);
    for (let channel = 0; channel < 3; channel++) {
      const left = colours[3 * (start - 1) + channel] ?? 0;
      const right = colours[3 * end + channel] ?? 0;
      for (let pixel = start; pixel < end; pixel++) {
        painted[3 * pixel + channel] = left + ((right - left) * (pixel - start + 1)) / (end - start + 1);
      }
    }
    start = end < 0 ? end : hidden.indexOf(1, end);
  }
  return painted;
}
