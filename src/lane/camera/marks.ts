import { CameraError } from "./camera-error.ts";
import type { Picture, PinMark } from "./picture.ts";

/** A shorter pin has a neck of under two pixels. */
const SHORTEST_PIN = 16;

/** Perspective makes the head pin taller than the back row, but never by this much. */
const GREATEST_HEIGHT_RATIO = 3;

/** Throws for marks that cannot be those of a rack in this picture. */
export function checkMarks(marks: readonly PinMark[], { width, height }: Picture): void {
  if (marks.length !== 10 && marks.length !== 5) {
    throw new CameraError(`Mark ten pins, or five for five-pin. There are ${marks.length} marks.`);
  }
  const tallest = Math.max(...marks.map(({ top, bottom }) => bottom - top));
  for (const [index, { x, top, bottom }] of marks.entries()) {
    const pin = `Pin ${index + 1}`;
    if (!(x >= 0 && x < width && top >= 0 && bottom <= height)) {
      throw new CameraError(`${pin} is marked outside the picture, which is ${width} by ${height} pixels.`);
    }
    if (bottom <= top)
      throw new CameraError(`${pin} has its top below its bottom. Both are counted down from the picture's top edge.`);
    if (bottom - top < SHORTEST_PIN) {
      throw new CameraError(
        `${pin} is under ${SHORTEST_PIN} pixels tall. Move the camera closer, or use a larger picture.`,
      );
    }
    if ((bottom - top) * GREATEST_HEIGHT_RATIO < tallest) {
      throw new CameraError(
        `${pin} is marked far shorter than another. Mark each from its head to its foot, even where that is hidden.`,
      );
    }
    const twin = marks.findIndex((other) => other.x === x && other.top === top && other.bottom === bottom);
    if (twin < index) throw new CameraError(`${pin} has the same mark as pin ${twin + 1}.`);
  }
}
