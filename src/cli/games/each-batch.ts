import { fileBytes } from "../../files/bytes.ts";
import { FileError } from "../../files/errors.ts";
import { readGames } from "../../files/games/read.ts";
import type { GameResult } from "../../files/games/record.ts";
import { Progress } from "../terminal/output.ts";
import { type FileFlags, fileOptions } from "./file-flags.ts";

/** Hands a file's games to `take`, with progress. A bad game, or a file that cannot be read on, makes the exit status 1. */
export async function eachBatch(
  path: string,
  flags: FileFlags,
  take: (results: GameResult[]) => void | Promise<void>,
): Promise<void> {
  const progress = new Progress("games");
  let count = 0;
  try {
    for await (const results of readGames(fileBytes(path), fileOptions(flags))) {
      if (results.some((result) => result instanceof FileError)) process.exitCode = 1;
      if (process.stdout.isTTY) progress.clear();
      await take(results);
      progress.add(results.length);
      count += results.length;
    }
    if (count === 0) throw new FileError("unreadable-file", "The file has no games.");
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    process.exitCode = 1;
    await take([error]);
  } finally {
    progress.clear();
  }
}
