import { notesOf } from "../marks.ts";
import { hasHeadings, type Report, type Table, textOf } from "../table.ts";

/** How a terminal measures and colours text. */
export interface Terminal {
  widthOf(text: string): number;
  paint(style: "bold" | "dim" | ("bold" | "underline")[], text: string): string;
}

/** Replaces whatever could move the cursor or reorder a line, so that users' text stays text. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]/g, " ").replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export function reportAsText(report: Report, terminal: Terminal): string {
  const paint: Terminal["paint"] = (style, text) => terminal.paint(style, printable(text));
  const { title, subtitle, about = [], message } = report;
  const blocks = [[paint("bold", title), ...[subtitle, ...about].map(printable)].join("\n")];
  if (message) blocks.push(message.split(/\r?\n/).map(printable).join("\n"));
  for (const section of report.sections) {
    for (const [index, table] of section.tables.entries()) {
      const titles = index === 0 ? [paint(["bold", "underline"], section.title)] : [];
      if (table.title) titles.push(paint("bold", table.title));
      const [head = "", ...body] = linesOf(table, terminal);
      blocks.push([...titles, ...(hasHeadings(table) ? [paint("dim", head)] : []), ...body].join("\n"));
    }
  }
  return `${[...blocks, ...notesOf(report).map(printable)].join("\n\n")}\n`;
}

/** The headings and the rows, in columns that line up, wide characters included. */
function linesOf({ columns, rows }: Table, { widthOf }: Terminal): string[] {
  const lines = [columns.map(({ heading }) => heading), ...rows].map((cells) => cells.map(textOf).map(printable));
  const widths = columns.map((_, column) =>
    lines.reduce((widest, cells) => Math.max(widest, widthOf(cells[column] ?? "")), 0),
  );
  function padded(cell: string, column: number): string {
    const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return columns[column]?.align === "left" ? cell + padding : padding + cell;
  }
  return lines.map((cells) => cells.map(padded).join("  ").trimEnd());
}
