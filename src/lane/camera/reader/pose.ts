import { blankView, type Shift, type Size, type View } from "./view.ts";

/** How a camera has moved: a shift in pixels, and a zoom and a turn about the view's middle, as shares of the way from it. */
export interface Pose extends Shift {
  readonly zoom: number;
  readonly turn: number;
}

export const STILL: Pose = { x: 0, y: 0, zoom: 0, turn: 0 };

/** The pose as a map: what was at (x, y) is now at (left + scale x - turn y, top + turn x + scale y). */
export function mapOf(
  { x, y, zoom, turn }: Pose,
  { width, height }: Size,
): { left: number; top: number; scale: number; turn: number } {
  return {
    left: x - (zoom * width - turn * height) / 2,
    top: y - (turn * width + zoom * height) / 2,
    scale: 1 + zoom,
    turn,
  };
}

/** The view as it would be if the camera had not moved. */
export function movedBack(view: View, pose: Pose): View {
  if (pose.x === 0 && pose.y === 0 && pose.zoom === 0 && pose.turn === 0) return view;
  const { width, height, colours, brightness, inside } = view;
  const { left, top, scale, turn } = mapOf(pose, view);
  const back = blankView(view);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const column = left + scale * x - turn * y;
      const row = top + turn * x + scale * y;
      if (column < 0 || column >= width - 1 || row < 0 || row >= height - 1) continue;
      const from = Math.floor(row) * width + Math.floor(column);
      const across = column - Math.floor(column);
      const down = row - Math.floor(row);
      back.inside[pixel] = inside[from] ?? 0;
      back.brightness[pixel] = between(brightness, from, 1, width, across, down);
      for (let channel = 0; channel < 3; channel++)
        back.colours[3 * pixel + channel] = between(colours, 3 * from + channel, 3, 3 * width, across, down);
    }
  }
  return back;
}

/** The level that is some way across and down from one place towards its neighbours. */
function between(levels: Float32Array, at: number, right: number, below: number, across: number, down: number): number {
  const upper = (levels[at] ?? 0) * (1 - across) + (levels[at + right] ?? 0) * across;
  if (down === 0) return upper;
  const lower = (levels[at + below] ?? 0) * (1 - across) + (levels[at + below + right] ?? 0) * across;
  return upper * (1 - down) + lower * down;
}
