import { hash, randomUUID } from "node:crypto";
import { isIsoDate } from "../../files/dates.ts";
import { FileError } from "../../files/errors.ts";
import { type GameRecord, type GameResult, hasBalls, outcomeOf } from "../../files/games/record.ts";
import { nameKey } from "../../files/names.ts";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import type { FileUpload, NewResult } from "../../protocol/schemas/results.ts";

/** Turns the games of one file into results that the house can add, each with a source by which it is added only once. */
export class FileResults {
  readonly #upload: FileUpload;
  readonly #occurrences = new Map<string, number>();

  constructor(upload: FileUpload) {
    this.#upload = upload;
  }

  of(record: GameResult): NewResult | FileError {
    if (record instanceof FileError) return record;
    const { name, date, game, baker, series, week, number } = record;
    return (
      faultIn(record) ?? {
        bowler: name,
        date,
        rules: game.rules,
        total: outcomeOf(game).total,
        balls: hasBalls(game) ? game.balls : undefined,
        baker,
        series: date === null ? this.#nightOf(series) : undefined,
        week: week && weekKey(week),
        number,
        upload: this.#upload,
        source: this.#sourceOf(record),
      }
    );
  }

  #nightOf(series: string | undefined): string {
    return series === undefined ? wholeFileNight(this.#upload) : digestOf([this.#upload.key, series]);
  }

  /**
   * A game is known by its bowler, date and balls or total, and by how many just like it came before in the file.
   * Without a date, that says nothing beyond its own file.
   */
  #sourceOf({ name, date, game }: GameRecord): string {
    const score = hasBalls(game) ? game.balls.map(({ pins }) => pins) : game.total;
    const digest = digestOf([nameKey(name ?? ""), date, game.rules, score]);
    const occurrence = (this.#occurrences.get(digest) ?? 0) + 1;
    this.#occurrences.set(digest, occurrence);
    return date === null ? `${digest}.${occurrence}.${this.#upload.key}` : `${digest}.${occurrence}`;
  }
}

/** Where a file does not tell its undated games' nights apart, they are one night. */
export const wholeFileNight = ({ key }: FileUpload): string => digestOf([key]);

/** The source under which format 2 stored an undated game, which was the same in any file. */
export const formerSource = (source: string): string => source.slice(0, source.lastIndexOf("."));

/** A repeat under a source of its own, so that it is added all the same. */
export const keptAnyway = (result: NewResult): NewResult => ({ ...result, source: randomUUID() });

/** `Week 03` and `3` are one week. */
const weekKey = (week: string): string =>
  week
    .toLowerCase()
    .replace(/^(?:week|wk|w)?[ .#]*0*(?=\d)/, "")
    .replaceAll("\0", "")
    .slice(0, MAX_NAME_LENGTH);

function faultIn({ line, name, date, baker = [] }: GameRecord): FileError | undefined {
  if (date !== null && !isIsoDate(date))
    return new FileError("ambiguous-date", `the date "${date}" cannot be told for sure`, line);
  const isBad = (text: string | null): boolean =>
    text !== null && ([...text].length > MAX_NAME_LENGTH || text.includes("\0"));
  if ([name, ...baker].some(isBad))
    return new FileError("bad-cell", `a name is at most ${MAX_NAME_LENGTH} characters of text`, line);
  return undefined;
}

export const digestOf = (facts: unknown): string =>
  hash("sha256", JSON.stringify(facts), "buffer").toString("base64url", 0, 15);
