import type { PinMark } from "./picture.ts";

export type PinCount = 5 | 10;

/** For each pin, how far it stands towards the left corner and towards the right, from the head pin. */
const PLACES: Readonly<Record<PinCount, readonly (readonly [left: number, right: number])[]>> = {
  10: [0, 1, 2, 3].flatMap((row) => Array.from({ length: row + 1 }, (_, at) => [(row - at) / 3, at / 3] as const)),
  5: [
    [1, 0],
    [0.5, 0],
    [0, 0],
    [0, 0.5],
    [0, 1],
  ],
};

/** The indexes of the head pin, and of the corners on the bowler's left and right. */
export const CORNERS: Readonly<Record<PinCount, readonly number[]>> = { 10: [0, 6, 9], 5: [2, 0, 4] };

/** A whole rack from its three corners. A pin's height tells its distance, so this is exact under perspective. */
export function rackFrom(corners: readonly PinMark[], count: PinCount): PinMark[] {
  return PLACES[count].map(([left, right]) => {
    const shares = [1 - left - right, left, right];
    const sum = { x: 0, top: 0, bottom: 0, weight: 0 };
    for (const [index, { x, top, bottom }] of corners.entries()) {
      const weight = (shares[index] as number) / Math.max(1, bottom - top);
      sum.x += weight * x;
      sum.top += weight * top;
      sum.bottom += weight * bottom;
      sum.weight += weight;
    }
    return { x: sum.x / sum.weight, top: sum.top / sum.weight, bottom: sum.bottom / sum.weight };
  });
}

/** Moves one mark. A corner takes the pins between along, each with whatever it had been moved by. */
export function withMarkMoved(marks: readonly PinMark[], index: number, by: PinMark): PinMark[] {
  const count = marks.length as PinCount;
  const moved = marks.map((mark, at) => (at === index ? added(mark, by, 1) : mark));
  if (!CORNERS[count].includes(index)) return moved;
  const laidOut = (all: readonly PinMark[]): PinMark[] =>
    rackFrom(
      CORNERS[count].map((corner) => all[corner] as PinMark),
      count,
    );
  const [before, after] = [laidOut(marks), laidOut(moved)];
  return marks.map((mark, at) => added(added(mark, after[at] as PinMark, 1), before[at] as PinMark, -1));
}

function added(mark: PinMark, { x, top, bottom }: PinMark, sign: number): PinMark {
  return { x: mark.x + sign * x, top: mark.top + sign * top, bottom: mark.bottom + sign * bottom };
}
