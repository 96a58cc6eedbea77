import { hash } from "node:crypto";
import { isIsoDate } from "../../files/dates.ts";
import { FileError } from "../../files/errors.ts";
import { type GameRecord, type GameResult, hasBalls, outcomeOf } from "../../files/games/record.ts";
import { nameKey } from "../../files/names.ts";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import type { NewResult } from "../../protocol/schemas/results.ts";

/** Turns the games of one file into results that the house can add, each with a source by which it is added only once. */
export class FileResults {
  readonly #occurrences = new Map<string, number>();

  of(record: GameResult): NewResult | FileError {
    if (record instanceof FileError) return record;
    const { name, date, game, baker, series } = record;
    return (
      faultIn(record) ?? {
        bowler: name,
        date: date ?? undefined,
        rules: game.rules,
        total: outcomeOf(game).total,
        balls: hasBalls(game) ? game.balls : undefined,
        baker,
        series: series && digestOf(series),
        source: this.#sourceOf(record),
      }
    );
  }

  /** A game is known by its bowler, date and balls or total, and by how many just like it came before in the file. */
  #sourceOf({ name, date, game }: GameRecord): string {
    const score = hasBalls(game) ? game.balls.map(({ pins }) => pins) : game.total;
    const digest = digestOf([nameKey(name ?? ""), date, game.rules, score]);
    const occurrence = (this.#occurrences.get(digest) ?? 0) + 1;
    this.#occurrences.set(digest, occurrence);
    return `${digest}.${occurrence}`;
  }
}

function faultIn({ line, name, date, baker = [] }: GameRecord): FileError | undefined {
  if (date !== null && !isIsoDate(date))
    return new FileError("ambiguous-date", `the date "${date}" cannot be told for sure`, line);
  const isBad = (text: string | null): boolean =>
    text !== null && ([...text].length > MAX_NAME_LENGTH || text.includes("\0"));
  if ([name, ...baker].some(isBad))
    return new FileError("bad-cell", `a name is at most ${MAX_NAME_LENGTH} characters of text`, line);
  return undefined;
}

const digestOf = (facts: unknown): string =>
  hash("sha256", JSON.stringify(facts), "buffer").toString("base64url", 0, 15);
