import { plainAmount } from "../../competition/currency.ts";
import { type Cell, isAnnotated, type Table } from "../table.ts";

/** A download starts with this byte order mark, without which Excel misreads UTF-8. */
export const UTF8_MARK = "\ufeff";

const STARTS_A_FORMULA = /^[=+\-@\t\r＝＋－＠]/;
/** In many countries a spreadsheet splits at a semicolon, and what follows one could then start a formula. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

/** Text that starts like a formula gets an apostrophe. The minus sign of a number or an amount is no formula. */
function fieldOf(cell: Cell | null): string {
  if (cell === null) return "";
  if (typeof cell === "number") return String(cell);
  if (typeof cell === "string") {
    const text = STARTS_A_FORMULA.test(cell) ? `'${cell}` : cell;
    return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  if (isAnnotated(cell)) return fieldOf(cell.text);
  return "day" in cell ? fieldOf(cell.day) : plainAmount(cell.amount, cell.currency);
}

const lineOf = (cells: readonly (Cell | null)[]): string => `${cells.map(fieldOf).join(",")}\n`;

export const toCsv = (rows: readonly (readonly (Cell | null)[])[]): string => rows.map(lineOf).join("");

/** A line at a time, so that a long table is never held as text. */
export function* csvOfTable({ columns, rows }: Table): Generator<string> {
  yield lineOf(columns.map(({ heading }) => heading));
  for (const row of rows) yield lineOf(row);
}

/** Each has its title above it, and an empty line below. */
export function* csvOfTables(tables: Iterable<Table>): Generator<string> {
  for (const table of tables) {
    yield lineOf([table.title ?? null]);
    yield* csvOfTable(table);
    yield "\n";
  }
}
