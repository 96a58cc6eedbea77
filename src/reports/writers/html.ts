import { notesOf } from "../marks.ts";
import { type Cell, hasHeadings, isAnnotated, type Report, type Section, type Table, textOf } from "../table.ts";

/** It fits both Letter and A4, since it names no paper size and no fixed width. */
export const SHEET_STYLE = `
@page { margin: 12mm; }
* { box-sizing: border-box; }
body { max-width: 52rem; margin: auto; font: 9pt/1.25 "Helvetica Neue", Arial, sans-serif; font-variant-numeric: tabular-nums; color: #000; background: #fff; }
@media screen { body { padding: 1rem; font-size: 10.5pt; } }
h1 { margin: 0; font-size: 2em; overflow-wrap: anywhere; }
h2 { margin: 1.1em 0 0.3em; font-size: 1.2em; border-bottom: 1.5pt solid; break-after: avoid; }
p { margin: 0.2em 0; overflow-wrap: anywhere; }
.message { margin: 0.7em 0; padding-left: 0.7em; border-left: 2pt solid; white-space: pre-line; }
.key { margin-top: 0.8em; font-size: 0.85em; }
.tables { columns: 26em; column-gap: 2em; }
.tables.narrow { columns: 13em 3; }
.tables.single { columns: auto; }
table { width: 100%; margin-bottom: 0.7em; border-collapse: collapse; }
.tables:not(.single) table, tr { break-inside: avoid; }
caption { font-weight: bold; text-align: left; overflow-wrap: anywhere; }
th, td { padding: 0.12em 0.3em; text-align: right; white-space: nowrap; }
th { font-size: 0.85em; border-bottom: 0.5pt solid; }
td { border-bottom: 0.5pt solid #ccc; }
@media (min-width: 36rem) { .single th:not(.name) { width: 5em; } .single th:first-child { width: 3em; } }
@media screen and (max-width: 36rem) { body { padding: 0.5rem; font-size: 9pt; } }
.name { text-align: left; white-space: normal; }
td.name { overflow-wrap: anywhere; }
`;

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Where a report's link leads from this page, if it leads anywhere. */
export type AddressOf = (href: string) => string | undefined;

/** A page of its own, ready to print. It has no links, since whoever is handed it cannot reach the house's server. */
export function reportAsHtml(report: Report): string {
  const main = `${headHtml(report)}\n${tablesHtml(report, () => undefined)}`;
  return documentHtml(report, `<style>${SHEET_STYLE}</style>`, `<main>\n${main}\n</main>`);
}

export function documentHtml({ title, subtitle }: Report, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(`${title}: ${subtitle}`)}</title>
${head}
</head>
<body>
${body}
</body>
</html>
`;
}

export function headHtml({ title, subtitle, about = [], message }: Report): string {
  const lines = [subtitle, ...about].map((line) => `<p>${escaped(line)}</p>`);
  if (message) lines.push(`<p class="message" dir="auto">${escaped(message)}</p>`);
  return [`<h1>${escaped(title)}</h1>`, ...lines].join("\n");
}

export function tablesHtml(report: Report, addressOf: AddressOf): string {
  const sections = report.sections.map((section) => sectionHtml(section, addressOf));
  return [...sections, ...notesOf(report).map((note) => `<p class="key">${escaped(note)}</p>`)].join("\n");
}

function sectionHtml({ title, tables }: Section, addressOf: AddressOf): string {
  const body = tables.map((table) => tableHtml(table, addressOf)).join("\n");
  return `<h2>${escaped(title)}</h2>\n<div class="tables ${layoutOf(tables)}">\n${body}\n</div>`;
}

function layoutOf(tables: readonly Table[]): string {
  if (tables.length === 1) return "single";
  return tables.every(({ columns }) => columns.length <= 2) ? "narrow" : "";
}

function cellHtml(cell: Cell, addressOf: AddressOf): string {
  const href = isAnnotated(cell) && cell.href && addressOf(cell.href);
  return href ? `<a href="${escaped(href)}">${escaped(textOf(cell))}</a>` : escaped(textOf(cell));
}

function classAttribute(...names: (string | false | undefined)[]): string {
  const list = names.filter(Boolean).join(" ");
  return list && ` class="${list}"`;
}

function tableHtml(table: Table, addressOf: AddressOf): string {
  const { title, href, columns, rows } = table;
  function rowHtml(tag: "th" | "td", cells: readonly Cell[], isCut = false): string {
    let html = "";
    for (const [column, cell] of cells.entries()) {
      const attributes = classAttribute(
        columns[column]?.align === "left" && "name",
        columns[column]?.isDetail && "detail",
      );
      html += `<${tag}${attributes}>${cellHtml(cell, addressOf)}</${tag}>`;
    }
    return `<tr${classAttribute(isCut && "cut")}>${html}</tr>`;
  }
  const caption = title ? `<caption>${cellHtml({ text: title, href }, addressOf)}</caption>` : "";
  const head = hasHeadings(table)
    ? rowHtml(
        "th",
        columns.map(({ heading }) => heading),
      )
    : "";
  const body = rows.map((cells, row) => rowHtml("td", cells, row === table.lineAfter)).join("\n");
  return `<table>${caption}\n<thead>${head}</thead>\n<tbody>\n${body}\n</tbody>\n</table>`;
}
