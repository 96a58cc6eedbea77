import { BowlingError, type Game, type ReadOptions, type Rules, scoreSheet } from "../../bowling/index.ts";
import { FileError, type Notice } from "../errors.ts";
import type { TableOptions } from "../tables/kind.ts";

/** A finished game whose balls are not known. */
export interface Total {
  readonly rules: Rules;
  readonly total: number;
}

/** All that a file says of a game but its score. */
export interface Particulars {
  readonly line: number;
  readonly name: string | null;
  /** As `2026-12-25`, unless it could not be told for sure. */
  readonly date: string | null;
  /** Shared by the games of one night, where there is no date to tell it by. */
  readonly series?: string | undefined;
  /** What the file calls that night, such as `3`. */
  readonly week?: string | undefined;
  /** Which game of its night it is, where the file says. */
  readonly number?: number | undefined;
  /** Those who shared a Baker game, as far as they are known. The name is then the team's. */
  readonly baker?: readonly string[] | undefined;
}

export interface GameRecord extends Particulars {
  readonly game: Game | Total;
}

/** A game of a file, or why it could not be read. One bad game does not stop the rest. */
export type GameResult = GameRecord | FileError;

/** Runs `read` on a SQLite database that is given as its bytes. */
export type WithDatabase = <T>(bytes: Buffer, read: (query: <Row>(sql: string) => Row[]) => T) => Promise<T>;

export interface GameFileOptions extends ReadOptions, TableOptions {
  /** The games are to be kept, so a column that seems to hold their dates is always asked about. */
  readonly asksAboutDates?: boolean | undefined;
  /** Whose the games without a name are. */
  readonly bowler?: string | undefined;
  /** Names from elsewhere, to which the file's may be near. */
  readonly knownNames?: readonly string[] | undefined;
  /** Without it, no database is read. */
  readonly withDatabase?: WithDatabase | undefined;
  readonly notice: Notice;
}

export const hasBalls = (game: Game | Total): game is Game => "balls" in game;

export const outcomeOf = (game: Game | Total): { readonly total: number; readonly complete: boolean } =>
  hasBalls(game) ? scoreSheet(game) : { total: game.total, complete: true };

export function onLine<T>(line: number, read: () => T): T | FileError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BowlingError || error instanceof FileError) return FileError.at(line, error);
    throw error;
  }
}
