import { type Bytes, peekBytes } from "./bytes.ts";
import { FileError, type Notice } from "./errors.ts";
import type { IsHeader, Table } from "./table.ts";
import { fromText } from "./text-table.ts";

/** Opens text, CSV or xlsx, as people save them. The kind of file is told by its bytes, not its name. */
export async function readTable(input: Bytes, isHeader: IsHeader, notice: Notice): Promise<Table> {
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
  if (signature !== "504b0304") return fromText(bytes, isHeader);
  const { fromWorkbook } = await import("./xlsx/table.ts");
  return fromWorkbook(bytes, isHeader, notice);
}
