import type { Role } from "../columns/find.ts";
import type { Guess, UnreadColumn } from "../columns/guesses.ts";
import type { ColumnChoice, Columns, Mapping } from "../columns/mapping.ts";
import type { DateOrder } from "../dates.ts";
import type { IsHeader, ReportReader, Row } from "../table.ts";

/** The user's word on how any file is read. */
export interface TableOptions {
  readonly choices?: readonly ColumnChoice[] | undefined;
  /** A workbook's sheet, by its name or its number. */
  readonly sheet?: string | undefined;
  readonly encoding?: string | undefined;
  readonly dates?: DateOrder | undefined;
  /** Hears what was understood, before the first row is read. */
  readonly showMapping?: ((mapping: Mapping) => void) | undefined;
}

/** All that sets one kind of table, such as a league's scores, apart from the others until its rows are read. */
export interface TableKind {
  readonly isHeader: IsHeader;
  rolesUnder(header: Row): readonly Role[];
  /** Of each list a table needs one role or family. The first is asked for. */
  readonly needs: readonly (readonly string[])[];
  /** The roles and families that hold scores. */
  readonly scores: readonly string[];
  /** Whether a file without a header is read too, as lines. */
  readonly readsLines?: boolean;
  /** Whether other headers follow the first, each with its own columns. The kind then reads those itself. */
  readonly hasSections?: boolean;
  /** The roles that people write only where they change, such as a league's week. */
  readonly writtenOnce?: readonly string[];
  /** Whether a row may take those from the rows above. */
  continues?(row: Row, columns: Columns): boolean;
  /** What it wants of a printed report, if not the bowlers' games. */
  readonly readReport?: ReportReader;
  /** What some columns that are not read seem to be, where that would change the result. */
  guesses?(unread: readonly UnreadColumn[], columns: Columns, rows: readonly Row[]): Guess[];
  /** What a sheet's name says of all its rows, by role. With this, a workbook may have a night on each sheet. */
  impliedBy?(sheet: string, sheetsRead: readonly string[], mapping: Mapping): Readonly<Record<string, string>>;
}
