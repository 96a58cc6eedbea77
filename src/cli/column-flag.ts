import { describeMapping } from "../files/columns/describe.ts";
import type { ColumnChoice, ColumnOptions } from "../files/columns/mapping.ts";
import { warn } from "./terminal/output.ts";

export interface ColumnFlag {
  readonly column?: readonly ColumnChoice[] | undefined;
}

/** A table is read as `--column` says, and what was understood goes to standard error. */
export function columnOptions({ column }: ColumnFlag): ColumnOptions {
  return { choices: column, showMapping: (mapping) => warn(describeMapping(mapping)) };
}
