import type { DeckReading } from "../../bowling/deck-reading.ts";
import { NO_SIGHT } from "../driver/hardware.ts";
import { checkMarks } from "./marks.ts";
import type { Picture, PinMark } from "./picture.ts";
import { examine } from "./reader/examine.ts";
import { learnRack, outlinesIn, type Rack } from "./reader/rack.ts";
import { meanBrightness, meanOf, PIN, type View, Viewport } from "./reader/view.ts";

/** A rack whose pins are darker than this level would make a noisy reference. */
const DIMMEST_REFERENCE = 60;

/** Frames are of a still deck unless a head's worth of pixels is this share of a pin's white from their mean. */
const MOVEMENT = { share: 0.25, area: 0.03 * PIN ** 2 };

/**
 * Reads which pins stand, by comparing frames with a picture of the full rack. It is sure only when it has seen each pin
 * standing or its place empty, nothing else like a pin, and nothing in the way.
 */
export class DeckReader {
  readonly #viewport: Viewport;
  readonly #marked: Rack;
  #renewed: Rack | null = null;

  /** There are ten marks, or five for five-pin, in the order of the pins' numbers. Bad ones throw a `CameraError`. */
  constructor(rack: Picture, marks: readonly PinMark[]) {
    checkMarks(marks, rack);
    this.#viewport = new Viewport(rack, marks);
    const view = this.#viewport.cut(rack);
    this.#marked = learnRack(view, outlinesIn(view, this.#viewport.marks));
  }

  /** Reads one frame, or several of the same still deck. */
  read(frames: readonly Picture[]): DeckReading {
    const [first, ...others] = frames.map((frame) => this.#viewport.cut(frame));
    if (!first) return NO_SIGHT;
    const mean = meanOf(first, others);
    const { reading, white } = this.#examine(mean);
    const isMoving = reading.sure && others.length > 0 && [first, ...others].some((view) => differs(view, mean, white));
    return isMoving ? { standing: reading.standing, sure: false, doubt: "unclear" } : reading;
  }

  /** Takes the frames as the new reference, if they surely show a full rack and nothing else. */
  renew(frames: readonly Picture[]): boolean {
    const { standing, sure } = this.read(frames);
    const [first, ...others] = frames.map((frame) => this.#viewport.cut(frame));
    const pins = this.#marked.pins.length;
    if (!first || !sure || standing?.length !== pins) return false;
    // The pins are placed by the marked rack, so that small errors do not add up from one rack to the next.
    const { reading, view, white, outlines, isClear } = examine(this.#marked, meanOf(first, others));
    if (reading.standing?.length !== pins || white < DIMMEST_REFERENCE || !isClear()) return false;
    this.#renewed = learnRack(view, outlines);
    return true;
  }

  /** The lights may have changed back since the last rack, so the marked one may settle what that leaves in doubt. */
  #examine(view: View): { reading: DeckReading; white: number } {
    const latest = examine(this.#renewed ?? this.#marked, view);
    if (latest.reading.sure || !this.#renewed) return latest;
    const marked = examine(this.#marked, view);
    const agrees =
      latest.reading.standing === null || String(latest.reading.standing) === String(marked.reading.standing);
    return agrees && latest.reading.doubt !== "blocked" ? marked : latest;
  }
}

/** Whether something has moved. Lights that flicker change the whole view at once, which does not count. */
function differs(view: View, mean: View, white: number): boolean {
  const flicker = meanBrightness(view) / meanBrightness(mean);
  let area = 0;
  for (let pixel = 0; pixel < mean.brightness.length; pixel++) {
    const difference = (view.brightness[pixel] ?? 0) - flicker * (mean.brightness[pixel] ?? 0);
    if (Math.abs(difference) > MOVEMENT.share * white) area++;
  }
  return area > MOVEMENT.area;
}
