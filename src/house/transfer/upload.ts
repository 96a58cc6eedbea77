import { hash } from "node:crypto";
import { chunksOf } from "../../files/bytes.ts";
import { choicesIn, type Mapping } from "../../files/columns/mapping.ts";
import { UnclearColumns } from "../../files/columns/unclear.ts";
import { FileError } from "../../files/errors.ts";
import { readGames } from "../../files/games/read.ts";
import { MAX_UPLOAD_GAMES } from "../../protocol/limits.ts";
import type { NewResult, UploadPreview, UploadQuery } from "../../protocol/schemas/results.ts";
import { bowlerNamed } from "../bowlers/bowlers.ts";
import type { Committed } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import { digestOf, FileResults, keptAnyway } from "./file-results.ts";
import { withDatabase } from "./other-database.ts";
import { Repeats, type Verdict } from "./repeats.ts";

// An upload is read on another thread, and compared with the house in slices. Nothing is stored: whoever sent it then
// adds the new games a few at a time, so no lane waits, and an upload that breaks off can simply be sent again.

const MOST_MESSAGES = 50;

export interface Upload {
  readonly file: Uint8Array;
  readonly query: UploadQuery;
  /** The house's bowlers, to whose names the file's may be near. */
  readonly knownNames: readonly string[];
}

export interface Reading extends Pick<UploadPreview, "mapping" | "refusal" | "warnings" | "badRows" | "errors"> {
  /** Each is a `NewResult` as JSON. */
  readonly results: string[];
}

export async function readUpload({ file, query: { columns, name, ...query }, knownNames }: Upload): Promise<Reading> {
  const reading: Reading = {
    mapping: null,
    refusal: null,
    warnings: [],
    badRows: 0,
    errors: [],
    results: [],
  };
  const { results, errors, warnings } = reading;
  const options = {
    ...query,
    choices: choicesIn(columns),
    knownNames,
    asksAboutDates: true,
    withDatabase,
    showMapping(mapping: Mapping): void {
      reading.mapping = mapping;
    },
    notice(warning: string): void {
      if (warnings.length < 2 * MOST_MESSAGES) warnings.push(warning);
    },
  };
  // The same file, read in the same way, goes on with the upload that it began.
  const key = digestOf([
    hash("sha256", file),
    query.bowler,
    query.rules,
    query.dates,
    columns,
    query.sheet,
    query.encoding,
  ]);
  const fileResults = new FileResults({ key, name });
  try {
    for await (const batch of readGames(chunksOf(Buffer.from(file.buffer, file.byteOffset, file.length)), options)) {
      for (const result of batch.map((record) => fileResults.of(record))) {
        if (!(result instanceof FileError)) results.push(JSON.stringify(result));
        else if (reading.badRows++ < MOST_MESSAGES) errors.push(result.message);
      }
      if (results.length + reading.badRows > MAX_UPLOAD_GAMES) throw tooManyGames();
    }
  } catch (error) {
    // Where other columns might mend it, the mapping is worth more than a bare refusal.
    const mapping = error instanceof UnclearColumns ? error.mapping : reading.mapping;
    if (!(error instanceof FileError) || error.code !== "bad-header" || !mapping) throw error;
    return { ...reading, mapping, refusal: error.message, results: [] };
  }
  if (results.length + reading.badRows === 0) throw new FileError("unreadable-file", "The file has no games.");
  return reading;
}

function tooManyGames(): FileError {
  const most = MAX_UPLOAD_GAMES.toLocaleString("en");
  return new FileError("file-too-large", `An upload has at most ${most} games. Split the file, or use pinfall import.`);
}

/** An `UploadPreview` as JSON. */
export async function previewUpload(committed: Committed, { results, ...reading }: Reading): Promise<Buffer> {
  const isKnown = new Map<string, boolean>();
  const fresh: Buffer[] = [];
  const repeats: Buffer[] = [];
  for await (const { result, isRepeat } of verdictsOn(committed, results)) {
    const { bowler, baker } = result;
    if (!isRepeat && bowler !== null && !baker && !isKnown.has(bowler))
      isKnown.set(bowler, (await bowlerNamed(committed, bowler)) !== null);
    const list = isRepeat ? repeats : fresh;
    list.push(Buffer.from((list.length > 0 ? "," : "") + JSON.stringify(isRepeat ? keptAnyway(result) : result)));
  }
  const newBowlers = [...isKnown.keys()].filter((name) => !isKnown.get(name));
  const head = JSON.stringify({ ...reading, newBowlers, alreadyThere: repeats.length });
  const [open, between] = [Buffer.from(`${head.slice(0, -1)},"repeats":[`), Buffer.from('],"results":[')];
  return Buffer.concat([open, ...repeats, between, ...fresh, Buffer.from("]}")]);
}

async function* verdictsOn(committed: Committed, results: readonly string[]): AsyncGenerator<Verdict> {
  const repeats = new Repeats();
  const pacer = new Pacer();
  for (const json of results) {
    const verdict = await repeats.judge(committed, JSON.parse(json) as NewResult);
    if (verdict) yield verdict;
    await pacer.letOthersRun();
  }
  yield* repeats.remaining();
}
