import { axisAt, covers, eachPixel, type Outline, type Part } from "./outline.ts";
import { brightnessOf, colourAt, PIN, type Rgb, type Shift, type View } from "./view.ts";

/** The head, the neck and the shoulders, which fallen wood seldom hides. */
const UPPER: Part = [-1, 0.62];
const ABOVE_BADGE: Part = [-1, 0.54];
const NECK_UP: Part = [-1, 0.42];
const HEAD: Part = [-1, 0.22];
const LOWER: Part = [0.45, 0.95];

/** A likeness takes in this many pixels of what is around the pin. */
const SURROUND = 4;

/** An outline may be this many pixels out. */
export const SLACK = 1.5;

/** A pinsetter's aim, or a nudge from the ball, leaves a pin within this of its spot. */
export const NEAR_SPOT: Shift = { x: PIN / 8 + 1, y: PIN / 12 + 1 };

/** A maker's mark may be turned any way, so this much of the middle of a belly is left out. */
const BADGE = 0.08 * PIN;

/** It takes this many pixels of a pin to tell how brightly it is lit. */
const FEWEST_FOR_SHADE = 12;

/** One pixel of a likeness. */
export interface Dot {
  readonly pixel: number;
  /** Its colour while the pin stands, and once the deck is empty. */
  readonly standing: Rgb;
  readonly empty: Rgb;
  /** Whether it is well within the pin. */
  readonly core: boolean;
  /** Whether it is beside the pin, where a further one may or may not show. */
  readonly changeable: boolean;
}

interface Spot {
  readonly number: number;
  readonly row: number;
  readonly outline: Outline;
}

/** How a pin would look if it stood alone. What nearer pins hide in the rack is borrowed from the head pin. */
export interface Portrait extends Spot {
  readonly upper: readonly Dot[];
  readonly neckUp: readonly Dot[];
  /** The same two, without the places where a further pin may or may not show. */
  readonly plainUpper: readonly Dot[];
  readonly plainNeckUp: readonly Dot[];
  readonly head: readonly Dot[];
  readonly lower: readonly Dot[];
  /** Any pin at this distance: the head pin, at this one's size. */
  readonly anyPin: readonly Dot[];
  readonly anyHead: readonly Dot[];
  /** The same, without its surroundings or its maker's mark. */
  readonly anyBody: readonly Dot[];
  /** How far from its spot it is sought. */
  readonly reach: Shift;
}

export function portraitsOf(spots: readonly Spot[], rack: View, empty: Float32Array): Portrait[] {
  const [headPin] = spots;
  return headPin ? spots.map((spot) => portraitOf(spot, headPin.outline, spots, rack, empty)) : [];
}

function portraitOf(spot: Spot, headPin: Outline, spots: readonly Spot[], rack: View, empty: Float32Array): Portrait {
  const { outline } = spot;
  const others = spots.filter((other) => other !== spot);
  const isHidden = (x: number, y: number): boolean =>
    others.some((other) => other.row < spot.row && covers(other.outline, x, y, SLACK));
  const onHeadPin = (x: number, y: number): Rgb => {
    const scale = (headPin.bottom - headPin.top) / (outline.bottom - outline.top);
    const row = headPin.top + (y - outline.top) * scale;
    const column = axisAt(headPin, row) + (x - axisAt(outline, y)) * scale;
    return colourAt(rack.colours, Math.round(row) * rack.width + Math.round(column));
  };

  let [own, borrowed, count] = [0, 0, 0];
  eachPixel(outline, UPPER, -1, (x, y) => {
    if (isHidden(x, y)) return;
    own += rack.brightness[y * rack.width + x] ?? 0;
    borrowed += brightnessOf(...onHeadPin(x, y));
    count++;
  });
  const shade = count >= FEWEST_FOR_SHADE && borrowed > 0 ? own / borrowed : 1;

  const usualBehind = colourAt(
    empty,
    Math.round(outline.top + (outline.bottom - outline.top) / 4) * rack.width + Math.round(outline.x),
  );

  const dotsOf = (part: Part, borrowsAll: boolean): Dot[] => {
    const dots: Dot[] = [];
    eachPixel(outline, part, SURROUND, (x, y) => {
      const pixel = y * rack.width + x;
      if (!rack.inside[pixel]) return;
      const within = covers(outline, x, y, 0);
      const shared = !within && others.some((other) => covers(other.outline, x, y, SLACK));
      const behind = borrowsAll ? usualBehind : colourAt(empty, pixel);
      let standing = colourAt(rack.colours, pixel);
      if (borrowsAll || shared || isHidden(x, y)) {
        const [red, green, blue] = onHeadPin(x, y);
        standing = within ? [red * shade, green * shade, blue * shade] : behind;
      }
      const changeable = shared && others.some((other) => other.row >= spot.row && covers(other.outline, x, y, SLACK));
      dots.push({ pixel, standing, empty: behind, core: covers(outline, x, y, -0.7), changeable });
    });
    return dots;
  };
  const [upper, neckUp] = [dotsOf(UPPER, false), dotsOf(NECK_UP, false)];
  const isPlain = ({ changeable }: Dot): boolean => !changeable;
  const isOffBadge = ({ pixel }: Dot): boolean => {
    const [x, y] = [pixel % rack.width, Math.floor(pixel / rack.width)];
    return Math.abs(x - axisAt(outline, y)) > BADGE || !covers(outline, x, y, -BADGE);
  };
  return {
    upper,
    neckUp,
    plainUpper: upper.filter(isPlain),
    plainNeckUp: neckUp.filter(isPlain),
    reach: reachOf(spot, spots),
    head: dotsOf(HEAD, false),
    lower: dotsOf(LOWER, false).filter(isOffBadge),
    anyPin: dotsOf(UPPER, true),
    anyHead: dotsOf(HEAD, true),
    anyBody: dotsOf(ABOVE_BADGE, true).filter(({ core }) => core),
    ...spot,
  };
}

/** Whether one pin stands so nearly behind another that their heads could be mistaken. */
export const isInLine = (front: Spot, back: Spot): boolean =>
  back.row > front.row &&
  Math.abs(back.outline.x - front.outline.x) < PIN / 6 &&
  Math.abs(back.outline.top - front.outline.top) < PIN / 4;

/** From a low camera a pin hardly rises as it moves back, and a search that did would find the head of the one behind. */
function reachOf(spot: Spot, spots: readonly Spot[]): Shift {
  const tops = spots.map(({ outline }) => outline.top);
  const byRows = 2 + (Math.max(...tops) - Math.min(...tops)) / 6;
  const halfways = spots
    .filter((other) => isInLine(spot, other))
    .map(({ outline }) => Math.abs(outline.top - spot.outline.top) / 2 - 0.5);
  return { x: NEAR_SPOT.x, y: Math.max(1, Math.floor(Math.min(NEAR_SPOT.y, byRows, ...halfways))) };
}
