import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type Bytes, peekBytes } from "./bytes.ts";
import { FileError } from "./errors.ts";

export const MAX_LINE_BYTES = 64 * 1024;

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

/** The lines of a text in UTF-8, UTF-16 or Windows-1252, with any line ending, in batches as they arrive. */
export async function* readLines(input: Bytes, maxBytes: number = MAX_LINE_BYTES): AsyncGenerator<Line[]> {
  const [start, bytes] = await peekBytes(input, 64);
  const utf16 = utf16Order(start);
  if (!utf16 && start.includes(0))
    throw new FileError("unreadable-file", "This is not a text file or an xlsx workbook.");

  // Lines are cut as bytes, held one to a character, and decoded one by one: Windows-1252 may first show on the last.
  let line = 0;
  let pending = "";
  for await (const chunk of utf16 ? asUtf8(bytes, utf16) : bytes) {
    const raw = (pending + chunk.toString("latin1")).split(/\r\n|\n|\r(?!$)/);
    pending = raw.pop() ?? "";
    const tooLong = [...raw, pending].findIndex(({ length }) => length > maxBytes);
    yield (tooLong < 0 ? raw : raw.slice(0, tooLong)).map((text) => ({ line: ++line, text: decode(text) }));
    if (tooLong >= 0) throw new FileError("line-too-long", `a line is at most ${maxBytes / 1024} KiB`, line + 1);
  }
  if (pending !== "") yield [{ line: line + 1, text: decode(pending.replace(/\r$/, "")) }];
}

function decode(raw: string): string {
  if (!/[^ -~\t]/.test(raw)) return raw;
  const bytes = Buffer.from(raw, "latin1");
  // Node's own decoder reads Windows-1252 as Latin-1 in some releases, which loses its dashes and quotes.
  const text = isUtf8(bytes) ? bytes.toString() : iconv.decode(bytes, "windows-1252");
  // biome-ignore lint/suspicious/noControlCharactersInRegex: old editors end a file with Ctrl-Z
  return text.replace(/[\ufeff\u200b\u001a]/g, "").normalize();
}

/** Without a byte order mark, UTF-16 shows in the zero half of each Latin character. */
function utf16Order(start: Buffer): "utf-16le" | "utf-16be" | undefined {
  const zeros = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const mark = start.subarray(0, 2).toString("hex");
  if (mark === "fffe" || (zeros(1) > start.length / 4 && zeros(0) === 0)) return "utf-16le";
  return mark === "feff" || (zeros(0) > start.length / 4 && zeros(1) === 0) ? "utf-16be" : undefined;
}

async function* asUtf8(bytes: Bytes, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
