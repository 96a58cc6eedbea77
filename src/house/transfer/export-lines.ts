import type { Bytes } from "../../files/bytes.ts";
import { FileError } from "../../files/errors.ts";
import type { Line } from "../../files/lines.ts";
import { MAX_BODY_BYTES } from "../../protocol/limits.ts";

/** An event is made from one request, with ids and defaults filled in. */
const MAX_LINE_LENGTH = 4 * MAX_BODY_BYTES;

/** An export's lines exactly as they were written, in batches. `readline` would also end one at a name's U+2028. */
export async function* exportLines(bytes: Bytes): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let line = 0;
  let pending = "";
  for await (const chunk of bytes) {
    const texts = decoded(decoder, chunk).split("\n");
    texts[0] = pending + texts[0];
    pending = texts.pop() as string;
    yield texts.map((text) => ({ line: ++line, text }));
    if (pending.length > MAX_LINE_LENGTH)
      throw new FileError("line-too-long", "this is longer than any line of an export", line + 1);
  }
  yield [{ line: line + 1, text: pending }];
}

function decoded(decoder: InstanceType<typeof TextDecoder>, chunk: Buffer): string {
  try {
    return decoder.decode(chunk, { stream: true });
  } catch {
    throw new FileError("unreadable-file", "An export is UTF-8, and this file is not. Save it as UTF-8.");
  }
}
