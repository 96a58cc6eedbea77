import { type Edges, edgesOf, facing } from "./edges.ts";
import { type Light, relit } from "./light.ts";
import { type Outline, paint } from "./outline.ts";
import { HALO, type Rack, skylineAt } from "./rack.ts";
import { brightnessOf, colourAt, PIN, type View } from "./view.ts";

/** The deck reaches this far beyond the middles of the outermost pins. */
const BORDER = 0.3 * PIN;

/** A landmark is still there if an edge of this share of its strength faces its way this well. */
const FADED = 0.3;
const SAME_WAY = 0.7;
/** Fewer landmarks than this say nothing. */
const FEWEST_LANDMARKS = 10;

/** Bars and posts are sought this much further out. */
const REACH = PIN / 2;
/** As a share of a pin's white for each pixel. Reflections make faint level edges, so a bar's must be stronger. */
const WEAKEST_EDGE = { level: 0.035, upright: 0.015 };
/** An edge is level or upright if the brightness changes this much faster through it than along it. */
const SQUARENESS = 1.5;
const POST_TILTS = [-0.15, -0.1, -0.05, 0, 0.05, 0.1, 0.15];
/** Pins and their reflections line up over less than this share of the height that is searched. */
const POST_LENGTH = 0.6;
/** Perspective tilts a bar in front of the deck by up to this much against the back row. */
const BAR_TILTS = [-0.03, -0.015, 0, 0.015, 0.03];
/** Fallen pins in a row have no straight edge across this share of the deck. */
const BAR_LENGTH = 0.72;
/** Marks an edge that the rack's picture has too. */
const OLD = 2;
const SWEEP_HEIGHT = 0.5 * PIN;

// A pixel has changed if it is beyond both a ratio and a share of a pin's white. Shadows and reflections are within them.
const PLAINLY = { brighter: { ratio: 1.3, share: 0.2 }, darker: { ratio: 0.65, share: 0.12 } };
const SLIGHTLY = { brighter: { ratio: 1.2, share: 0.05 }, darker: { ratio: 0.85, share: 0.025 } };
/** Changes are sought in every second column, and against the rack's pixels up to this far away. */
const STEP = 2;

/** What has become of everything but the pins: whether it is still in sight, and what has come in front of it. */
export class Scenery {
  readonly #rack: Rack;
  readonly #view: View;
  readonly #light: Light;
  readonly #glow: number;
  readonly #edges: Edges;
  readonly #standing: Uint8Array;
  readonly #deck: { left: number; right: number; top: number; bottom: number };

  constructor(rack: Rack, view: View, light: Light, glow: number, standing: readonly Outline[]) {
    this.#rack = rack;
    this.#view = view;
    this.#light = light;
    this.#glow = Math.max(1, glow);
    this.#edges = edgesOf(view);
    this.#standing = new Uint8Array(view.inside.length);
    for (const outline of standing) paint(this.#standing, view, outline, HALO + 0.5);

    const outlines = rack.pins.map(({ outline }) => outline);
    this.#deck = {
      left: Math.round(Math.min(...outlines.map(({ x }) => x)) - BORDER),
      right: Math.round(Math.max(...outlines.map(({ x }) => x)) + BORDER),
      top: Math.round(Math.min(...outlines.map(({ top }) => top)) - BORDER),
      bottom: Math.round(Math.max(...outlines.map(({ bottom }) => bottom)) + BORDER),
    };
  }

