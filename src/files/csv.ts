import { stringify } from "csv-stringify/sync";

/** A `figure` is a number that we have written out ourselves, so its minus sign is no formula. */
export type Field = string | number | null | { readonly figure: string };

/** Rows as CSV in which no cell can run as a formula: one that starts like a formula gets an apostrophe. */
export function toCsv(rows: Field[][]): string {
  const cast = { object: ({ figure }: Record<string, unknown>) => ({ value: String(figure), escape_formulas: false }) };
  return stringify(rows, { escape_formulas: true, quoted_match: /[;\t\r]/, cast });
}
