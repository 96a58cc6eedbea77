import { h, type JSX } from "preact";
import { type Chart as Charted, plotOf } from "../../reports/chart.ts";
import { useSize } from "../app/device/use-size.ts";

const WIDTH_ON_PAPER = 720;

/** It is drawn in vectors, so it is sharp on paper. */
export function Chart({ chart }: { readonly chart: Charted }): JSX.Element {
  const { ref, width } = useSize<HTMLElement>();
  return (
    <div class="card">
      <figure ref={ref} class="chart">
        <div class="on-screen">
          <Plot chart={chart} width={width} />
        </div>
        <div class="on-paper">
          <Plot chart={chart} width={WIDTH_ON_PAPER} />
        </div>
        <figcaption class="muted">{chart.caption}</figcaption>
      </figure>
    </div>
  );
}

function Plot({ chart, width }: { readonly chart: Charted; readonly width: number }): JSX.Element {
  const { viewBox, summary, shapes } = plotOf(chart, width);
  return (
    <svg viewBox={viewBox} role="img" aria-label={summary}>
      {shapes.map(({ tag, attributes, text }) => h(tag, attributes, text))}
    </svg>
  );
}
