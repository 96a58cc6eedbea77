import type { Picture } from "../../camera/picture.ts";
import { scatter } from "./room.ts";
import type { FullScene } from "./scene.ts";
import type { Colour, Vector } from "./shapes.ts";

/** The light that reaches each pixel, and how far away the nearest thing there is. */
export class Film {
  readonly depth: Float32Array;
  readonly polished: Uint8Array;
  readonly #light: Float32Array;
  readonly #scene: FullScene;

  constructor(scene: FullScene) {
    const pixels = scene.width * scene.height;
    this.#scene = scene;
    this.#light = new Float32Array(3 * pixels);
    this.depth = new Float32Array(pixels);
    this.polished = new Uint8Array(pixels);
  }

  /** Shows a point of the scene at a pixel, under the deck's lamp. A mirror image only adds to what is there. */
  expose(pixel: number, point: Vector, colour: Colour, shade: number, mirrored = false): void {
    const { light, uneven, falloff } = this.#scene;
    const across = Math.max(0.05, 1 + (uneven * point[0]) / 20);
    const lit = shade * across * (1 - falloff) ** (Math.max(0, point[2]) / 31);
    for (const channel of [0, 1, 2] as const) {
      const before = mirrored ? (this.#light[3 * pixel + channel] ?? 0) : 0;
      this.#light[3 * pixel + channel] = before + colour[channel] * light[channel] * lit;
    }
  }

  develop(): Picture {
    const { width, height, blur, noise, seed } = this.#scene;
    const light = this.#light;
    for (let pass = 0; pass < blur; pass++) for (const stride of [3, 3 * width]) soften(light, stride);
    const data = new Uint8ClampedArray(4 * width * height).fill(255);
    for (let pixel = 0; pixel < width * height; pixel++) {
      for (let channel = 0; channel < 3; channel++) {
        const at = 3 * pixel + channel;
        const grain = (scatter(at, seed) - 0.5) * Math.sqrt(12) * noise;
        // A square root is near enough to a camera's gamma.
        data[4 * pixel + channel] = 255 * Math.sqrt(light[at] ?? 0) + grain;
      }
    }
    return { width, height, data };
  }
}

function soften(light: Float32Array, stride: number): void {
  const sharp = light.slice();
  for (let at = stride; at < light.length - stride; at++) {
    light[at] = ((sharp[at - stride] ?? 0) + 2 * (sharp[at] ?? 0) + (sharp[at + stride] ?? 0)) / 4;
  }
}
