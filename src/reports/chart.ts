// A season as a picture: each game as a dot, and the average to date as a line.

const HEIGHT = 190;
const MARGIN = { left: 40, right: 12, top: 10, bottom: 22 };
const STEPS = [10, 20, 25, 50, 100, 200, 500, 1000, 2000];
const MOST_GRID_LINES = 5;
const PIXELS_PER_LABEL = 32;

export interface ChartWeek {
  readonly week: number;
  readonly games: readonly number[];
  readonly average: number;
}

export interface Chart {
  readonly weeks: readonly ChartWeek[];
  readonly caption: string;
}

/** An element of SVG. */
export interface Shape {
  readonly tag: "line" | "text" | "polyline" | "circle";
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly text?: number;
}

export interface Plot {
  readonly viewBox: string;
  /** For a reader who cannot see it. */
  readonly summary: string;
  readonly shapes: readonly Shape[];
}

/** There is none before the first game. */
export const chartOf = (weeks: readonly ChartWeek[], caption: string): Chart | undefined =>
  weeks.length > 0 ? { weeks, caption } : undefined;

export function plotOf({ weeks }: Chart, width: number): Plot {
  const grid = gridFor(weeks.flatMap(({ games, average }) => [...games, average]));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const first = Math.min(...weeks.map(({ week }) => week));
  const count = Math.max(...weeks.map(({ week }) => week)) - first + 1;

  const weekWidth = (width - MARGIN.left - MARGIN.right) / count;
  const x = (week: number): number => Math.round(MARGIN.left + (week - first + 0.5) * weekWidth);
  const y = (pins: number): number =>
    Math.round(MARGIN.top + ((high - pins) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom));

  const shapes: Shape[] = [];
  for (const pins of grid) {
    shapes.push({ tag: "line", attributes: { x1: MARGIN.left, x2: width - MARGIN.right, y1: y(pins), y2: y(pins) } });
    shapes.push({ tag: "text", attributes: { x: MARGIN.left - 6, y: y(pins) + 4, "text-anchor": "end" }, text: pins });
  }
  const every = Math.ceil(PIXELS_PER_LABEL / Math.max(1, weekWidth));
  for (let week = first; week < first + count; week += every)
    shapes.push({ tag: "text", attributes: { x: x(week), y: HEIGHT - 4, "text-anchor": "middle" }, text: week });
  const points = weeks.map(({ week, average }) => `${x(week)},${y(average)}`).join(" ");
  shapes.push({ tag: "polyline", attributes: { points } });
  for (const { week, games } of weeks)
    for (const pins of games) shapes.push({ tag: "circle", attributes: { cx: x(week), cy: y(pins), r: 2.5 } });

  const summary = `The average went from ${weeks[0]?.average} to ${weeks.at(-1)?.average}`;
  return { viewBox: `0 0 ${width} ${HEIGHT}`, summary, shapes };
}

/** Round figures that enclose the scores. */
function gridFor(scores: readonly number[]): number[] {
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const step = STEPS.find((size) => (most - least) / size < MOST_GRID_LINES - 1) ?? Math.max(...STEPS);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 2 }, (_, index) => (first + index) * step);
}
