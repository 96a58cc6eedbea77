import type { Bytes } from "../bytes.ts";
import { FileError } from "../errors.ts";
import { nearNames } from "../names.ts";
import { backupProgramOf } from "../programs/programs.ts";
import { placedOn, readTables } from "../tables/read.ts";
import { readGameLine } from "./named-line.ts";
import { readPlain } from "./plain.ts";
import { type GameFileOptions, type GameResult, outcomeOf } from "./record.ts";
import { gamesTable } from "./table.ts";
import { readTabular } from "./tabular.ts";

/** Near names are looked for among this many of a file's, so that any file is read in little memory. */
const MOST_NAMES_COMPARED = 10_000;

/** The games of a file in order, in batches as they are read. It throws only if the file as a whole cannot be read on. */
export async function* readGames(bytes: Bytes, options: GameFileOptions): AsyncGenerator<GameResult[]> {
  const { bowler, knownNames = [], notice } = options;
  const names = new Set<string>();
  for await (const batch of gamesIn(bytes, options)) {
    const results = bowler === undefined ? batch : batch.map((result) => ownedBy(bowler, result));
    for (const result of results) {
      if (result instanceof FileError || result.baker) continue;
      if (result.name !== null && names.size < MOST_NAMES_COMPARED) names.add(result.name);
    }
    yield results;
  }
  for (const warning of nearNames([...names], knownNames)) notice(warning);
}

async function* gamesIn(input: Bytes, options: GameFileOptions): AsyncGenerator<GameResult[]> {
  const [program, bytes] = await backupProgramOf(input);
  if (program) return yield* program.read(bytes, options);
  for await (const table of readTables(bytes, gamesTable(options), options, options.notice)) {
    if (!table.header) return yield* readPlain(table.lines, options);
    // What stands above a header is a title, unless a whole game is among it: then two files were joined.
    const above = table.above.map((line) => readGameLine(line, options));
    if (above.some((record) => !(record instanceof FileError) && outcomeOf(record.game).complete)) yield above;
    for await (const results of readTabular(table, options)) yield results.map((result) => placedOn(table, result));
  }
}

const ownedBy = (name: string, result: GameResult): GameResult =>
  result instanceof FileError || result.name !== null ? result : { ...result, name };
