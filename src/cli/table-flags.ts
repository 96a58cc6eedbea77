import { describeMapping } from "../files/columns/describe.ts";
import type { ColumnChoice } from "../files/columns/mapping.ts";
import type { TableOptions } from "../files/tables/kind.ts";
import { warn } from "./terminal/output.ts";

/** The flags of every command that reads a table. */
export interface TableFlags extends Pick<TableOptions, "sheet" | "encoding" | "dates"> {
  readonly column?: readonly ColumnChoice[] | undefined;
}

/** A table is read as the flags say, and what was understood goes to standard error. */
export function tableOptions({ column, sheet, encoding, dates }: TableFlags): TableOptions {
  return {
    choices: column,
    sheet,
    encoding,
    dates,
    showMapping(mapping) {
      if (mapping.columns.length > 0) warn(describeMapping(mapping));
    },
  };
}
