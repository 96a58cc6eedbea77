import { BowlingError, type Game, type ReadOptions } from "../../bowling/index.ts";
import type { DateOrder } from "../dates.ts";
import { FileError, type Notice } from "../errors.ts";

export interface GameRecord {
  readonly line: number;
  readonly name: string | null;
  /** As `2026-12-25`, unless it could not be told for sure. */
  readonly date: string | null;
  readonly game: Game;
}

/** A game of a file, or why it could not be read. One bad game does not stop the rest. */
export type GameResult = GameRecord | FileError;

export interface GameFileOptions extends ReadOptions {
  readonly dates?: DateOrder | undefined;
  readonly notice: Notice;
}

export function onLine<T>(line: number, read: () => T): T | FileError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BowlingError || error instanceof FileError) return FileError.at(line, error);
    throw error;
  }
}
