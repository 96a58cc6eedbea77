import { type Chart, plotOf } from "../chart.ts";
import type { Report } from "../table.ts";
import { type AddressOf, documentHtml, escaped, headHtml, SHEET_STYLE, tablesHtml } from "./html.ts";

// A report as one page of a published site. It has no script, and fetches nothing but the style beside it.

export const STYLE_FILE = "pinfall.css";

export const SITE_STYLE = `${SHEET_STYLE}
a { color: inherit; text-decoration-color: #999; }
nav { display: flex; flex-wrap: wrap; gap: 0.4rem; margin: 0.6rem 0; }
nav a { min-width: 2.5rem; padding: 0.55rem 0.7rem; border: 1px solid #999; border-radius: 0.4rem; text-align: center; text-decoration: none; overflow-wrap: anywhere; }
nav a[aria-current] { color: #fff; background: #222; }
summary { padding: 0.5rem 0; cursor: pointer; }
header, footer { color: #444; overflow-wrap: anywhere; }
footer { margin-top: 1.5rem; }
.cut td { border-bottom: 1.5pt solid; }
figure { margin: 1rem 0; }
svg { width: 100%; font-size: 12px; fill: #444; }
svg line { stroke: #ddd; }
svg polyline { fill: none; stroke: #b3261e; stroke-width: 2.5; }
.on-phones { display: none; }
@media screen { body { font-size: 15px; } th, td { padding-top: 0.35em; padding-bottom: 0.35em; } .single { overflow-x: auto; } }
@media screen and (max-width: 36rem) {
  body { font-size: 14px; }
  .tables, .tables.narrow { columns: auto; overflow-x: auto; }
  td.name { min-width: 6em; }
  .detail, .on-wide-screens { display: none; }
  .on-phones { display: block; }
}
@media print { header, nav, details { display: none; } a { text-decoration: none; } }
`;

const CHART_WIDTHS = { "on-phones": 360, "on-wide-screens": 800 };

/** `href` is the address that a report would give. */
export interface Link {
  readonly text: string;
  readonly href: string;
}

/** What surrounds a report on its page. */
export interface Frame {
  readonly siteName: string;
  readonly menu: readonly Link[];
  /** The same report for other weeks. */
  readonly weeks: readonly Link[];
  readonly footer: string;
  /** The page's own file. */
  readonly file: string;
  readonly addressOf: AddressOf;
}

export function pageHtml(report: Report, frame: Frame): string {
  const { siteName, menu, weeks, footer, addressOf } = frame;
  const weekChoice = `<details><summary>Other weeks</summary>${navHtml("Weeks", weeks, frame)}</details>`;
  const body = [
    `<header>${siteName === report.title ? "" : escaped(siteName)}${navHtml("Pages", menu, frame)}</header>`,
    "<main>",
    headHtml(report),
    weeks.length > 1 && weekChoice,
    report.chart && chartHtml(report.chart),
    report.sections.length > 0 ? tablesHtml(report, addressOf) : "<p>There is nothing to show yet.</p>",
    "</main>",
    `<footer>${escaped(footer)}</footer>`,
  ];
  return documentHtml(report, `<link rel="stylesheet" href="${STYLE_FILE}">`, body.filter(Boolean).join("\n"));
}

function navHtml(label: string, links: readonly Link[], { file, addressOf }: Frame): string {
  const anchors = links.map(({ text, href }) => {
    const address = addressOf(href);
    const current = address === file ? ' aria-current="page"' : "";
    return address ? `<a href="${escaped(address)}"${current}>${escaped(text)}</a>` : "";
  });
  return `<nav aria-label="${label}">${anchors.join("\n")}</nav>`;
}

/** With no script to measure the screen, it is drawn at two widths, so that its figures stay readable. */
function chartHtml(chart: Chart): string {
  const drawings = Object.entries(CHART_WIDTHS).map(([where, width]) => {
    const { viewBox, summary, shapes } = plotOf(chart, width);
    const elements = shapes.map(({ tag, attributes, text = "" }) => {
      const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
      return `<${tag}${written.join("")}>${text}</${tag}>`;
    });
    return `<svg class="${where}" viewBox="${viewBox}" role="img" aria-label="${summary}">${elements.join("")}</svg>`;
  });
  return `<figure>${drawings.join("\n")}<figcaption>${escaped(chart.caption)}</figcaption></figure>`;
}
