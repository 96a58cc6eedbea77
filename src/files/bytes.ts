import { createReadStream } from "node:fs";
import { FileError } from "./errors.ts";

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

/** Readers hold all that one chunk yields, so chunks are small. */
const CHUNK_BYTES = 16 * 1024;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

/** A file's bytes, or standard input's for `-`. */
export async function* fileBytes(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new FileError("unreadable-file", `Cannot read ${path}: ${REASONS[code] ?? message}.`);
  }
}

/** The bytes of a file that is already in memory. */
export function* chunksOf(file: Buffer): Generator<Buffer> {
  for (let at = 0; at < file.length; at += CHUNK_BYTES) yield file.subarray(at, at + CHUNK_BYTES);
}

/** For a format that cannot be read as a stream. It stops reading as soon as the file is too large. */
export async function wholeOf(bytes: Bytes, mostMiB: number, what: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > mostMiB * 1024 * 1024) throw new FileError("file-too-large", `${what} is at most ${mostMiB} MiB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Takes items until there are `enough`, and returns them with the whole sequence, unread. */
export async function peek<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  enough: (head: readonly Item[]) => boolean,
): Promise<[head: Item[], all: AsyncIterable<Item>]> {
  const rest = (async function* () {
    yield* items;
  })();
  const head: Item[] = [];
  while (!enough(head)) {
    const { done, value } = await rest.next();
    if (done) break;
    head.push(value);
  }
  async function* all(): AsyncGenerator<Item> {
    try {
      yield* head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return [head, all()];
}

export async function peekBytes(bytes: Bytes, count: number): Promise<[start: Buffer, all: Bytes]> {
  const [head, all] = await peek(bytes, (chunks) => chunks.reduce((sum, { length }) => sum + length, 0) >= count);
  return [Buffer.concat(head).subarray(0, count), all];
}
