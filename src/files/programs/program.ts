import type { Bytes } from "../bytes.ts";
import type { Role } from "../columns/find.ts";
import type { DateOrder } from "../dates.ts";
import type { Layout } from "../games/layout.ts";
import type { GameFileOptions, GameResult } from "../games/record.ts";

/** A program that exports a table with a game a row. */
export interface TableProgram {
  /** A header with all of these is its own. They are as `headerKey` spells them. */
  readonly headings: readonly string[];
  /** They go ahead of the usual ones. */
  readonly roles: readonly Role[];
  /** Its order of day and month, where the file does not show one. */
  readonly dates?: DateOrder;
  readonly layout: Layout;
}

/** A program whose file is no table. */
export interface BackupProgram {
  /** Matches the file's first bytes. */
  readonly start: RegExp;
  read(bytes: Bytes, options: GameFileOptions): AsyncIterable<GameResult[]>;
}
