import { parse } from "csv-parse/sync";
import type { Bytes } from "./bytes.ts";
import { FileError } from "./errors.ts";
import { type Line, MAX_LINE_BYTES, readLines } from "./lines.ts";
import { checkKindOfText } from "./other-kinds.ts";
import { type IsHeader, isWordy, type Row, SAMPLE_LINES, sampled, type Table, tidy, widest } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];

const isBlank = (text: string): boolean => /^(?:```\w*)?[\s,;"]*$/.test(text);

export async function fromText(bytes: Bytes, isHeader: IsHeader): Promise<Table> {
  const [sample, batches] = await sampled(filled(readLines(bytes)));
  checkKindOfText(sample);
  const header = widest(splitEveryWay(sample).filter(({ cells }) => isHeader(cells)));
  if (!header) return { header: null, lines: batches };
  return {
    header,
    above: sample.filter(({ line }) => line < header.line),
    rows: rowsAfter(header.line, batches, header.delimiter),
  };
}

function splitEveryWay(lines: readonly Line[]): Required<Row>[] {
  return lines.flatMap(({ line, text }) =>
    DELIMITERS.map((delimiter) => ({ line, delimiter, cells: splitCells(text, delimiter) ?? [] })),
  );
}

/** The first of some lines that is a row of words, above a row of the sample with as many cells and a number in it. */
export function unknownHeaderIn(lines: readonly Line[], sample: readonly Line[] = lines): Row | undefined {
  return splitEveryWay(lines).find(({ line, delimiter, cells }) => {
    const below = isWordy(cells) && sample.find((other) => other.line > line);
    const cellsBelow = below ? splitCells(below.text, delimiter) : null;
    return cellsBelow?.length === cells.length && cellsBelow.some((cell) => /^[\dXx-][^\p{L}]*$/u.test(cell));
  });
}

async function* filled(batches: AsyncIterable<Line[]>): AsyncGenerator<Line[]> {
  for await (const lines of batches) {
    const kept = lines.filter(({ line, text }) => !isBlank(text) && !(line === 1 && /^"?sep=./i.test(text)));
    if (kept.length > 0) yield kept;
  }
}

async function* rowsAfter(header: number, batches: AsyncIterable<Line[]>, delimiter: string): AsyncGenerator<Row[]> {
  /** The lines so far of a row whose quoted cell runs on. */
  let open: Line | undefined;
  let isRunaway = false;
  for await (const lines of batches) {
    const rows: Row[] = [];
    for (const next of lines) {
      if (next.line <= header) continue;
      const { line, text } = open ? { line: open.line, text: `${open.text}\n${next.text}` } : next;
      const cells = splitCells(text, delimiter);
      open = cells ? undefined : { line, text };
      if (cells?.some(Boolean)) rows.push({ line, cells });
      isRunaway = !cells && (text.length > MAX_LINE_BYTES || next.line - line > SAMPLE_LINES);
      if (isRunaway) break;
    }
    yield rows;
    if (isRunaway) break;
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
