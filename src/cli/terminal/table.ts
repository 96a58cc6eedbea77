import stringWidth from "string-width";
import { type Paint, printable } from "./text.ts";

export type Cell = string | number;

/** Columns that line up in a terminal, wide characters included. A column of figures is set to the right. */
export function drawTable(header: readonly string[], rows: readonly (readonly Cell[])[], paint: Paint): string {
  const lines = [header, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const columns = header.map((_, column) => ({
    width: lines.reduce((widest, cells) => Math.max(widest, stringWidth(cells[column] ?? "")), 0),
    figures: rows.every((row) => /^[-+\d.½%/ ]*$/.test(String(row[column] ?? ""))),
  }));
  const drawn = lines.map((cells) =>
    columns
      .map(({ width, figures }, column) => {
        const cell = cells[column] ?? "";
        const padding = " ".repeat(width - stringWidth(cell));
        return figures ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
  return [paint("dim", drawn[0] ?? ""), ...drawn.slice(1)].join("\n");
}
