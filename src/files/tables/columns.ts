import { findColumns, placeOf, sampleOf } from "../columns/find.ts";
import type { UnreadColumn } from "../columns/guesses.ts";
import { type ColumnChoice, type Columns, headingsOf, type Mapping } from "../columns/mapping.ts";
import { UnclearColumns } from "../columns/unclear.ts";
import type { Row } from "../table.ts";
import type { TableKind } from "./kind.ts";

/** Among sections, a choice is for the headers that have its column. */
export function mappingOf(
  header: Row,
  rows: readonly Row[],
  kind: TableKind,
  choices: readonly ColumnChoice[] = [],
): Mapping {
  const own = kind.hasSections ? choices.filter(({ column }) => placeOf(column, header.cells) >= 0) : choices;
  return findColumns(header, rows, kind.rolesUnder(header), own);
}

export const rolesLacking = (columns: Columns, { needs }: TableKind): string[] =>
  needs.filter((roles) => !roles.some((role) => columns.has(role))).flatMap((roles) => roles[0] ?? []);

/** Stops and asks where a column is lacking, or one that is not read would change the result. */
export function checkColumns(
  columns: Columns,
  rows: readonly Row[],
  kind: TableKind,
  choices: readonly ColumnChoice[] = [],
): void {
  const guesses = kind.guesses?.(unreadColumns(columns.mapping, rows, choices), columns, rows) ?? [];
  const lacking = rolesLacking(columns, kind);
  if (lacking.length + guesses.length === 0) return;
  const unguessed = rolesLacking(columns.with(guesses), kind);
  throw new UnclearColumns(columns.mapping, { lacking, unguessed, guesses, choices });
}

/** A column on which the user has given their word is not asked about. */
function unreadColumns(mapping: Mapping, rows: readonly Row[], choices: readonly ColumnChoice[]): UnreadColumn[] {
  const headings = headingsOf(mapping);
  const chosen = choices.map(({ column }) => placeOf(column, headings));
  return mapping.columns.flatMap(({ heading, role }, place) => {
    // A column headed "Week" may hold each week's date.
    const isOpen = (role === null || role === "week") && !chosen.includes(place);
    return isOpen ? { place, heading, role, cells: sampleOf(rows, place) } : [];
  });
}
