import type { Bytes } from "../bytes.ts";
import type { Notice } from "../errors.ts";
import type { Line } from "../lines.ts";
import { type IsHeader, type Row, sampled, type Table, tidy, widest } from "../table.ts";
import type { SheetRow } from "./rows.ts";
import { readWorksheets, type Worksheet } from "./workbook.ts";

/** Wider than any layout, and narrow enough that one far cell near the top does not widen every row. */
const MAX_PADDED_WIDTH = 64;

/** A sheet that has something in it, opened as far as its header. */
interface OpenSheet {
  readonly sheet: Worksheet;
  readonly header: Row | undefined;
  readonly sample: readonly Row[];
  readonly rows: AsyncIterable<SheetRow[]>;
}

/** A hidden sheet is read only if the visible ones are empty. Among equals, the first with a header is. */
const rankOf = ({ sheet, header }: OpenSheet): number => (sheet.hidden ? 0 : 2) + (header ? 1 : 0);

/** The sheet of a workbook that is most likely meant. */
export async function fromWorkbook(bytes: Bytes, isHeader: IsHeader, notice: Notice): Promise<Table> {
  const filledSheets: Worksheet[] = [];
  let best: OpenSheet | undefined;
  for (const sheet of await readWorksheets(bytes)) {
    const [sample, rows] = await sampled(tidied(sheet.rows));
    if (sample.length === 0) continue;
    filledSheets.push(sheet);
    const opened = { sheet, header: widest(sample.filter(({ cells }) => isHeader(cells))), sample, rows };
    if (!best || rankOf(opened) > rankOf(best)) best = opened;
  }
  if (!best) return { header: null, lines: asLines([], 0) };

  const { sheet, header, sample, rows } = best;
  const others = filledSheets.filter((other) => other !== sheet).map(({ name }) => `"${name}"`);
  if (others.length > 0) notice(`Only the sheet "${sheet.name}" was read, not ${others.join(", ")}.`);
  const width = Math.min(MAX_PADDED_WIDTH, Math.max(...sample.map(({ cells }) => cells.length)));
  const below = rowsBelow(header, rows, notice);
  if (!header) return { header: null, lines: asLines(below, width) };
  return { header: padded(header, width), above: sample.slice(0, sample.indexOf(header)).map(asLine), rows: below };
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
  notice: Notice,
): AsyncGenerator<Row[]> {
  let noticed = false;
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
    yield rows;
  }
}

const asLine = ({ line, cells }: Row): Line => ({ line, text: cells.join("\t") });

async function* asLines(batches: AsyncIterable<Row[]> | Iterable<Row[]>, width: number): AsyncGenerator<Line[]> {
  for await (const rows of batches) yield rows.map((row) => asLine(padded(row, width)));
}

/** A sheet does not store the empty cells that end a row, such as those under a merged heading. */
function padded({ line, cells }: Row, width: number): Row {
  return { line, cells: cells.concat(Array(Math.max(0, width - cells.length)).fill("")) };
}
