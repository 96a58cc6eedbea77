import type { JSX } from "preact";
import { useSize } from "../app/device/use-size.ts";

const HEIGHT = 190;
const WIDTH_ON_PAPER = 720;
const MARGIN = { left: 40, right: 12, top: 10, bottom: 22 };
const STEPS = [10, 20, 25, 50, 100, 200, 500, 1000, 2000];
const MOST_GRID_LINES = 5;
const PIXELS_PER_LABEL = 32;

export interface ChartWeek {
  readonly week: number;
  readonly games: readonly number[];
  readonly average: number;
}

interface Props {
  readonly weeks: readonly ChartWeek[];
  readonly caption: string;
}

/** Each game as a dot, and the average to date as a line. It is drawn in vectors, so it is sharp on paper. */
export function Chart({ weeks, caption }: Props): JSX.Element {
  const { ref, width } = useSize<HTMLElement>();
  return (
    <figure ref={ref} class="chart">
      <div class="on-screen">
        <Plot weeks={weeks} width={width} />
      </div>
      <div class="on-paper">
        <Plot weeks={weeks} width={WIDTH_ON_PAPER} />
      </div>
      <figcaption class="muted">{caption}</figcaption>
    </figure>
  );
}

function Plot({ weeks, width }: Pick<Props, "weeks"> & { readonly width: number }): JSX.Element {
  const grid = gridFor(weeks.flatMap(({ games, average }) => [...games, average]));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const first = Math.min(...weeks.map(({ week }) => week));
  const count = Math.max(...weeks.map(({ week }) => week)) - first + 1;

  const weekWidth = (width - MARGIN.left - MARGIN.right) / count;
  const x = (week: number): number => MARGIN.left + (week - first + 0.5) * weekWidth;
  const y = (pins: number): number =>
    MARGIN.top + ((high - pins) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const every = Math.ceil(PIXELS_PER_LABEL / Math.max(1, weekWidth));
  const labelled = Array.from({ length: Math.ceil(count / every) }, (_, index) => first + index * every);
  const summary = `The average went from ${weeks[0]?.average} to ${weeks.at(-1)?.average}`;
  return (
    <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={summary}>
      {grid.map((pins) => (
        <g key={pins}>
          <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(pins)} y2={y(pins)} />
          <text x={MARGIN.left - 6} y={y(pins) + 4} text-anchor="end">
            {pins}
          </text>
        </g>
      ))}
      {labelled.map((week) => (
        <text key={week} x={x(week)} y={HEIGHT - 4} text-anchor="middle">
          {week}
        </text>
      ))}
      <polyline points={weeks.map(({ week, average }) => `${x(week)},${y(average)}`).join(" ")} />
      {weeks.flatMap(({ week, games }) =>
        games.map((pins, game) => <circle key={`${week} ${game}`} cx={x(week)} cy={y(pins)} r={2.5} />),
      )}
    </svg>
  );
}

/** Round figures that enclose the scores. */
function gridFor(scores: readonly number[]): number[] {
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const step = STEPS.find((size) => (most - least) / size < MOST_GRID_LINES - 1) ?? Math.max(...STEPS);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 2 }, (_, index) => (first + index) * step);
}
