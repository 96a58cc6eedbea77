import { PINS } from "../../camera/pin-shapes.ts";
import type { FullScene } from "./scene.ts";
import { along, type Colour, type Vector } from "./shapes.ts";

const LANE_EDGE = 20.75;
const KICKBACK = 30;
const KICKBACK_FRONT = -30;
const PIT = 35;
const CURTAIN = 50;
const MASKING = -14;
const SWEEP = -11;
const TABLE = -6;
const BOARD_WIDTH = 1.064;

const MAPLE: Colour = [0.6, 0.43, 0.24];
const GUTTER: Colour = [0.05, 0.05, 0.055];
const MASKING_PAINT: Colour = [0.05, 0.08, 0.2];
const SWEEP_PAINT: Colour = [0.03, 0.03, 0.03];
const LETTERING: Colour = [0.7, 0.7, 0.65];
const STEEL: Colour = [0.06, 0.09, 0.08];

/** What a ray meets. */
export interface Surface {
  readonly depth: number;
  readonly colour: Colour;
  readonly shade: number;
  readonly polished?: boolean;
}

/** A number from 0 up to 1 that depends on these two whole numbers alone. */
export function scatter(first: number, second: number): number {
  let bits = Math.imul(first + 1, 0x9e3779b1) ^ Math.imul(second + 1, 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  bits = Math.imul(bits ^ (bits >>> 13), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Everything flat: the lane, the gutters, the kickbacks, the curtain, the masking, the sweep and the table. */
export class Room {
  readonly #scene: FullScene;
  readonly #shadows: readonly Vector[];
  readonly #opening: number;

  constructor(scene: FullScene, shadows: readonly Vector[]) {
    this.#scene = scene;
    this.#shadows = shadows;
    // The masking hangs just clear of the camera's view of the back row.
    const [, eyeHeight, eyeDepth] = scene.camera;
    const top = PINS[scene.kind].height + 4;
    this.#opening = Math.max(top, top + ((eyeHeight - top) * (PIT - MASKING)) / (PIT - eyeDepth));
  }

  meet(ray: Vector): Surface {
    let nearest = this.#curtain(ray);
    for (const surface of [this.#floor(ray), this.#kickback(ray), this.#hanging(ray)]) {
      if (surface && surface.depth < nearest.depth) nearest = surface;
    }
    return nearest;
  }

  #reach(ray: Vector, axis: 0 | 1 | 2, plane: number): { depth: number; point: Vector } {
    const depth = (plane - this.#scene.camera[axis]) / ray[axis];
    return { depth, point: along(this.#scene.camera, ray, depth) };
  }

  #curtain(ray: Vector): Surface {
    const { depth, point } = this.#reach(ray, 2, CURTAIN);
    return { depth, colour: this.#scene.curtainColour, shade: point[1] < 0 ? 0.3 : 1 + 0.25 * Math.sin(point[0]) };
  }

  #floor(ray: Vector): Surface | null {
    if (ray[1] >= 0) return null;
    const { depth, point } = this.#reach(ray, 1, 0);
    const [x, , z] = point;
    if (z > PIT) return null;
    if (Math.abs(x) > KICKBACK) return { depth, colour: this.#scene.wallColour, shade: 1.4 };
    if (Math.abs(x) > LANE_EDGE) return { depth, colour: GUTTER, shade: 1 + 0.5 * Math.sin(Math.abs(x) / 1.5) };
    let shade = 0.85 + 0.3 * scatter(Math.floor(x / BOARD_WIDTH), 0);
    for (const shadow of this.#shadows) {
      const squared = (x - shadow[0]) ** 2 + (z - shadow[2] - 2) ** 2 / 3;
      if (squared < 12) shade *= 0.5 + squared / 24;
    }
    return { depth, colour: z > TABLE ? this.#scene.deckColour : MAPLE, shade, polished: true };
  }

  #kickback(ray: Vector): Surface | null {
    const { depth, point } = this.#reach(ray, 0, Math.sign(ray[0]) * KICKBACK);
    const [, y, z] = point;
    if (!(depth > 0) || z < KICKBACK_FRONT || y > this.#opening) return null;
    const onPlate = y > 2 && y < 14 && z > -4 && z < 32;
    return { depth, colour: this.#scene.wallColour, shade: onPlate ? 1.9 : 1 };
  }

  #hanging(ray: Vector): Surface | null {
    const { sweep, table } = this.#scene;
    const masking = this.#reach(ray, 2, MASKING);
    if (masking.point[1] > this.#opening) {
      const panel = scatter(Math.floor(masking.point[0] / 9), Math.floor(masking.point[1] / 5));
      return { depth: masking.depth, colour: MASKING_PAINT, shade: 0.4 + 1.6 * panel };
    }
    if (sweep !== null) {
      const { depth, point } = this.#reach(ray, 2, SWEEP);
      const [x, y] = [point[0], point[1] - sweep];
      const lettered = Math.abs(x) < 11 && Math.abs(y - 3) < 1.2 && scatter(Math.floor(x), Math.floor(y)) > 0.4;
      if (y > 0 && y < 6 && Math.abs(x) < KICKBACK)
        return { depth, colour: lettered ? LETTERING : SWEEP_PAINT, shade: 1 };
    }
    if (table === null) return null;
    const { depth, point } = this.#reach(ray, 2, TABLE);
    if (point[1] < table || Math.abs(point[0]) > KICKBACK - 3) return null;
    return { depth, colour: STEEL, shade: 0.2 + 1.5 * scatter(Math.floor(point[0] / 7), Math.floor(point[1] / 2)) };
  }
}
