import type { Bytes } from "../bytes.ts";
import { isChosenHeader } from "../columns/find.ts";
import { Columns } from "../columns/mapping.ts";
import { FileError, type Notice } from "../errors.ts";
import type { Line } from "../lines.ts";
import { openTables } from "../open-table.ts";
import { PassedOver } from "../summary-rows.ts";
import { type HeadedTable, type PlainTable, type Row, sampled } from "../table.ts";
import { checkColumns, mappingOf } from "./columns.ts";
import { filledDown } from "./filled-down.ts";
import type { TableKind, TableOptions } from "./kind.ts";
import { RepeatedHeaders } from "./repeated-headers.ts";
import { withNamesWhole, withScoresOnce } from "./rows.ts";
import { sheetsMeant } from "./sheets.ts";
import { withSidesAsRows } from "./side-by-side.ts";
import { headerWithWeeks } from "./two-row-header.ts";

// Every command and upload reads its file here: `openTables` finds the cells, `sheetsMeant` the sheets, and
// `mappingOf` what each column is. What the rows mean is for each kind's own reader.

/** The rows that are searched for what the columns hold, and for a date that shows the order of day and month. */
const ROWS_AHEAD = 5000;

const TOTALS = /(?:^|[\s,;|])[12]\d\d[\s,;|]+[12]?\d\d(?:$|[\s,;|])|[,;\t][12]\d\d[\s,;]*$/;

/** A table whose columns are known. */
export interface MappedTable {
  readonly header: Row;
  readonly above: readonly Line[];
  readonly columns: Columns;
  /** The first of the rows. */
  readonly ahead: readonly Row[];
  readonly rows: AsyncIterable<Row[]>;
  /** Its name, if several are read. */
  readonly sheet: string | undefined;
  readonly notice: Notice;
}

/** A file's table, or one for each of the sheets that belong together. */
export async function* readTables(
  bytes: Bytes,
  kind: TableKind,
  options: TableOptions,
  notice: Notice,
): AsyncGenerator<MappedTable | PlainTable> {
  const { choices, encoding, showMapping } = options;
  const isHeader = (cells: readonly string[]): boolean => kind.isHeader(cells) || isChosenHeader(cells, choices);
  const opened = await openTables(bytes, {
    isHeader,
    needsHeader: !kind.readsLines,
    hasSections: kind.hasSections ?? false,
    readReport: kind.readReport,
    encoding,
    notice,
  });
  const all = opened.map((table) =>
    table.header ? withSidesAsRows({ ...table, header: headerWithWeeks(table) }, kind) : table,
  );
  const tables = sheetsMeant(all, kind, options, notice);
  const namesRead = tables.flatMap(({ sheet }) => sheet?.name ?? []);
  const sheets = all.flatMap(({ sheet }) =>
    sheet ? { name: sheet.name, isRead: namesRead.includes(sheet.name) } : [],
  );

  async function mapped(table: HeadedTable): Promise<MappedTable> {
    const { header, above } = table;
    const sheet = tables.length > 1 ? table.sheet?.name : undefined;
    const ownNotice: Notice = (message) => notice(onSheet(sheet, message));
    const [given, batches] = await sampled(withNamesWhole(table), ROWS_AHEAD);
    const headers = new RepeatedHeaders(header, kind);
    const mapping = { ...mappingOf(header, headers.rowsBeforeAChange(given), kind, choices), sheets };
    const columns = new Columns(mapping, table.sheet && kind.impliedBy?.(table.sheet.name, namesRead, mapping));
    const underOneHeader = kind.hasSections ? batches : headers.aligned(batches, columns, ownNotice);
    const whole = filledDown(underOneHeader, given, columns, kind, ownNotice);
    const [ahead, rows] = await sampled(withScoresOnce(whole, columns, kind), ROWS_AHEAD);
    const [scored] = above.filter(({ text }) => TOTALS.test(text));
    if (scored) ownNotice(`Line ${scored.line} is above the header, and was taken as a title.`);
    if (ahead.length > 0) checkColumns(columns, ahead, kind, choices);
    if (table === tables[0]) showMapping?.(mapping);
    return { header, above, columns, ahead, rows, sheet, notice: ownNotice };
  }

  for (const table of tables) {
    if (table.header) {
      yield await mapped(table);
    } else {
      if (sheets.length > 1) showMapping?.({ line: 0, columns: [], roles: [], sheets });
      yield table;
    }
  }
}

const onSheet = (sheet: string | undefined, message: string): string =>
  sheet === undefined ? message : `Sheet "${sheet}": ${message}`;

/** Each sheet has its own line 5, so an error says which sheet is meant. */
export function placedOn<Thrown>({ sheet }: MappedTable, error: Thrown): Thrown {
  if (error instanceof FileError) error.message = onSheet(sheet, error.message);
  return error;
}

/** Hands over each row that is no sum of others. The first that is refused stops the reading. */
export async function eachRow(table: MappedTable, take: (row: Row) => void): Promise<void> {
  const passedOver = new PassedOver(table.notice);
  try {
    for await (const rows of table.rows) for (const row of rows) if (passedOver.keeps(row, table.columns)) take(row);
  } catch (error) {
    throw placedOn(table, error);
  }
  passedOver.finish();
}
