import type { GameFileOptions } from "../../files/games/record.ts";

export interface ImportOptions extends GameFileOptions {
  /** Does everything but keep the result. */
  readonly dryRun?: boolean | undefined;
  /** Takes the good games of a file that also has bad ones. */
  readonly skipBadRows?: boolean | undefined;
}

export interface ImportReport {
  added: number;
  /** Games that the house had already. */
  alreadyThere: number;
  /** Bad games that were left out. */
  skipped?: number;
}
