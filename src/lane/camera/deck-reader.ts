import type { DeckReading } from "../../bowling/deck-reading.ts";
import { checkMarks } from "./marks.ts";
import type { Picture, PinMark } from "./picture.ts";

/** Reads which pins stand, by comparing frames with a picture of the full rack. */
export class DeckReader {
  #rack: Picture;
  readonly #marks: readonly PinMark[];

  constructor(rack: Picture, marks: readonly PinMark[]) {
    checkMarks(marks, rack);
    this.#rack = rack;
    this.#marks = marks;
  }

  read(frames: readonly Picture[]): DeckReading {
    const frame = frames[frames.length - 1];
    if (!frame?.data.some((level, at) => at % 4 < 3 && level > 60))
      return { standing: null, sure: false, doubt: "dark" };
    const shares = this.#marks.map((mark) => headOf(frame, mark) / headOf(this.#rack, mark));
    const standing = shares.flatMap((share, index) => (share > 0.8 ? [index + 1] : []));
    return shares.some((share) => share > 0.75 && share < 0.85)
      ? { standing, sure: false, doubt: "unclear" }
      : { standing, sure: true };
  }

  renew(frames: readonly Picture[]): boolean {
    const { standing, sure } = this.read(frames);
    if (!sure || standing?.length !== this.#marks.length) return false;
    this.#rack = frames[0] ?? this.#rack;
    return true;
  }
}

function headOf({ data, width }: Picture, { x, top, bottom }: PinMark): number {
  return data[4 * (Math.round(top + (bottom - top) * 0.06) * width + Math.round(x)) + 1] ?? 0;
}
