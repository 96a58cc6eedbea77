import type { Light } from "./light.ts";
import { type Canvas, canvasOf, covered, Likeness } from "./likeness.ts";
import { covers, moved, type Outline, paint } from "./outline.ts";
import { type Dot, isInLine, NEAR_SPOT, type Portrait, SLACK } from "./portrait.ts";
import { ABOVE_WOOD, type Rack, skylineAt } from "./rack.ts";
import { median, NO_SHIFT, PIN, type Shift, type View } from "./view.ts";

const SLID: Shift = { x: PIN / 2, y: PIN / 4 };
/** A small part of a pin matches too much to be sought further than this. */
const ON_SPOT: Shift = { x: 1, y: 1 };
/** A pin that is set this far to one side is no rarity, so it must not be able to hide there. */
const ASIDE: readonly Shift[] = [
  { x: -2, y: 0 },
  { x: 2, y: 0 },
];

/** A burnt-out or blurred pin lights up this many pixels around it. */
const GLARE = 2.5;

// A shape is a correlation. A standing pin's is about 0.95, or 0.75 with wood behind it, and wood's own is seldom over 0.6.
const EXACT_SHAPE = 0.88;
const PLAIN_SHAPE = 0.82;
const LIKELY_SHAPE = 0.65;
const NO_SHAPE = 0.55;
/** Of two pins in line, the one that matches this much better is the one in sight. */
const CLEAR_LEAD = 0.09;
/** Over a whole deck there are many more chances of a likeness than at one spot. */
const STRAY_SHAPE = 0.72;
/** There are more still if what surrounds the pin is left out. */
const STRAY_BODY_SHAPE = 0.8;
/** A belly is also like a fallen pin seen from its foot, so it must match closely. */
const BELLY_SHAPE = 0.9;
/** It need match less if there may be a head above it. */
const SLID_BELLY_SHAPE = 0.77;

// A fill is 1 for a pin as bright as expected, and 0 for the empty deck.
const BRIMFUL = 0.82;
const FULL = 0.7;
const FAINT = 0.45;
const BARE = 0.3;

// How much of a pin must be in sight to go by its shape, and to go by its brightness at all.
const ENOUGH_FOR_SHAPE = 0.35;
const ENOUGH_FOR_FILL = 0.07;
const A_GLIMPSE = 0.03;
const SOME = 0.2;
const MOST = 0.65;
const NEARLY_ALL = 0.8;

export interface Verdict {
  readonly pin: Portrait;
  readonly stands: boolean;
  /** What there is to go by. A pin is "hidden" when others leave too little of its place in sight. */
  readonly evidence: "sure" | "unsure" | "hidden";
  /** Where it was seen, or else its spot. */
  readonly outline: Outline;
}

/** The best likeness of a pin near its spot. */
interface Sighting {
  readonly shift: Shift;
  readonly shape: number;
  /** Whether both the whole and the neck match so well that nothing else need be asked. */
  readonly isExact: boolean;
  readonly fill: number;
  /** The fill of its head alone, which fallen wood lacks. */
  readonly head: number;
}

/** Judges each pin of one view. A pin that is found accounts for its pixels, so that no other is found in them. */
export class PinSearch {
  readonly verdicts: readonly Verdict[];
  /** How bright the standing pins are, against what the light on the scenery would make them. */
  readonly glow: number = 1;
  readonly #rack: Rack;
  readonly #light: Light;
  readonly #canvas: Canvas;
  /** The view with no pin accounted for. */
  readonly #open: Canvas;
  /** The view with the glare around each pin accounted for too. */
  readonly #unglared: Canvas;
  readonly #likenesses = new Map<readonly Dot[], Likeness>();
  /** What was seen at each spot before much was known of the other pins, and those of them that plainly stand. */
  readonly #first = new Map<Portrait, Sighting>();
  readonly #standing: Outline[] = [];
  readonly #leads = new Map<Portrait, number>();
  readonly #plain = new Map<Portrait, Sighting>();

