import "uplot/dist/uPlot.min.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";
import type { BowlerSummary } from "../../protocol/schemas/records.ts";
import { dayBowled } from "../app/words.ts";

const HEIGHT = 260;

const toTenths = (figure: number): number => Math.round(10 * figure) / 10;

/** Each game, or each run of games, as a dot, and the average up to then as a line. */
export function Trend({ points: games }: { readonly points: BowlerSummary["trend"] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const averages = games.map(({ average }) => toTenths(average));
  const run = games[0]?.games ?? 1;

  useEffect(() => {
    const element = box.current as HTMLDivElement;
    // A canvas knows no CSS variables, so the style sheet hands over its colours through ordinary properties.
    const colour = (property: "color" | "borderTopColor" | "outlineColor") => (): string =>
      getComputedStyle(element)[property];
    const axis = {
      stroke: colour("color"),
      grid: { stroke: colour("borderTopColor"), width: 1 },
      ticks: { show: false },
    };
    const day = (index: number | null): string => {
      const game = games[index ?? -1];
      return game ? dayBowled(game.date) : "";
    };
    const chart = new UPlot(
      {
        width: element.clientWidth,
        height: HEIGHT,
        scales: { x: { time: false, range: [-0.5, games.length - 0.5] } },
        cursor: { drag: { x: false }, y: false },
        axes: [
          { ...axis, space: 110, values: (_chart, ticks) => ticks.map(day) },
          { ...axis, size: 40 },
        ],
        series: [
          { label: "Date", value: (_chart, index) => day(index) || "–" },
          {
            label: run > 1 ? `${run} games` : "Game",
            stroke: colour("color"),
            paths: () => null,
            points: { show: true, size: 6, fill: colour("color") },
          },
          { label: "Average", stroke: colour("outlineColor"), width: 3, points: { show: games.length === 1 } },
        ],
      },
      [[...games.keys()], games.map(({ score }) => toTenths(score)), averages],
      element,
    );
    const resizing = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, [games]);

  return (
    <div ref={box} class="trend" role="img" aria-label={`The average went from ${averages[0]} to ${averages.at(-1)}`} />
  );
}
