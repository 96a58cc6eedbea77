import { type FileHandle, open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { withScratchFolder } from "./scratch-folder.ts";

const PIECE_LENGTH = 64 * 1024;

/**
 * The same text, but `source` is read to its end at once, and waits in a temporary file for a slow reader.
 * An export needs this because it holds a snapshot, and a database cannot reuse its log while one is held.
 */
export async function* spooled(source: AsyncIterable<string>): AsyncGenerator<string> {
  const file = await withScratchFolder(join(tmpdir(), "pinfall-export-"), (folder) =>
    open(join(folder, "spool"), "a+"),
  );
  const sizes = new Readable({ objectMode: true, read() {} });
  const filling = fill(file, source, sizes).catch((error: Error) => sizes.destroy(error));
  try {
    let position = 0;
    for await (const size of sizes as AsyncIterable<number>) {
      const { buffer } = await file.read(Buffer.alloc(size), 0, size, position);
      position += size;
      yield buffer.toString();
    }
  } finally {
    await filling;
    await file.close();
  }
}

/** Writes the text in pieces, and tells `sizes` of each. It gives up when the reader does, which destroys `sizes`. */
async function fill(file: FileHandle, source: AsyncIterable<string>, sizes: Readable): Promise<void> {
  let piece = "";
  async function flush(): Promise<void> {
    await file.appendFile(piece);
    sizes.push(Buffer.byteLength(piece));
    piece = "";
  }

  for await (const text of source) {
    if (sizes.destroyed) return;
    piece += text;
    if (piece.length >= PIECE_LENGTH) await flush();
  }
  if (piece !== "") await flush();
  sizes.push(null);
}
