import type { DeckReading, Doubt } from "../../../bowling/deck-reading.ts";
import { Light, unveiled } from "./light.ts";
import type { Outline } from "./outline.ts";
import { PinSearch, type Verdict } from "./pins.ts";
import { movedBack } from "./pose.ts";
import { ABOVE_WOOD, type Rack } from "./rack.ts";
import { Scenery } from "./scenery.ts";
import { PIN, type View } from "./view.ts";

/** Pins darker than this level could be lost in a camera's noise, and so be taken for fallen. */
const DARKEST = 28;

/** The share of the landmarks that must be in sight to believe in an empty deck. Wood and the ball hide up to a third. */
const KEPT_WHEN_EMPTY = 0.48;
/** Two standing pins vouch for the view themselves, so the scenery may have changed more, as it does under party lights. */
const KEPT_WITH_PINS = 0.2;

/** A bar this far down the nearest fallen pin would leave its head and neck in sight. */
const LOW_BAR = 0.5;
/** No ball or shadow darkens this much of a column, but a leg does. */
const LEG = 0.75 * PIN;
/** What is seen this far to the side of a pin may be the edge of something that covers it. */
const WITHIN_A_LEG = 0.7 * PIN;

// Nothing that has fallen reaches the heads of the back row, or the air above them.
const HEADS = [0, ABOVE_WOOD] as const;
const HALF_A_HEAD = 0.018 * PIN ** 2;
const AIR = [-0.4 * PIN, 0] as const;
const A_TABLE = 0.2 * PIN ** 2;
const A_HAND = 0.15 * PIN ** 2;

export interface Examination {
  readonly reading: DeckReading;
  /** The view, with any movement of the camera undone. */
  readonly view: View;
  /** How bright a pin is in it. */
  readonly white: number;
  /** Where each pin was seen, in the order of their numbers. */
  readonly outlines: readonly Outline[];
  /** Whether nothing but the deck is in sight, even where it would hide no pin. */
  isClear(): boolean;
}

/** Compares one view with the rack: where the camera points, then the light, the pins, and what may be in the way. */
export function examine(rack: Rack, seen: View): Examination {
  const view = unveiled(rack, movedBack(seen, rack.alignment.poseOf(seen)));
  const light = new Light(rack, view);
  const search = new PinSearch(rack, view, light);
  const verdicts = [...search.verdicts].sort((a, b) => a.pin.number - b.pin.number);
  const standing = verdicts.filter(({ stands }) => stands);
  const scenery = new Scenery(
    rack,
    view,
    light,
    search.glow,
    standing.map(({ outline }) => outline),
  );
  const white = light.whiteAt(view.width / 2) * search.glow;

  function reading(): DeckReading {
    const fallen = verdicts.filter(({ stands }) => !stands).map(({ outline }) => outline);
    const isDark = white < DARKEST || fallen.some(({ x }) => light.whiteAt(x) * search.glow < DARKEST);
    const blindness = isDark ? "dark" : blindnessOf(scenery, verdicts, fallen);
    if (blindness) return { standing: null, sure: false, doubt: blindness };

    const numbers = standing.map(({ pin }) => pin.number);
    const isUnexplained = (): boolean =>
      scenery.changedAlongSkyline(HEADS, "brighter", () => true) > HALF_A_HEAD || search.seesStray();
    const sure = verdicts.every(({ evidence }) => evidence === "sure") && (fallen.length === 0 || !isUnexplained());
    return sure ? { standing: numbers, sure } : { standing: numbers, sure, doubt: "unclear" };
  }

  const outlines = verdicts.map(({ outline }) => outline);
  const isClear = (): boolean => scenery.barAt(view.width / 2) === null && !isInTheWay(scenery, outlines);
  return { reading: reading(), view, white, outlines, isClear };
}

/** Why the places of the pins that seem to have fallen may not be in sight at all. */
function blindnessOf(scenery: Scenery, verdicts: readonly Verdict[], fallen: readonly Outline[]): Doubt | null {
  const witnesses = verdicts.filter(({ stands, evidence }) => stands && evidence === "sure").length;
  const needed = witnesses >= 2 ? KEPT_WITH_PINS : KEPT_WHEN_EMPTY;
  const kept = scenery.kept("anywhere");
  if (kept === null ? witnesses === 0 : kept < needed) return kept === null ? "unclear" : "moved";
  if (fallen.length === 0) return null;
  if ((scenery.kept("by the deck") ?? 1) < needed || isInTheWay(scenery, fallen)) return "blocked";

  // With no pin to show that the deck is in sight, even a dark setting table before a dark curtain must be noticed.
  if (witnesses === 0 && scenery.changedAlongSkyline([AIR[0], HEADS[1]], "at all", () => true) > A_TABLE)
    return "blocked";

  const nearest = fallen.reduce((lowest, outline) => (outline.bottom > lowest.bottom ? outline : lowest));
  const bar = scenery.barAt(nearest.x);
  if (bar === null) return null;
  // Behind a sweep, an empty deck may be one that has been swept.
  return witnesses === 0 || bar < nearest.top + LOW_BAR * (nearest.bottom - nearest.top) ? "blocked" : null;
}

function isInTheWay(scenery: Scenery, places: readonly Outline[]): boolean {
  const isNear = (x: number): boolean => places.some((place) => Math.abs(place.x - x) < WITHIN_A_LEG);
  return (
    scenery.posts().some(isNear) ||
    places.some(({ x }) => scenery.darkenedAt(x) > LEG) ||
    scenery.changedAlongSkyline(AIR, "either", isNear) > A_HAND
  );
}
