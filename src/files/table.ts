import { peek } from "./bytes.ts";
import type { TextOptions } from "./encodings.ts";
import type { Notice } from "./errors.ts";
import type { Line } from "./lines.ts";
import type { PrintedTable } from "./printed/printed-table.ts";

/** How far down a header, and the habits of a file, are looked for. */
export const SAMPLE_LINES = 50;

export interface Row {
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
  /** What parts the cells, in the header of a text. A workbook's has none. */
  readonly delimiter?: string;
  /** The places of the cells that are merged with one above, and repeat it. */
  readonly merged?: readonly number[];
}

interface OnSheet {
  /** Only a workbook has sheets. */
  readonly sheet?: { readonly name: string; readonly hidden: boolean };
}

export interface HeadedTable extends OnSheet {
  readonly header: Row;
  readonly above: readonly Line[];
  /** The first few of the rows, by which sheets are compared. */
  readonly first: readonly Row[];
  readonly rows: AsyncIterable<Row[]>;
}

export interface PlainTable extends OnSheet {
  readonly header: null;
  readonly lines: AsyncIterable<Line[]>;
}

/** Rows under a header, or else plain lines. Either way the empty ones are left out, and they come in batches. */
export type Table = HeadedTable | PlainTable;

export interface OpenOptions extends TextOptions {
  readonly isHeader: IsHeader;
  /** Whether other headers may follow the first, and so the widest is not looked for. */
  readonly hasSections: boolean;
  /** Where no row is known for a header, one of unknown words will do. */
  readonly needsHeader: boolean;
  readonly readReport?: ReportReader | undefined;
  readonly notice: Notice;
}

/** Makes one table, header first, of those in a report that a kind of file wants. */
export type ReportReader = (tables: readonly PrintedTable[], notice: Notice) => Row[];

export type IsHeader = (cells: readonly string[]) => boolean;

/** The first items of some batches, and all the batches, unread. */
export async function sampled<Item>(
  batches: AsyncIterable<Item[]>,
  count: number = SAMPLE_LINES,
): Promise<[sample: Item[], all: AsyncIterable<Item[]>]> {
  const [head, all] = await peek(batches, (seen) => seen.reduce((sum, { length }) => sum + length, 0) >= count);
  return [head.flat().slice(0, count), all];
}

/** Whether some cells could be a header in any language: two or more, each with a letter that is no mark of a game. */
export function isWordy(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => /[\p{L}\d]/u.test(cell));
  return filled.length > 1 && filled.every((cell) => /[^\P{L}x]/iu.test(cell));
}

/** Whether some cells are words in any language, above a row with a number in it. */
export const isUnknownHeader = (cells: readonly string[], below: readonly string[] = []): boolean =>
  isWordy(cells) && below.some((cell) => /^[\dXx-][^\p{L}]*$/u.test(cell));

/**
 * A title such as "Games" can pass for a header, and the real one below it has more columns. But a header that is
 * much like a wider one further down has rows of its own.
 */
export function mainHeader<Header extends Row>(
  found: readonly Header[],
  { hasSections }: OpenOptions,
): Header | undefined {
  const headers = hasSections ? found.filter(({ line }) => line === found[0]?.line) : found;
  const keysOf = ({ cells }: Row): string[] => cells.filter(Boolean).map(headerKey);
  const [widest] = headers.toSorted((a, b) => keysOf(b).length - keysOf(a).length);
  if (!widest) return undefined;
  const keys = new Set(keysOf(widest));
  function hasOwnRows(header: Row, line: number): boolean {
    const shared = keysOf(header).filter((key) => keys.has(key)).length;
    return header.line < line - 1 && shared > 1 && shared >= keys.size / 2;
  }
  return headers.find((header) => hasOwnRows(header, widest.line)) ?? widest;
}

/** Takes off what people and programs wrap a cell in to keep it text: a leading apostrophe, or `="..."`. */
export function tidy(cell: string): string {
  const trimmed = cell.trim();
  // A Japanese keyboard types numbers in full width.
  const text = /^[０-９]/.test(trimmed) ? trimmed.normalize("NFKC") : trimmed;
  return /^['=]/.test(text) ? text.replace(/^'(?=[-+=@]|\d+$|\d[-/])|^="(.*)"$/s, "$1") : text;
}

/** A header's words without their case, accents, spaces and punctuation: `Game #1` is `game1`. */
export function headerKey(cell: string): string {
  return cell
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=\S)\s?\([^()]*\)$/, "")
    .replace(/(\d)\.0$/, "$1")
    .replace(/(?<=\d)[^\p{L}\d]+(?=\d)/gu, "b")
    .replace(/[^\p{L}\d]/gu, "");
}
