// Lengths are in inches. The head pin stands at the origin; x runs to the bowler's right, y up, and z towards the pit.

import { type PinKind, type Shape, turned } from "../../camera/pin-shapes.ts";

export type Vector = readonly [x: number, y: number, z: number];
export type Colour = readonly [red: number, green: number, blue: number];

export function ballShape(diameter: number): Shape {
  const angles = Array.from({ length: 17 }, (_, step) => (step * Math.PI) / 16);
  return turned(
    angles.map((angle) => (diameter * (1 - Math.cos(angle))) / 2),
    angles.map((angle) => diameter * Math.sin(angle)),
  );
}

export const LEG = turned([0, 0.02, 3, 18, 34, 60], [0, 5, 4.5, 6, 8.5, 12]);

const ROW = 12 * Math.sin(Math.PI / 3);

/** Where the pins are set, in the order of their numbers. */
export function spotsOf(kind: PinKind): Vector[] {
  if (kind === "five-pin") return [-2, -1, 0, 1, 2].map((place) => [9 * place, 0, 1.5 * ROW * Math.abs(place)]);
  const spots: Vector[] = [];
  for (let row = 0; row < 4; row++) {
    for (let place = 0; place <= row; place++) spots.push([12 * place - 6 * row, 0, ROW * row]);
  }
  return spots;
}

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The point that is `distance` from `start` in a direction. */
export const along = (start: Vector, direction: Vector, distance: number): Vector => [
  start[0] + direction[0] * distance,
  start[1] + direction[1] * distance,
  start[2] + direction[2] * distance,
];

export const unit = (vector: Vector): Vector => along([0, 0, 0], vector, 1 / Math.sqrt(dot(vector, vector)));
