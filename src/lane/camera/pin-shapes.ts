// Lengths are in inches.

export type PinKind = "tenpin" | "duckpin" | "candlepin" | "five-pin";

/** Something turned on a lathe, as a pin or a ball is. */
export interface Shape {
  readonly height: number;
  /** Its diameter at some heights, from the foot up. */
  readonly profile: readonly (readonly [height: number, diameter: number])[];
  readonly stripes: readonly (readonly [from: number, to: number])[];
}

export function turned(heights: number[], diameters: number[], stripes: Shape["stripes"] = []): Shape {
  return { height: Math.max(...heights), profile: heights.map((at, index) => [at, diameters[index] ?? 0]), stripes };
}

export const PINS: Record<PinKind, Shape> = {
  tenpin: turned(
    [0, 0.02, 0.75, 2.25, 3.375, 4.5, 5.875, 7.25, 8.375, 9.375, 10, 10.875, 11.75, 12.625, 13.5, 14.3, 14.8, 15],
    [0, 2.03, 2.83, 3.91, 4.51, 4.77, 4.56, 3.7, 2.47, 1.97, 1.8, 1.87, 2.09, 2.41, 2.55, 2.25, 1.35, 0],
    [
      [9.2, 9.7],
      [10.3, 10.8],
    ],
  ),
  duckpin: turned(
    [0, 0.02, 1, 2, 3, 4, 5, 6, 6.8, 7.8, 8.6, 9.2, 9.4],
    [0, 1.4, 2.9, 3.85, 4.12, 3.8, 2.8, 1.65, 1.3, 1.5, 1.75, 1.2, 0],
    [[6.1, 7.1]],
  ),
  candlepin: turned([0, 0.02, 4, 7.875, 11.75, 15.73, 15.75], [0, 1.75, 2.6, 2.94, 2.6, 1.75, 0], [[7.3, 8.4]]),
  "five-pin": turned(
    [0, 0.02, 1.5, 2.9, 3, 4.4, 4.5, 6, 7.5, 8.6, 10, 11.2, 12, 12.4],
    [0, 1.7, 3.3, 4.2, 5, 5, 4.2, 3.3, 2, 1.5, 1.8, 2.1, 1.5, 0],
    [[2.95, 4.45]],
  ),
};
