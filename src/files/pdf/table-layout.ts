import { sum } from "../../competition/numbers.ts";
import { hasHeadings, type Table, textOf } from "../../reports/table.ts";
import type { Style, Typesetter } from "./typesetter.ts";

// All lengths are in points.

export const LINE_HEIGHT = 1.3;
export const CELL_PADDING = 2.5;

const TEXT_SIZE = 8.5;
const FORM_TEXT_SIZE = 10;
const FORM_ROW_HEIGHT = 20;
const NARROWEST_FIGURES = 22;
const NARROWEST_WORDS = 80;
/** The most that a column of figures grows by, where there is room. */
const ROOM_FOR_FIGURES = 32;

export interface LaidRow {
  /** The lines of each cell. */
  readonly cells: readonly (readonly string[])[];
  readonly style: Style;
  readonly height: number;
}

export interface LaidTable {
  readonly table: Table;
  readonly widths: readonly number[];
  readonly caption: LaidRow | undefined;
  readonly head: LaidRow | undefined;
  readonly rows: readonly LaidRow[];
  readonly height: number;
}

const sizeOf = ({ signedBy }: Table): number => (signedBy ? FORM_TEXT_SIZE : TEXT_SIZE);

/** What each column needs so that nothing wraps. */
function naturalWidths(type: Typesetter, table: Table): number[] {
  const size = sizeOf(table);
  return table.columns.map(({ heading }, column) => {
    let widest = type.widthOf(heading, { size, weight: 700 });
    for (const row of table.rows)
      widest = Math.max(widest, type.widthOf(textOf(row[column] ?? ""), { size, weight: 400 }));
    return Math.max(NARROWEST_FIGURES, widest + 2 * CELL_PADDING);
  });
}

/** Words may wrap, but figures never do. */
const leastWidths = ({ columns }: Table, natural: readonly number[]): number[] =>
  natural.map((width, column) => (columns[column]?.align === "left" ? Math.min(width, NARROWEST_WORDS) : width));

export const leastWidthOf = (type: Typesetter, table: Table): number =>
  sum(leastWidths(table, naturalWidths(type, table)));

/** Widths that fill the room, and what the type must be scaled by to fit them. */
function fit(table: Table, natural: readonly number[], room: number): { widths: number[]; scale: number } {
  const least = leastWidths(table, natural);
  if (sum(least) >= room) {
    const scale = room / sum(least);
    return { widths: least.map((width) => width * scale), scale };
  }
  if (sum(natural) > room) {
    const share = (room - sum(least)) / (sum(natural) - sum(least));
    return { widths: least.map((width, column) => width + share * ((natural[column] as number) - width)), scale: 1 };
  }
  const isWords = table.columns.map(({ align }) => align === "left");
  const wordColumns = isWords.filter(Boolean).length;
  const spare = room - sum(natural);
  const most = wordColumns === 0 ? spare : Math.min(ROOM_FOR_FIGURES, room / 20);
  const forFigures = Math.min(most, spare / natural.length);
  const forWords = (spare - forFigures * (natural.length - wordColumns)) / wordColumns;
  return { widths: natural.map((width, column) => width + (isWords[column] ? forWords : forFigures)), scale: 1 };
}

export function layOut(type: Typesetter, table: Table, room: number): LaidTable {
  const { widths, scale } = fit(table, naturalWidths(type, table), room);
  const size = sizeOf(table) * scale;
  function rowOf(texts: readonly string[], style: Style, within = widths): LaidRow {
    const cells = within.map((width, column) =>
      type.wrap(texts[column] ?? "", width - 2 * CELL_PADDING * scale, style),
    );
    const lineCount = Math.max(1, ...cells.map((lines) => lines.length));
    const height = lineCount * style.size * LINE_HEIGHT + 1.5;
    return { cells, style, height: table.signedBy ? Math.max(FORM_ROW_HEIGHT, height) : height };
  }
  const caption = table.title ? rowOf([table.title], { size: sizeOf(table) + 0.5, weight: 700 }, [room]) : undefined;
  const headings = table.columns.map(({ heading }) => heading);
  const head = hasHeadings(table) ? rowOf(headings, { size: size * 0.9, weight: 700 }) : undefined;
  const rows = table.rows.map((cells) => rowOf(cells.map(textOf), { size, weight: 400 }));
  const height = sum([caption, head, ...rows].flatMap((row) => row?.height ?? []));
  return { table, widths, caption, head, rows, height };
}