  /** First come the pins that plainly stand, from the front to the back, and then the rest by what those leave in sight. */
  constructor(rack: Rack, view: View, light: Light) {
    this.#rack = rack;
    this.#light = light;
    this.#open = canvasOf(view);
    this.#canvas = covered(this.#open, []);
    this.#unglared = covered(this.#open, []);
    const plain = this.#plain;
    for (const pin of rack.pins) {
      const sighting = this.#plainSighting(pin);
      if (!sighting) continue;
      plain.set(pin, sighting);
      this.#take(pin, sighting.shift, "sure");
    }
    const fills = [...plain]
      .filter(([pin, { isExact }]) => isExact || this.#isAboveWood(pin))
      .map(([, { fill }]) => fill);
    if (fills.length > 0) this.glow = median(fills);
    const verdicts = rack.pins.map((pin) => {
      const sighting = plain.get(pin);
      if (!sighting) return this.#judge(pin);
      return this.#take(pin, sighting.shift, this.#convinces(pin, sighting, this.glow) ? "sure" : "unsure");
    });
    this.verdicts = verdicts.map((verdict) => this.#checkBelly(verdict, verdicts));
  }

  /** Whether something like a pin stands away from every spot, which would make the count wrong. */
  seesStray(): boolean {
    const reach = halfSpacingOf(this.#rack.pins);
    return this.#rack.pins.some((pin) => {
      const anyPin = this.#likeness(pin, pin.anyPin);
      const { shape, shift } = anyPin.find(
        this.#canvas,
        reach,
        ENOUGH_FOR_SHAPE,
        (at) => anyPin.glance(this.#canvas, at) >= BARE * this.glow,
      );
      if (shape < STRAY_SHAPE) return false;
      const fills = [anyPin, this.#likeness(pin, pin.anyHead)].map((part) => part.fill(this.#canvas, shift));
      return Math.min(...fills) > FAINT * this.glow;
    });
  }

  #likeness(pin: Portrait, dots: readonly Dot[]): Likeness {
    const likeness = this.#likenesses.get(dots) ?? new Likeness(dots, this.#light.gainsAt(pin.outline.x));
    this.#likenesses.set(dots, likeness);
    return likeness;
  }

  #take(pin: Portrait, shift: Shift, evidence: Verdict["evidence"]): Verdict {
    const outline = moved(pin.outline, shift);
    this.#standing.push(outline);
    paint(this.#canvas.taken, this.#canvas.view, outline, SLACK);
    paint(this.#unglared.taken, this.#canvas.view, outline, GLARE);
    return { pin, stands: true, evidence, outline };
  }

  /** The shoulders would outweigh the head and neck, so those are matched again by themselves. */
  #seek(pin: Portrait, others: "unknown" | "found"): Sighting {
    const canvas = this.#canvas;
    const upper = this.#likeness(pin, others === "found" ? pin.upper : pin.plainUpper);
    const neckUp = this.#likeness(pin, others === "found" ? pin.neckUp : pin.plainNeckUp);
    const head = this.#likeness(pin, pin.head);
    const { shape, shift } = upper.find(canvas, pin.reach, ENOUGH_FOR_SHAPE);
    const shows = (part: Likeness): boolean => part.inSight(canvas, shift) >= ENOUGH_FOR_SHAPE;
    const fill = upper.fill(canvas, shift) / this.glow;
    const neck = shows(neckUp) ? neckUp.shape(canvas, shift) : shape;
    const isExact = Math.min(shape, neck) >= EXACT_SHAPE;
    const headFill = shows(head) ? head.fill(canvas, shift) / this.glow : Math.min(fill, FAINT);
    // A head that a fixture hides even in the rack has no fill to speak of, and an exact match needs none.
    return { shift, shape: (shape + neck) / 2, isExact, fill, head: isExact ? fill : headFill };
  }

  #plainSighting(pin: Portrait): Sighting | null {
    if (this.#likeness(pin, pin.upper).inSight(this.#canvas) < ENOUGH_FOR_SHAPE) return null;
    const sighting = this.#seek(pin, "unknown");
    this.#first.set(pin, sighting);
    const { shape, fill, head, shift } = sighting;
    const isPlain = shape >= PLAIN_SHAPE && fill >= FAINT && head >= Math.min(FAINT, FULL * fill);
    if (!isPlain || this.#isAnothers(pin, shift)) return null;
    const lead = this.#leadOf(pin, sighting);
    this.#leads.set(pin, lead);
    return lead > 0 ? sighting : null;
  }

  /** How much better a pin matches than one close behind it would if it stood alone. */
  #leadOf(pin: Portrait, { shape }: Sighting): number {
    const rivals = this.#rack.pins.filter((other) => isInLine(pin, other));
    return shape - Math.max(0, ...rivals.map((other) => this.#seek(other, "unknown").shape));
  }

  #isAboveWood({ outline }: Portrait): boolean {
    return outline.top < skylineAt(this.#rack, outline.x) + ABOVE_WOOD / 2;
  }

  /** From above, a pin that lies pointing at the pit is much like one that stands, though it is smaller and lit otherwise. */
  #convinces(pin: Portrait, { isExact, shape, fill, head, shift }: Sighting, usualFill: number): boolean {
    const least = Math.min(fill, head) / usualFill;
    if (isExact) return true;
    if (Math.abs(shift.y) >= NEAR_SPOT.y - 1) return false;
    if (least >= BRIMFUL) return true;
    // A head that is out of sight counts as faint at best, and glare beside a nearer pin has the shape of a shoulder.
    return this.#isAboveWood(pin) && (least >= FULL || (shape >= PLAIN_SHAPE && head > FAINT));
  }

  /**
   * A pin behind can pass for the head and shoulders of one in front, with its own head or with its belly and some wood.
   * So the one in front must show a belly in the place that no other pin accounts for.
   */
  #checkBelly(verdict: Verdict, all: readonly Verdict[]): Verdict {
    const { pin, outline, stands, evidence } = verdict;
    const others = all.filter((other) => other.stands && other !== verdict);
    const isBehind = (other: Verdict): boolean =>
      other.pin.row > pin.row && covers(other.outline, outline.x, outline.top + PIN / 6, SLACK);
    if (!stands || evidence === "hidden" || !others.some(isBehind)) return verdict;

    const canvas = covered(
      this.#canvas,
      others.map((other) => other.outline),
    );
    const shift = { x: Math.round(outline.x - pin.outline.x), y: Math.round(outline.top - pin.outline.top) };
    const lower = this.#likeness(pin, pin.lower);
    const fill = lower.inSight(canvas, shift) < SOME ? null : lower.fill(canvas, shift) / this.glow;
    const shape = lower.shape(canvas, shift);
    const isLeading = (this.#leads.get(pin) ?? 0) >= CLEAR_LEAD || !others.some((other) => isInLine(pin, other.pin));
    if (isLeading && this.#plain.get(pin)?.isExact) return verdict;
    if (fill !== null && fill < FAINT) return { ...verdict, stands: fill >= BARE, evidence: "unsure" };
    const isWhole = fill !== null && fill >= FULL && shape >= NO_SHAPE;
    return isWhole || (isLeading && this.#isAboveWood(pin)) ? verdict : { ...verdict, evidence: "unsure" };
  }

  /** Whether what was found for this pin is nearer to the spot of one behind it. */
  #isAnothers(pin: Portrait, shift: Shift): boolean {
    const found = moved(pin.outline, shift);
    const distanceTo = ({ outline }: Portrait): number => Math.hypot(outline.x - found.x, outline.top - found.top);
    return this.#rack.pins.some((other) => other.row > pin.row && distanceTo(other) < distanceTo(pin));
  }

  #judge(pin: Portrait): Verdict {
    const upper = this.#likeness(pin, pin.upper);
    const inSight = upper.inSight(this.#canvas);
    if (inSight < MOST && this.#isSeenThrough(pin))
      return { pin, stands: false, evidence: "sure", outline: pin.outline };
    if (inSight < ENOUGH_FOR_FILL) return { pin, stands: true, evidence: "hidden", outline: pin.outline };
    if (inSight < ENOUGH_FOR_SHAPE) return this.#judgeSliver(pin, upper, inSight);

    const sighting = this.#seek(pin, "found");
    const { shape, fill, head, shift } = sighting;
    const least = Math.min(fill, head);
    if (shape >= LIKELY_SHAPE && least >= FAINT) {
      const isSure = this.#convinces(pin, sighting, 1) && !this.#isAnothers(pin, shift);
      return this.#take(pin, shift, isSure ? "sure" : "unsure");
    }
    const onSpot = Math.min(upper.fill(this.#canvas), this.#likeness(pin, pin.head).fill(this.#canvas)) / this.glow;
    if (shape >= NO_SHAPE && Math.min(least, onSpot) >= FULL) return this.#take(pin, shift, "unsure");

    const isInShadow = shape >= PLAIN_SHAPE && inSight >= NEARLY_ALL && fill > 0;
    const isBare = onSpot < BARE && (shape < NO_SHAPE || (least < FAINT && !isInShadow));
    const wasShapeless = (this.#first.get(pin)?.shape ?? 0) < LIKELY_SHAPE;
    const isWood = shape < NO_SHAPE && wasShapeless && onSpot < FULL && !this.#isAboveWood(pin);
    const isGone = isBare || isWood;
    return { pin, stands: false, evidence: isGone && !this.#showsBelly(pin) ? "sure" : "unsure", outline: pin.outline };
  }

  /** A pin that stood would spoil the exact match of one behind it, and its belly would show below that one's. */
  #isSeenThrough(pin: Portrait): boolean {
    const overlapping = [...this.#plain].filter(([other]) => Math.abs(other.outline.x - pin.outline.x) < PIN / 6);
    if (overlapping.length === 0 || overlapping.some(([other]) => other.row < pin.row)) return false;
    const own = this.#first.get(pin)?.shape ?? 1;
    const isOutdone = overlapping.some(
      ([other, { shape }]) =>
        isInLine(pin, other) && own < EXACT_SHAPE && shape > Math.max(EXACT_SHAPE, own + CLEAR_LEAD),
    );
    if (isOutdone) return !this.#showsBelly(pin);
    if (overlapping.some(([, { isExact }]) => !isExact)) return false;
    const lower = this.#likeness(pin, pin.lower);
    return lower.inSight(this.#canvas) >= SOME && lower.fill(this.#canvas) < BARE * this.glow && !this.#showsBelly(pin);
  }

  /** A sliver has little shape, so it is judged by whether it is as bright as a pin or as dark as the deck. */
  #judgeSliver(pin: Portrait, upper: Likeness, inSight: number): Verdict {
    const { shape, shift } = upper.find(this.#canvas, ON_SPOT, MOST * inSight);
    const fills = [NO_SHIFT, shift].map((at) => upper.fill(this.#canvas, at) / this.glow);
    const fill = Math.max(...fills);
    // Wood can fill a sliver of a shoulder, but not of a head.
    const head = this.#likeness(pin, pin.head);
    const hasHead =
      head.inSight(this.#unglared, shift) >= ENOUGH_FOR_FILL && head.fill(this.#unglared, shift) >= FAINT * this.glow;
    if (fill >= FULL) return this.#take(pin, shift, hasHead && shape >= LIKELY_SHAPE ? "sure" : "unsure");
    const showsAside = (part: Likeness): boolean => ASIDE.every((at) => part.inSight(this.#canvas, at) >= A_GLIMPSE);
    const isBare = (part: Likeness): boolean =>
      showsAside(part) &&
      [this.#canvas, this.#unglared].some(
        (canvas) =>
          part.inSight(canvas) >= ENOUGH_FOR_FILL &&
          [NO_SHIFT, shift].every((at) => part.fill(canvas, at) < BARE * this.glow),
      );
    const isGone = isBare(upper) || (head.inSight(this.#canvas) >= SOME && isBare(head));
    return {
      pin,
      stands: !isGone && fill >= FAINT,
      evidence: isGone && !this.#showsBelly(pin) ? "sure" : "unsure",
      outline: pin.outline,
    };
  }

  /**
   * A head can be missed when the belly cannot: a dark bar across it looks just like the curtain, and a pin that has
   * slid may have its head against the pins behind.
   */
  #showsBelly(pin: Portrait): boolean {
    const canvas = this.#canvas;
    const lower = this.#likeness(pin, pin.lower);
    const head = this.#likeness(pin, pin.head);
    const isFull = (shift: Shift): boolean => lower.fill(canvas, shift) >= FULL * this.glow;
    const onSpot = lower.find(canvas, ON_SPOT, NEARLY_ALL);
    if (onSpot.shape >= BELLY_SHAPE && isFull(onSpot.shift)) return true;
    if (this.#standsBeforeAnother(pin)) return true;
    const slid = lower.find(canvas, SLID, MOST, (at) => lower.glance(canvas, at) >= FAINT * this.glow);
    if (slid.shape < SLID_BELLY_SHAPE || !isFull(slid.shift)) return false;
    return head.inSight(canvas, slid.shift) < ENOUGH_FOR_SHAPE || head.fill(canvas, slid.shift) >= FAINT * this.glow;
  }

  /** A pin that has slid to just in front of another has no outline against it, but it has its shading and its stripes. */
  #standsBeforeAnother(pin: Portrait): boolean {
    if (!this.#standing.some(({ x }) => Math.abs(x - pin.outline.x) < SLID.x + PIN / 4)) return false;
    const canvas = this.#canvas;
    const [body, head, lower] = [
      this.#likeness(pin, pin.anyBody),
      this.#likeness(pin, pin.head),
      this.#likeness(pin, pin.lower),
    ];
    const couldBe = (at: Shift): boolean =>
      lower.glance(canvas, at) >= FULL * this.glow &&
      head.inSight(canvas, at) < MOST &&
      lower.inSight(canvas, at) >= SOME;
    return body.find(this.#open, SLID, 0, couldBe).shape >= STRAY_BODY_SHAPE;
  }
}

/** A little over half the way from one spot to the next, so that searches from all the spots cover the deck. */
function halfSpacingOf(pins: readonly Portrait[]): Shift {
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return {
    x: Math.min(0.8 * PIN, spread(pins.map(({ outline }) => outline.x)) / 4),
    y: Math.min(PIN / 2, 2 + spread(pins.map(({ outline }) => outline.top)) / 4),
  };
}
