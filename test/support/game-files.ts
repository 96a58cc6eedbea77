import { FileError } from "../../src/files/errors.ts";
import { readGames } from "../../src/files/games/read.ts";
import { outcomeOf } from "../../src/files/games/record.ts";

/** Reads a file in chunks. `brief` has each game's name and total, or each fault's code and line. */
export async function read(content, options = {}, chunkSize = 1 << 16) {
  const bytes = Buffer.from(content);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, n) =>
    bytes.subarray(n * chunkSize, (n + 1) * chunkSize),
  );
  const [results, notices] = [[], []];
  for await (const batch of readGames(chunks, { ...options, notice: (text) => notices.push(text) }))
    results.push(...batch);
  const brief = results.map((result) =>
    result instanceof FileError ? `${result.code} ${result.line}` : `${result.name} ${outcomeOf(result.game).total}`,
  );
  return { results, notices, brief };
}

export const numbered = (prefix, count) => Array.from({ length: count }, (_, n) => `${prefix}${n + 1}`);
