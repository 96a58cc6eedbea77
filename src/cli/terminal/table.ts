import stringWidth from "string-width";
import { type Paint, printable } from "./text.ts";

/** Columns that line up in a terminal, wide characters included. The columns of `names` are set left, and figures right. */
export function drawTable(
  header: readonly string[],
  rows: readonly (readonly string[])[],
  names: readonly number[],
  paint: Paint,
): string {
  const lines = [header, ...rows].map((cells) => cells.map(printable));
  const widths = header.map((_, column) =>
    lines.reduce((widest, cells) => Math.max(widest, stringWidth(cells[column] ?? "")), 0),
  );
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return names.includes(column) ? cell + padding : padding + cell;
  };
  const [head = "", ...body] = lines.map((cells) => cells.map(padded).join("  ").trimEnd());
  return [paint("dim", head), ...body].join("\n");
}
