import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type Bytes, peekBytes } from "./bytes.ts";
import { FileError } from "./errors.ts";
import { cleanText } from "./names.ts";

export const MAX_LINE_BYTES = 64 * 1024;

/** A byte order mark, or the zero halves of two Latin characters. */
const UTF_16 = /^(?:fffe|feff|..00..00|00..00..)/;

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

/** The lines of a text in UTF-8, UTF-16 or Windows-1252, with any line ending, in batches as they arrive. */
export async function* readLines(input: Bytes): AsyncGenerator<Line[]> {
  const [start, bytes] = await peekBytes(input, 4);
  // Lines are cut as bytes, held one to a character, and decoded one by one: Windows-1252 may first show on the last.
  let line = 0;
  let pending = "";
  for await (const chunk of UTF_16.test(start.toString("hex")) ? fromUtf16(bytes) : bytes) {
    const raw = (pending + chunk.toString("latin1")).split(/\r\n|\n|\r(?!$)/);
    pending = raw.pop() as string;
    const tooLong = [...raw, pending].findIndex(({ length }) => length > MAX_LINE_BYTES);
    yield (tooLong < 0 ? raw : raw.slice(0, tooLong)).map((text) => ({ line: ++line, text: decode(text) }));
    if (tooLong >= 0) throw new FileError("line-too-long", `a line is at most ${MAX_LINE_BYTES / 1024} KiB`, line + 1);
  }
  if (pending !== "") yield [{ line: line + 1, text: decode(pending.replace(/\r$/, "")) }];
}

function decode(raw: string): string {
  if (!/[^ -~\t]/.test(raw)) return raw;
  const bytes = Buffer.from(raw, "latin1");
  return cleanText(iconv.decode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252"));
}

async function* fromUtf16(bytes: Bytes): AsyncGenerator<Buffer> {
  const decoder = iconv.getDecoder("utf-16");
  for await (const chunk of bytes) yield Buffer.from(decoder.write(chunk));
  yield Buffer.from(decoder.end() ?? "");
}
