import { parse } from "csv-parse/sync";
import { type Bytes, peek, peekBytes } from "./bytes.ts";
import { FileError, type Notice } from "./errors.ts";
import { type Line, MAX_LINE_BYTES, readLines } from "./lines.ts";

/** How far down a header, and the habits of a file, are looked for. */
export const SAMPLE_LINES = 50;
const DELIMITERS = [",", ";", "\t", "|"];

export interface Row {
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
  /** What parts the cells, in the header of a text. A workbook's has none. */
  readonly delimiter?: string;
}

/** Rows under a header, or else plain lines. Either way the empty ones are left out, and they come in batches. */
export type Table =
  | { readonly header: Row; readonly above: readonly Line[]; readonly rows: AsyncIterable<Row[]> }
  | { readonly header: null; readonly lines: AsyncIterable<Line[]> };

export type IsHeader = (cells: readonly string[]) => boolean;

/** Opens text, CSV or xlsx, as people save them. The kind of file is told by its bytes, not its name. */
export async function readTable(input: Bytes, isHeader: IsHeader, notice: Notice): Promise<Table> {
  const [start, bytes] = await peekBytes(input, 4);
  const signature = start.toString("hex");
  if (signature === "d0cf11e0") {
    throw new FileError(
      "unreadable-file",
      "This is an old .xls workbook, or one with a password. Save it as xlsx or CSV.",
    );
  }
  if (signature.startsWith("1f8b"))
    throw new FileError("unreadable-file", "This file is compressed with gzip. Unpack it first.");
  if (signature !== "504b0304") return fromText(bytes, isHeader);
  const { fromWorkbook } = await import("./xlsx/table.ts");
  return fromWorkbook(bytes, isHeader, notice);
}

const isBlank = (text: string): boolean => /^[\s,;"]*$/.test(text);

async function fromText(bytes: Bytes, isHeader: IsHeader): Promise<Table> {
  const [head, batches] = await peek(filled(readLines(bytes)), (seen) => seen.flat().length >= SAMPLE_LINES);
  const sample = head.flat().slice(0, SAMPLE_LINES);
  const headers = sample.flatMap(({ line, text }) =>
    DELIMITERS.map((delimiter) => ({ line, delimiter, cells: splitCells(text, delimiter) ?? [] })).filter(({ cells }) =>
      isHeader(cells),
    ),
  );
  const header = widest(headers);
  if (!header) return { header: null, lines: batches };
  return {
    header,
    above: sample.filter(({ line }) => line < header.line),
    rows: rowsAfter(header.line, batches, header.delimiter),
  };
}

/** A title such as "Games" can pass for a header, and the real one below it has more columns. */
export function widest<Header extends Row>(headers: readonly Header[]): Header | undefined {
  const width = ({ cells }: Row): number => cells.filter(Boolean).length;
  return headers.toSorted((a, b) => width(b) - width(a))[0];
}

async function* filled(batches: AsyncIterable<Line[]>): AsyncGenerator<Line[]> {
  for await (const lines of batches) {
    const kept = lines.filter(({ line, text }) => !isBlank(text) && !(line === 1 && /^"?sep=./i.test(text)));
    if (kept.length > 0) yield kept;
  }
}

async function* rowsAfter(header: number, batches: AsyncIterable<Line[]>, delimiter: string): AsyncGenerator<Row[]> {
  let open: Line | undefined;
  for await (const lines of batches) {
    const rows: Row[] = [];
    for (const next of lines) {
      if (next.line <= header) continue;
      const { line, text } = open ? { line: open.line, text: `${open.text}\n${next.text}` } : next;
      const cells = splitCells(text, delimiter);
      open = cells ? undefined : { line, text };
      if (cells?.some(Boolean)) rows.push({ line, cells });
      if (open && (text.length > MAX_LINE_BYTES || next.line - line > SAMPLE_LINES)) break;
    }
    yield rows;
    if (open && (open.text.length > MAX_LINE_BYTES || (lines.at(-1)?.line ?? 0) - open.line > SAMPLE_LINES)) break;
  }
  if (open) throw new FileError("bad-row", "a quotation mark opens here and is never closed", open.line);
}

/** A record's cells, or null if a quoted cell runs on to the next line. */
export function splitCells(text: string, delimiter: string): string[] | null {
  if (!text.includes('"')) return text.split(delimiter).map(tidy);
  try {
    const [cells = []] = parse(text.replace(/" +(?=[,;|\t]|$)/g, '"'), {
      delimiter,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
      relax_column_count: true,
    });
    return cells.map(tidy);
  } catch {
    return null;
  }
}

/** Takes off what people and programs wrap a cell in to keep it text: a leading apostrophe, or `="..."`. */
export function tidy(cell: string): string {
  const text = cell.trim();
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
