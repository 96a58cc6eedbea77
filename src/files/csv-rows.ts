import { type Options, parse } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import { FileError } from "./errors.ts";
import { type Line, MAX_LINE_BYTES } from "./lines.ts";
import { type Row, SAMPLE_LINES, tidy } from "./table.ts";

const dialectOf = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: "\n",
  relax_quotes: true,
  relax_column_count: true,
  ltrim: delimiter !== "\t",
  // A line's limit is in characters, of up to three bytes each.
  max_record_size: 3 * MAX_LINE_BYTES,
});

/** The parser would take a space after a closing quote for more of the cell. */
const closedUp = (text: string): string => text.replace(/" +(?=[,;|\t\n]|$)/g, '"');

/** The filled rows of some lines, in batches as they arrive. A quoted cell may run on over several lines. */
export async function* csvRows(batches: AsyncIterable<Line[]>, delimiter: string): AsyncGenerator<Row[]> {
  const records: string[][] = [];
  const parser = parse({ ...dialectOf(delimiter), on_record: (record: string[]) => void records.push(record) });
  // The callbacks of `write` and `end` hear of an error too.
  parser.on("error", () => {});
  /** The numbers of the lines that the parser has been given, and has made no record of yet. */
  let open: number[] = [];

  function* parsed(error: unknown): Generator<Row[]> {
    const rows: Row[] = [];
    let used = 0;
    for (const record of records.splice(0)) {
      const lineCount = record.reduce((count, cell) => count + breaksIn(cell), 1);
      if (lineCount > SAMPLE_LINES) throw neverClosed(open[used]);
      const cells = record.map(tidy);
      if (cells.some(Boolean)) rows.push({ line: open[used] as number, cells });
      used += lineCount;
    }
    open = open.slice(used);
    yield rows;
    if (error) throw neverClosed(open[0]);
  }

  for await (const lines of batches) {
    for (const { line } of lines) open.push(line);
    const text = closedUp(lines.map((line) => `${line.text}\n`).join(""));
    yield* parsed(await new Promise((resolve) => parser.write(text, resolve)));
  }
  yield* parsed(await new Promise((resolve) => parser.end(resolve)));
}

const breaksIn = (cell: string): number => (cell.includes("\n") ? cell.split("\n").length - 1 : 0);

export const neverClosed = (line?: number): FileError =>
  new FileError("bad-row", "a quotation mark opens here and is never closed", line);

/** The cells of one line, or null if a quoted cell runs on to the next. */
export function splitCells(text: string, delimiter: string): string[] | null {
  try {
    const [cells = []] = parseAll(closedUp(text), dialectOf(delimiter));
    return cells.map(tidy);
  } catch {
    return null;
  }
}
