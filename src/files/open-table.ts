import { type Bytes, peekBytes } from "./bytes.ts";
import { FileError } from "./errors.ts";
import type { OpenOptions, Table } from "./table.ts";
import { fromText } from "./text-table.ts";

/** A text's one table, or one for each filled sheet of a workbook. The kind of file is told by its bytes, not its name. */
export async function openTables(input: Bytes, options: OpenOptions): Promise<Table[]> {
  const [start, bytes] = await peekBytes(input, 4);
  const signature = start.toString("hex");
  if (signature === "d0cf11e0") {
    throw new FileError(
      "unreadable-file",
      "This is an old .xls workbook, or one with a password. Save it as xlsx or CSV.",
    );
  }
  if (signature.startsWith("1f8b"))
    throw new FileError("unreadable-file", "This file is compressed with gzip. Unpack it first.");
  if (start.toString() === "%PDF") {
    const { fromPdf } = await import("./printed/pdf.ts");
    return [await fromPdf(bytes, options)];
  }
  if (signature !== "504b0304") return [await fromText(bytes, options)];
  const { fromWorkbook } = await import("./xlsx/table.ts");
  return fromWorkbook(bytes, options);
}
