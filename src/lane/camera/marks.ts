import { CameraError } from "./camera-error.ts";
import type { Picture, PinMark } from "./picture.ts";

/** A shorter pin has a neck of about one pixel. */
const SHORTEST_PIN = 12;

/** Perspective makes the head pin taller than the back row, but never by this much. */
const GREATEST_HEIGHT_RATIO = 3;

/** Each pin's row, from the front. Five-pin's are numbered from left to right. */
const ROWS_OF_TEN = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3];
const ROWS_OF_FIVE = [2, 1, 0, 1, 2];

export function rowOf(index: number, pins: number): number {
  return (pins === 5 ? ROWS_OF_FIVE : ROWS_OF_TEN)[index] ?? 0;
}

/** Throws for marks that cannot be those of a rack in this picture. */
export function checkMarks(marks: readonly PinMark[], { width, height }: Picture): void {
  if (marks.length !== 10 && marks.length !== 5) {
    throw new CameraError(`Mark ten pins, or five for five-pin. There are ${marks.length} marks.`);
  }
  const tallest = Math.max(...marks.map(({ top, bottom }) => bottom - top));
  for (const [index, { x, top, bottom }] of marks.entries()) {
    const pin = `Pin ${index + 1}`;
    if (!(x >= 0 && x < width && top >= 0 && (top + bottom) / 2 <= height)) {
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
  checkOrder(marks);
}

/** From wherever a camera looks, and even in a mirror, the pins of every row run the same way. */
function checkOrder(marks: readonly PinMark[]): void {
  const ways = new Set<number>();
  for (const [index, { x }] of marks.entries()) {
    const next = marks.find((_, other) => other > index && rowOf(other, marks.length) === rowOf(index, marks.length));
    if (next) ways.add(Math.sign(next.x - x));
  }
  if (ways.has(1) && ways.has(-1)) {
    const order =
      marks.length === 5 ? "from left to right" : "the head pin first, and then each row from left to right";
    throw new CameraError(`The marks are not in the order of the pins' numbers. Mark ${order}.`);
  }
}
