import type { Bytes } from "./bytes.ts";
import { decodeText, type TextOptions } from "./encodings.ts";
import { FileError } from "./errors.ts";
import { cleanText } from "./names.ts";

export const MAX_LINE_BYTES = 64 * 1024;

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

/** The lines of a text with any line ending, in batches as they arrive. */
export async function* readLines(bytes: Bytes, options: TextOptions = {}): AsyncGenerator<Line[]> {
  let line = 0;
  let pending = "";
  let isGarbled = false;
  function lineOf(text: string): Line {
    line++;
    if (!/[^ -~\t]/.test(text)) return { line, text };
    if (!isGarbled && text.includes("\ufffd")) {
      isGarbled = true;
      options.notice?.(`Line ${line} has a letter that cannot be read. Say how the text was saved with --encoding.`);
    }
    return { line, text: cleanText(text) };
  }

  for await (const piece of decodeText(bytes, options)) {
    const texts = (pending + piece).split(/\r\n|\n|\r(?!$)/);
    pending = texts.pop() as string;
    const tooLong = [...texts, pending].findIndex(({ length }) => length > MAX_LINE_BYTES);
    yield (tooLong < 0 ? texts : texts.slice(0, tooLong)).map(lineOf);
    if (tooLong >= 0) throw new FileError("line-too-long", `a line is at most ${MAX_LINE_BYTES / 1024} KiB`, line + 1);
  }
  if (pending !== "") yield [lineOf(pending.replace(/\r$/, ""))];
}
