import type { Bytes } from "./bytes.ts";
import { csvRows, splitCells } from "./csv-rows.ts";
import { type Line, readLines } from "./lines.ts";
import { checkKindOfText } from "./other-kinds.ts";
import { checkIsNoBareReport, fromPrintedText, looksPrinted } from "./printed/open.ts";
import { isUnknownHeader, mainHeader, type OpenOptions, type Row, sampled, type Table } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];

const isBlank = (text: string): boolean => /^(?:```\w*)?[\s,;"]*$/.test(text);

export async function fromText(bytes: Bytes, options: OpenOptions): Promise<Table> {
  const [sample, batches] = await sampled(filled(readLines(bytes, options)));
  checkKindOfText(sample);
  const candidates = splitEveryWay(sample).filter(({ cells }) => options.isHeader(cells));
  const known = mainHeader(candidates, options);
  if ((known?.cells.length ?? 0) < 2 && looksPrinted(sample, options)) return fromPrintedText(batches, options);
  const header = known ?? (options.needsHeader ? unknownHeaderIn(sample) : undefined);
  if (!header) {
    checkIsNoBareReport(sample);
    return { header: null, lines: batches };
  }
  return {
    header,
    above: sample.filter(({ line }) => line < header.line),
    first: rowsUnder(header, sample),
    rows: csvRows(linesAfter(header.line, batches), header.delimiter),
  };
}

/** A row of a text, with what parts its cells. */
type SplitRow = Row & { readonly delimiter: string };

const split = ({ line, text }: Line, delimiter: string): SplitRow => ({
  line,
  delimiter,
  cells: splitCells(text, delimiter) ?? [],
});

const splitEveryWay = (lines: readonly Line[]): SplitRow[] =>
  lines.flatMap((line) => DELIMITERS.map((delimiter) => split(line, delimiter)));

export const rowsUnder = (header: SplitRow, sample: readonly Line[]): Row[] =>
  sample.filter(({ line }) => line > header.line).map((line) => split(line, header.delimiter));

/** The first of some lines that is a row of words, above a row of the sample with as many cells and a number in it. */
export function unknownHeaderIn(lines: readonly Line[], sample: readonly Line[] = lines): SplitRow | undefined {
  return splitEveryWay(lines).find(({ line, delimiter, cells }) => {
    const below = cells.length > 1 && sample.find((other) => other.line > line);
    const cellsBelow = below ? split(below, delimiter).cells : [];
    return cellsBelow.length === cells.length && isUnknownHeader(cells, cellsBelow);
  });
}

async function* filled(batches: AsyncIterable<Line[]>): AsyncGenerator<Line[]> {
  for await (const lines of batches) {
    const kept = lines.filter(({ line, text }) => !isBlank(text) && !(line === 1 && /^"?sep=./i.test(text)));
    if (kept.length > 0) yield kept;
  }
}

async function* linesAfter(header: number, batches: AsyncIterable<Line[]>): AsyncGenerator<Line[]> {
  for await (const lines of batches) yield lines.filter(({ line }) => line > header);
}
