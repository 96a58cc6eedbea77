import type { Rate, Statistics } from "../../bowling/index.ts";
import { printable } from "../../reports/writers/text.ts";
import type { Paint } from "./text.ts";

const BARS = "▁▂▃▄▅▆▇█";
const CHART_WIDTH = 40;

export function drawStatistics(heading: string, figures: Statistics, totals: readonly number[], paint: Paint): string {
  const hasBalls = figures.strikes !== undefined;
  const rows: [string, string | number | undefined][] = [
    ["Games", figures.unfinished > 0 ? `${figures.games}, and ${figures.unfinished} unfinished` : figures.games],
    ["Average", figures.average?.toFixed(1)],
    ["High game", figures.highGame],
    ["High series", figures.highSeries],
    ["First ball", figures.firstBallAverage?.toFixed(2)],
    ["Strikes", share(figures.strikes)],
    ["Spares", share(figures.spares)],
    ["Single pins", share(figures.singlePins)],
    ["Splits left", share(figures.splits)],
    ["Splits made", share(figures.splitsConverted)],
    ["Open frames", share(figures.opens)],
    ["Clean games", hasBalls ? figures.cleanGames : undefined],
    ["Strikes in a row", hasBalls ? figures.longestStrikeRun : undefined],
    ["Trend", totals.length > 1 ? trend(totals, paint) : undefined],
  ];
  const lines = rows.flatMap(([label, value]) =>
    value === undefined ? [] : `  ${paint("dim", label.padEnd(17))} ${value}`,
  );
  return [paint("bold", printable(heading)), ...lines, ""].join("\n");
}

const share = (rate: Rate | undefined): string | undefined =>
  rate && `${Math.round(100 * rate.rate)}% (${rate.count} of ${rate.chances})`;

/** A bar a game, or for a long record a bar for the average of each stretch of games. */
function trend(totals: readonly number[], paint: Paint): string {
  const width = Math.min(totals.length, CHART_WIDTH);
  const edge = (bar: number): number => Math.floor((bar * totals.length) / width);
  const heights = Array.from({ length: width }, (_, bar) => totals.slice(edge(bar), edge(bar + 1))).map(
    (stretch) => stretch.reduce((sum, total) => sum + total) / stretch.length,
  );
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const bars = heights.map(
    (height) => BARS[high === low ? 3 : Math.round(((height - low) / (high - low)) * (BARS.length - 1))],
  );
  return `${paint("cyan", bars.join(""))} ${Math.round(low)} to ${Math.round(high)}`;
}
