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
p { margin: 0.2em 0; }
a { color: inherit; text-decoration-color: #bbb; }
@media print { a { text-decoration: none; } }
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

const escaped = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** A page of its own, ready to print. */
export function reportAsHtml(report: Report): string {
  const { title, subtitle, sections } = report;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(`${title}: ${subtitle}`)}</title>
<style>${SHEET_STYLE}</style>
</head>
<body>
<main>
<h1>${escaped(title)}</h1>
<p>${escaped(subtitle)}</p>
${sections.map(sectionHtml).join("\n")}
${notesOf(report)
  .map((note) => `<p class="key">${escaped(note)}</p>`)
  .join("\n")}
</main>
</body>
</html>
`;
}

function sectionHtml({ title, tables }: Section): string {
  const body = tables.map(tableHtml).join("\n");
  return `<h2>${escaped(title)}</h2>\n<div class="tables ${layoutOf(tables)}">\n${body}\n</div>`;
}

function layoutOf(tables: readonly Table[]): string {
  if (tables.length === 1) return "single";
  return tables.every(({ columns }) => columns.length <= 2) ? "narrow" : "";
}

function cellHtml(cell: Cell): string {
  const href = isAnnotated(cell) && cell.href;
  return href ? `<a href="${escaped(href)}">${escaped(textOf(cell))}</a>` : escaped(textOf(cell));
}

function tableHtml(table: Table): string {
  const { title, href, columns, rows } = table;
  function rowHtml(tag: "th" | "td", cells: readonly Cell[]): string {
    let html = "";
    for (const [column, cell] of cells.entries()) {
      const attributes = columns[column]?.align === "left" ? ' class="name"' : "";
      html += `<${tag}${attributes}>${cellHtml(cell)}</${tag}>`;
    }
    return `<tr>${html}</tr>`;
  }
  const caption = title ? `<caption>${cellHtml({ text: title, href })}</caption>` : "";
  const head = hasHeadings(table)
    ? rowHtml(
        "th",
        columns.map(({ heading }) => heading),
      )
    : "";
  const body = rows.map((cells) => rowHtml("td", cells)).join("\n");
  return `<table>${caption}\n<thead>${head}</thead>\n<tbody>\n${body}\n</tbody>\n</table>`;
}
