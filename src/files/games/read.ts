import { scoreSheet } from "../../bowling/index.ts";
import type { Bytes } from "../bytes.ts";
import { FileError } from "../errors.ts";
import { readTable } from "../open-table.ts";
import { isGameHeader } from "./columns.ts";
import { readGameLine } from "./named-line.ts";
import { readPlain } from "./plain.ts";
import type { GameFileOptions, GameResult } from "./record.ts";
import { readTabular } from "./tabular.ts";

/** The games of a file in order, in batches as they are read. It throws only if the file as a whole cannot be read on. */
export async function* readGames(bytes: Bytes, options: GameFileOptions): AsyncGenerator<GameResult[]> {
  const table = await readTable(bytes, isGameHeader, options.notice);
  if (!table.header) return yield* readPlain(table.lines, options);
  // What stands above a header is a title, unless a whole game is among it: then two files were joined.
  const above = table.above.map((line) => readGameLine(line, options));
  if (above.some((record) => !(record instanceof FileError) && scoreSheet(record.game).complete)) yield above;
  yield* readTabular(table.header, table.rows, options);
}
