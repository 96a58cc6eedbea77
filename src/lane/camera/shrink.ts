import type { Picture } from "./picture.ts";

/** Each new pixel is the mean of those that it covers. */
export function shrunk(picture: Picture, width: number): Picture {
  const height = Math.max(1, Math.round((picture.height * width) / picture.width));
  const sums = new Uint32Array(4 * width * height);
  const counts = new Uint32Array(width * height);
  for (let y = 0, from = 0; y < picture.height; y++) {
    const row = Math.floor((y * height) / picture.height) * width;
    for (let x = 0; x < picture.width; x++) {
      const pixel = row + Math.floor((x * width) / picture.width);
      counts[pixel] = (counts[pixel] ?? 0) + 1;
      for (let to = 4 * pixel; to < 4 * pixel + 4; to++) sums[to] = (sums[to] ?? 0) + (picture.data[from++] ?? 0);
    }
  }
  const data = new Uint8ClampedArray(sums.length);
  for (let at = 0; at < data.length; at++) data[at] = (sums[at] ?? 0) / (counts[at >> 2] ?? 1);
  return { width, height, data };
}
