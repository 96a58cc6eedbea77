import type { Bytes } from "../bytes.ts";
import type { Notice } from "../errors.ts";
import type { Line } from "../lines.ts";
import { isUnknownHeader, mainHeader, type OpenOptions, type Row, sampled, type Table, tidy } from "../table.ts";
import type { SheetRow } from "./rows.ts";
import { readWorksheets } from "./workbook.ts";

/** Wider than any layout, and narrow enough that one far cell near the top does not widen every row. */
const MAX_PADDED_WIDTH = 64;
const MOST_LINES_NAMED = 10;

/** Each sheet that has something in it, opened as far as its header. */
export async function fromWorkbook(bytes: Bytes, options: OpenOptions): Promise<Table[]> {
  const { isHeader, needsHeader, notice } = options;
  const tables: Table[] = [];
  for (const { name, hidden, rows: stored } of await readWorksheets(bytes)) {
    const [sample, rows] = await sampled(tidied(stored));
    if (sample.length === 0) continue;
    const header =
      mainHeader(
        sample.filter(({ cells }) => isHeader(cells)),
        options,
      ) ?? sample.find(({ cells }, index) => needsHeader && isUnknownHeader(cells, sample[index + 1]?.cells));
    const width = Math.min(MAX_PADDED_WIDTH, Math.max(...sample.map(({ cells }) => cells.length)));
    const sheet = { name, hidden };
    const below = rowsBelow(header, rows, name, notice);
    if (!header) {
      tables.push({ sheet, header: null, lines: asLines(below, width) });
    } else {
      const above = sample.slice(0, sample.indexOf(header));
      const first = sample.slice(above.length + 1);
      tables.push({ sheet, header: padded(header, width), above: above.map(asLine), first, rows: below });
    }
  }
  return tables.length > 0 ? tables : [{ header: null, lines: asLines([], 0) }];
}

async function* tidied(batches: AsyncIterable<SheetRow[]>): AsyncGenerator<SheetRow[]> {
  for await (const rows of batches) {
    const kept = rows.map((row) => ({ ...row, cells: row.cells.map(tidy) })).filter(({ cells }) => cells.some(Boolean));
    if (kept.length > 0) yield kept;
  }
}

async function* rowsBelow(
  header: Row | undefined,
  batches: AsyncIterable<SheetRow[]>,
  sheet: string,
  notice: Notice,
): AsyncGenerator<Row[]> {
  let noticed = false;
  const hiddenLines: number[] = [];
  for await (const batch of batches) {
    const rows = header ? batch.filter(({ line }) => line > header.line) : batch;
    const lacking = rows.find(({ lacksResult }) => lacksResult);
    if (lacking && !noticed) {
      noticed = true;
      notice(
        `Line ${lacking.line}: a formula was saved without its result, and such cells are read as empty. ` +
          "Open the workbook in a spreadsheet and save it again.",
      );
    }
    for (const { line, hidden } of rows) if (hidden && hiddenLines.length <= MOST_LINES_NAMED) hiddenLines.push(line);
    yield rows;
  }
  if (hiddenLines.length > 0) notice(hiddenInWords(hiddenLines, sheet));
}

/** A filter hides rows too, so to leave them out would lose scores. */
function hiddenInWords(lines: readonly number[], sheet: string): string {
  const listed = lines.slice(0, MOST_LINES_NAMED).join(", ") + (lines.length > MOST_LINES_NAMED ? " and more" : "");
  return `The sheet "${sheet}" has hidden rows, which count like the rest: ${listed}. Delete any that should not.`;
}

const asLine = ({ line, cells }: Row): Line => ({ line, text: cells.join("\t") });

async function* asLines(batches: AsyncIterable<Row[]> | Iterable<Row[]>, width: number): AsyncGenerator<Line[]> {
  for await (const rows of batches) yield rows.map((row) => asLine(padded(row, width)));
}

/** A sheet does not store the empty cells that end a row, such as those under a merged heading. */
function padded({ line, cells }: Row, width: number): Row {
  return { line, cells: cells.concat(Array(Math.max(0, width - cells.length)).fill("")) };
}
