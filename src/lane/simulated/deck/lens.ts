import { PINS } from "../../camera/pin-shapes.ts";
import type { FullScene } from "./scene.ts";
import { along, cross, dot, unit, type Vector } from "./shapes.ts";

/** A pinhole camera. */
export class Lens {
  readonly eye: Vector;
  /** In pixels. */
  readonly focalLength: number;
  readonly #forward: Vector;
  readonly #right: Vector;
  readonly #down: Vector;
  readonly #middleX: number;
  readonly #middleY: number;

  constructor({ camera, kind, width, height, span, shift }: FullScene) {
    const sight = along([0, PINS[kind].height * 0.4, 15], camera, -1);
    this.eye = camera;
    this.focalLength = (width * Math.sqrt(dot(sight, sight))) / span;
    this.#forward = unit(sight);
    this.#right = unit(cross([0, 1, 0], this.#forward));
    this.#down = cross(this.#right, this.#forward);
    this.#middleX = width / 2 + shift[0];
    this.#middleY = height / 2 + shift[1];
  }

  /** A point's place in the picture, and its depth. */
  project(point: Vector): Vector {
    const sight = along(point, this.eye, -1);
    const depth = dot(sight, this.#forward);
    const scale = this.focalLength / depth;
    return [this.#middleX + dot(sight, this.#right) * scale, this.#middleY + dot(sight, this.#down) * scale, depth];
  }

  /** The way that a place in the picture looks, scaled to a depth of 1. */
  ray(x: number, y: number): Vector {
    const level = along(this.#forward, this.#right, (x - this.#middleX) / this.focalLength);
    return along(level, this.#down, (y - this.#middleY) / this.focalLength);
  }
}
