import { Readable } from "node:stream";
import type { Rules } from "../../bowling/index.ts";
import { readMembers } from "../../files/members/read.ts";
import { readEntries } from "../../files/tournament/read.ts";
import { type LeaguePlan, planLeague } from "../../house/leagues/import/plan.ts";
import { previewLeague, previewStart } from "../../house/leagues/import/preview.ts";
import { scheduleHere } from "../../house/leagues/schedule/scheduler.ts";
import type { NightFile } from "../../house/leagues/this-week/import-week.ts";
import { type Reading, readWeekFile } from "../../house/leagues/this-week/read-file.ts";
import { readUpload } from "../../house/transfer/upload.ts";
import { type TitleChance, titleChances } from "../../league/honours/title-race.ts";
import { MAX_LEAGUE_BYTES } from "../../protocol/limits.ts";
import type { Mapping, TableQuery } from "../../protocol/schemas/columns.ts";
import { LeagueImport, type LeaguePreview } from "../../protocol/schemas/league/files.ts";
import { NewLeague } from "../../protocol/schemas/league/leagues.ts";
import type { Problem } from "../../protocol/schemas/problem.ts";
import type { WeekImport } from "../../protocol/schemas/this-week.ts";
import { type CutChance, cutChances } from "../../tournament/cut-race.ts";
import { drawBrackets } from "../../tournament/pots/draw.ts";
import { tableOptionsOf, withColumns } from "../columns.ts";
import { HttpError, problemFor } from "../problems.ts";
import { parseBody } from "../v1/json.ts";
import { checkedBody } from "../v1/validation.ts";

// Work that would hold up the lanes, and so runs on a worker thread. What goes in and out is text or bytes, since
// copying a large object between threads takes as long as making it. To add a job, add a function of one
// argument here, and call `worker.run` with its name: from a write, inside `draft.outsideLock`.

const bufferOf = (file: Uint8Array): Buffer => Buffer.from(file.buffer, file.byteOffset, file.length);

function previewJson(preview: LeaguePreview): Uint8Array {
  // Room is left for the name and the dates that the league is given.
  if (Buffer.byteLength(JSON.stringify(preview.league)) > MAX_LEAGUE_BYTES - 4096)
    throw new HttpError(422, "file-too-large", "This file makes a league too large to create. Split it in two.");
  return Buffer.from(JSON.stringify(preview));
}

interface Spreadsheet extends Pick<LeagueImport, "rules">, TableQuery {
  /** The file itself, or the JSON of a `LeagueImport`, whose own rules and columns then come first. */
  readonly body: Uint8Array | string;
  readonly knownNames: readonly string[];
}

function contentOf(body: Spreadsheet["body"]): Omit<LeagueImport, "scores"> & { readonly file: Buffer } {
  if (typeof body !== "string") return { file: bufferOf(body) };
  const { scores, ...options } = checkedBody(LeagueImport, parseBody(body));
  if (/[^A-Za-z0-9+/=\s]/.test(scores)) throw new HttpError(400, "invalid-request", '"scores" must be base64.');
  return { file: Buffer.from(scores, "base64"), ...options };
}

interface TableFile {
  readonly file: Uint8Array;
  readonly query: TableQuery;
}

const JOBS = {
  async previewLeague({ body, knownNames, ...query }: Spreadsheet): Promise<Uint8Array> {
    const { file, rules = {}, facts, ...table } = { ...query, ...contentOf(body) };
    const preview = await withColumns((showMapping) =>
      previewLeague(file, rules, facts, { ...tableOptionsOf(table), showMapping, knownNames }),
    );
    return previewJson(preview);
  },

  async previewStart({ file, query, discipline }: TableFile & { readonly discipline?: Rules }): Promise<Uint8Array> {
    const preview = await withColumns((showMapping) =>
      previewStart(bufferOf(file), discipline, { ...tableOptionsOf(query), showMapping }),
    );
    return Buffer.from(JSON.stringify(preview));
  },

  readWeekFile: ({
    given,
    reading,
  }: {
    given: WeekImport;
    reading: Reading;
  }): Promise<NightFile & { mapping: Mapping }> =>
    withColumns((showMapping) =>
      readWeekFile(Buffer.from(given.scores, "base64"), reading, { ...tableOptionsOf(given), showMapping }),
    ),

  readUpload,

  titleChances: (json: string): TitleChance[] => titleChances(JSON.parse(json)),

  async readEntries({ file, query, highestScore }: TableFile & { readonly highestScore: number }): Promise<string> {
    const warnings: string[] = [];
    const bytes = Readable.from([bufferOf(file)]);
    const found = await withColumns(async (showMapping) => {
      const options = { ...tableOptionsOf(query), showMapping, highestScore, needsGames: false };
      return { entries: await readEntries(bytes, (warning) => warnings.push(warning), options), warnings };
    });
    return JSON.stringify(found);
  },

  readMembers({ file, query }: TableFile) {
    const warnings: string[] = [];
    return withColumns(async (showMapping) => {
      const options = { ...tableOptionsOf(query), showMapping };
      const rows = await readMembers(Readable.from([bufferOf(file)]), (warning) => warnings.push(warning), options);
      return { rows, warnings };
    });
  },

  drawBrackets: drawBrackets<number>,

  cutChances: (json: string): CutChance[] => cutChances(JSON.parse(json)),

  /** Of the JSON of a `Printing`. Few houses need the library on any one day, so it is loaded late. */
  drawPdf: async (json: string): Promise<Uint8Array> =>
    (await import("../../files/pdf/write.ts")).pdfOf(JSON.parse(json)),

  pairSeason: scheduleHere,

  planLeague: (json: string): LeaguePlan => planLeague(checkedBody(NewLeague, parseBody(json))),
};

export type Jobs = typeof JOBS;

export type Outcome<Result> = { readonly result: Result } | { readonly refusal: Problem };

/** An error loses its class on the way between threads, so a refusal goes back as its problem. */
export default async function run({ job, input }: { job: keyof Jobs; input: never }): Promise<Outcome<unknown>> {
  try {
    return { result: await JOBS[job](input) };
  } catch (error) {
    const refusal = problemFor(error);
    if (refusal.status >= 500) throw error;
    return { refusal };
  }
}