  /** The share of the rack's landmarks that are still there, or null if it has too few. */
  kept(where: "anywhere" | "by the deck"): number | null {
    const { width, inside } = this.#view;
    const { left, right, top, bottom } = this.#deck;
    let [all, kept] = [0, 0];
    for (const { x, y, across, down, strength } of this.#rack.landmarks) {
      const pixel = y * width + x;
      const byDeck = x > left - BORDER && x < right + BORDER && y > top && y < bottom;
      if (!inside[pixel] || (where === "by the deck" && !byDeck)) continue;
      const faint = 0.1 + FADED * strength * this.#light.gainAt(x);
      all++;
      if (
        [0, -1, 1, -width, width].some((beside) => facing(this.#edges, pixel + beside, across, down, faint) > SAME_WAY)
      )
        kept++;
    }
    return all < FEWEST_LANDMARKS ? null : kept / all;
  }

  /** The top, at this column, of a bar that has come across the deck, as a sweep or a setting table does. */
  barAt(x: number): number | null {
    const { left, right, top, bottom } = this.#deck;
    const { width } = this.#view;
    const { scenery, skyline } = this.#rack;
    const ways = this.#newEdges("level");
    const isBar = (y: number, tilt: number): boolean => {
      const slope = skyline.slope + tilt;
      let falling = 0;
      let rising = 0;
      // The deck's own far edge is new where the pins hid it, but old where they did not.
      let oldInSight = 0;
      for (let column = left - REACH / 2; column <= right + REACH / 2; column += STEP) {
        const pixel = Math.round(y + slope * (column - x)) * width + column;
        const way = ways[pixel];
        if (way && scenery[pixel]) oldInSight += way === OLD ? 1 : -1;
        if (column < left || column > right) continue;
        if (way === 1) rising++;
        if (way === -1) falling++;
      }
      return Math.max(falling, rising) * STEP > BAR_LENGTH * (right - left) && oldInSight <= 1;
    };
    const rows: number[] = [];
    for (let y = top; y < bottom + BORDER; y++) if (BAR_TILTS.some((tilt) => isBar(y, tilt))) rows.push(y);
    // A dark sweep may show only its lower edge.
    return rows.length === 0 ? null : Math.min(...rows, Math.max(...rows) - SWEEP_HEIGHT);
  }

  /** The columns in which a new upright edge runs down past the deck, as a leg's does. */
  posts(): number[] {
    const { left, right, top, bottom } = this.#deck;
    const { width } = this.#view;
    const ways = this.#newEdges("upright");
    const isPost = (x: number, tilt: number): boolean => {
      let length = 0;
      for (let y = top - REACH; y <= bottom + REACH; y += STEP) {
        const way = ways[y * width + Math.round(x + tilt * (y - (top + bottom) / 2))];
        if (way && way !== OLD) length += STEP;
      }
      return length > POST_LENGTH * (bottom - top + 2 * REACH);
    };
    const columns = Array.from({ length: right - left + 2 * REACH }, (_, column) => left - REACH + column);
    return columns.filter((x) => POST_TILTS.some((tilt) => isPost(x, tilt)));
  }

  /** 1 or -1 where there is an edge that the empty deck lacks, by which side is brighter, or else `OLD`. Only every second line along it is filled in. */
  #newEdges(kind: "level" | "upright"): Int8Array {
    const { width, inside } = this.#view;
    const { left, right, top, bottom } = this.#deck;
    const { across, down } = this.#edges;
    const [through, along, stride] = kind === "level" ? [down, across, width] : [across, down, 1];
    const [columnStep, rowStep] = kind === "level" ? [STEP, 1] : [1, STEP];
    const before = (pixel: number): number => brightnessOf(...colourAt(this.#rack.empty, pixel));
    const ways = new Int8Array(inside.length);
    for (let x = left - REACH; x <= right + REACH; x += columnStep) {
      const gain = this.#light.gainAt(x);
      const weakest = WEAKEST_EDGE[kind] * this.#whiteAt(x);
      for (let y = top - REACH; y <= bottom + REACH; y += rowStep) {
        const pixel = y * width + x;
        const rise = through[pixel] ?? 0;
        if (Math.abs(rise) < weakest || Math.abs(rise) < SQUARENESS * Math.abs(along[pixel] ?? 0)) continue;
        if (!inside[pixel] || !this.#rack.view.inside[pixel] || (kind === "upright" && this.#standing[pixel])) continue;
        const formerStep = gain * (before(pixel + 2 * stride) - before(pixel - 2 * stride));
        ways[pixel] = formerStep / rise < 1 ? Math.sign(rise) : OLD;
      }
    }
    return ways;
  }

  /** How many pixels of a column have darkened. */
  darkenedAt(x: number): number {
    let count = 0;
    for (let y = STEP; y < this.#view.height - STEP; y++) if (this.#changeAt(Math.round(x), y) < 0) count++;
    return count;
  }

  /** The area that has changed in a band along the tops of the back row, in the columns that `matters` picks. */
  changedAlongSkyline(
    [from, to]: readonly [number, number],
    way: "brighter" | "either" | "at all",
    matters: (x: number) => boolean,
  ): number {
    let area = 0;
    for (let x = this.#deck.left; x <= this.#deck.right; x += STEP) {
      if (!matters(x)) continue;
      const skyline = skylineAt(this.#rack, x);
      for (let y = Math.round(skyline + from); y < skyline + to; y++) {
        const change = this.#changeAt(x, y, way === "at all" ? SLIGHTLY : PLAINLY);
        if (change > 0 || (change < 0 && way !== "brighter")) area += STEP;
      }
    }
    return area;
  }

  #whiteAt(x: number): number {
    return Math.min(255, this.#light.whiteAt(x) * this.#glow);
  }

  /** 1 if a pixel is brighter than the empty deck would be, -1 if it is darker, and otherwise 0. */
  #changeAt(x: number, y: number, { brighter, darker } = PLAINLY): number {
    const { width, inside, brightness } = this.#view;
    const pixel = y * width + x;
    if (this.#standing[pixel] || !inside[pixel] || !this.#rack.view.inside[pixel]) return 0;
    const gains = this.#light.gainsAt(x);
    const { empty } = this.#rack;
    let least = 255;
    let most = 0;
    for (const beside of [0, -STEP, STEP, -STEP * width, STEP * width]) {
      const at = 3 * (pixel + beside);
      const level = relit(empty[at] ?? 0, empty[at + 1] ?? 0, empty[at + 2] ?? 0, gains);
      least = Math.min(least, level);
      most = Math.max(most, level);
    }
    const [seen, white] = [brightness[pixel] ?? 0, this.#whiteAt(x)];
    if (seen > brighter.ratio * most + brighter.share * white) return 1;
    return seen < darker.ratio * least - darker.share * white ? -1 : 0;
  }
}
