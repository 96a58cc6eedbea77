import { isDeepStrictEqual } from "node:util";
import { placeOf } from "../columns/find.ts";
import { type ColumnChoice, headingsOf, type Mapping } from "../columns/mapping.ts";
import { UnclearColumns } from "../columns/unclear.ts";
import { FileError } from "../errors.ts";
import type { TableOptions } from "./kind.ts";

/** What the user has said of the columns under one header. */
export interface Layout {
  readonly headings: readonly string[];
  readonly choices: readonly ColumnChoice[];
}

/** Reads a table with the choices that were once made for the very same header. Today's choices overrule those. */
export async function readAsRemembered<Read>(
  layouts: readonly Layout[],
  options: TableOptions,
  read: (options: TableOptions) => Promise<Read>,
): Promise<{ read: Read; layout: Layout }> {
  const { choices: given = [], showMapping } = options;
  let headings: readonly string[] = [];
  async function readWith(choices: readonly ColumnChoice[]): Promise<{ read: Read; layout: Layout }> {
    headings = [];
    function noteMapping(mapping: Mapping): void {
      headings = headingsOf(mapping);
      showMapping?.(mapping);
    }
    return { read: await read({ ...options, choices, showMapping: noteMapping }), layout: { headings, choices } };
  }

  for (const layout of layouts) {
    try {
      const found = await readWith([...notOverruled(layout, given), ...given]);
      if (isDeepStrictEqual(headings, layout.headings)) return found;
    } catch (error) {
      const seen = error instanceof UnclearColumns ? headingsOf(error.mapping) : headings;
      if (!(error instanceof FileError) || isDeepStrictEqual(seen, layout.headings)) throw error;
    }
  }
  return readWith(given);
}

function notOverruled({ headings, choices }: Layout, given: readonly ColumnChoice[]): ColumnChoice[] {
  const isForOneColumn = (role: string): boolean => role !== "ignore" && role !== "score";
  const overrules = (later: ColumnChoice, { role, column }: ColumnChoice): boolean =>
    placeOf(later.column, headings) === placeOf(column, headings) || (later.role === role && isForOneColumn(role));
  return choices.filter((choice) => !given.some((later) => overrules(later, choice)));
}
