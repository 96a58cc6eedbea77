import { choicesIn, type Mapping } from "../files/columns/mapping.ts";
import type { TableOptions } from "../files/tables/kind.ts";
import type { TableQuery } from "../protocol/schemas/columns.ts";
import { errorFor, problemFor } from "./problems.ts";

/** An upload that came with no file is an empty one. */
export const fileIn = (body: unknown): Buffer => (Buffer.isBuffer(body) ? body : Buffer.alloc(0));

export const tableOptionsOf = ({ columns, sheet, encoding, dates }: TableQuery): TableOptions => ({
  choices: choicesIn(columns),
  sheet,
  encoding,
  dates,
});

/** Adds what a file's columns were taken to be to what is read from it. A refusal carries it too, since a wrong one may be its cause. */
export async function withColumns<Read extends object>(
  read: (showMapping: (mapping: Mapping) => void) => Promise<Read>,
): Promise<Read & { mapping: Mapping }> {
  let mapping: Mapping | undefined;
  try {
    const found = await read((shown) => {
      mapping = shown;
    });
    if (!mapping) throw new Error("a table was read without its columns");
    return { ...found, mapping };
  } catch (error) {
    const refusal = problemFor(error);
    if (refusal.status >= 500) throw error;
    throw errorFor({ ...refusal, mapping: refusal.mapping ?? mapping });
  }
}

/** The same for a later step, once the file has been read and its columns are known. */
export function withMapping<Read extends object>(
  mapping: Mapping,
  step: () => Promise<Read>,
): Promise<Read & { mapping: Mapping }> {
  return withColumns((showMapping) => {
    showMapping(mapping);
    return step();
  });
}
