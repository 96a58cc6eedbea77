import { stringify } from "csv-stringify/sync";

/** Rows as CSV in which no cell can run as a formula: one that starts like a formula gets an apostrophe. */
export function toCsv(rows: (string | number | null)[][]): string {
  return stringify(rows, { escape_formulas: true, quoted_match: /[;\t\r]/ });
}
