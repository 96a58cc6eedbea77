import { Unzip, UnzipInflate } from "fflate";
import readWorkbook from "read-excel-file/universal";
import type { Bytes } from "./bytes.ts";
import { FileError } from "./errors.ts";

const MAX_UNPACKED_BYTES = 200 * 1024 * 1024;
/** A sheet is read as a full rectangle, so one stray cell far away costs as much as a sheet filled to there. */
const MAX_CELLS = 10_000_000;
/** The digits that a spreadsheet keeps of a number. */
const PRECISION = 15;

export interface Worksheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

const tooLarge = (): FileError =>
  new FileError(
    "file-too-large",
    `A workbook may unpack to at most ${MAX_UNPACKED_BYTES / 1024 / 1024} MiB. Save it as CSV.`,
  );

/** Each sheet's cells as text. A date is given as `2026-04-07`, and a number too long to be exact as `3.14e+19`. */
export async function readWorksheets(bytes: Bytes): Promise<Worksheet[]> {
  try {
    const workbook = await collectWithinLimits(bytes);
    const sheets = await readWorkbook(workbook, { parseNumber: (digits) => new NumberCell(digits) });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(asText)) }));
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError("unreadable-file", "This is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV.");
  }
}

class NumberCell {
  readonly text: string;

  constructor(digits: string) {
    const value = Number(digits);
    this.text =
      Math.abs(value) >= 10 ** PRECISION ? value.toExponential() : String(Number(value.toPrecision(PRECISION)));
  }
}

function asText(cell: unknown): string {
  if (cell instanceof NumberCell) return cell.text;
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "").normalize();
}

/** The sizes that a zip declares may be false, so it is unpacked once, keeping nothing, to measure it. */
async function collectWithinLimits(bytes: Bytes): Promise<ArrayBuffer> {
  let unpacked = 0;
  let cells = 0;
  const unzip = new Unzip((file) => {
    if ((file.originalSize ?? 0) > MAX_UNPACKED_BYTES) throw tooLarge();
    const extent = new Extent();
    file.ondata = (error, data) => {
      if (error) throw error;
      unpacked += data.length;
      cells += extent.grow(data);
      if (unpacked > MAX_UNPACKED_BYTES) throw tooLarge();
      if (cells > MAX_CELLS)
        throw new FileError(
          "file-too-large",
          `A workbook may span at most ${MAX_CELLS.toLocaleString("en")} cells. Delete its stray rows and columns, or save it as CSV.`,
        );
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  const chunks: Buffer[] = [];
  let packed = 0;
  for await (const chunk of bytes) {
    packed += chunk.length;
    if (packed > MAX_UNPACKED_BYTES) throw tooLarge();
    // Deflate can grow a thousandfold, so it gets a little at a time.
    for (let start = 0; start < chunk.length; start += 4096) unzip.push(chunk.subarray(start, start + 4096));
    chunks.push(chunk);
  }
  return new Uint8Array(Buffer.concat(chunks)).buffer;
}

/** The rectangle from A1 to the furthest row and column that a sheet's XML gives a value. */
class Extent {
  #rows = 0;
  #columns = 0;
  #tail = "";

  /** Takes the next piece of XML, and returns the number of cells that it adds. */
  grow(data: Uint8Array): number {
    const before = this.#rows * this.#columns;
    const xml = this.#tail + Buffer.from(data.buffer, data.byteOffset, data.length).toString("latin1");
    for (const [, letters = "", row] of xml.matchAll(/\sr=["']([A-Z]{1,3})(\d+)["'][^<>/]{0,80}>/g)) {
      this.#rows = Math.max(this.#rows, Number(row));
      this.#columns = Math.max(
        this.#columns,
        [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    this.#tail = xml.slice(-120);
    return this.#rows * this.#columns - before;
  }
}
