import type { GameFileOptions } from "../../files/games/record.ts";
import { withDatabase } from "../../house/transfer/other-database.ts";
import { type ColumnFlag, columnOptions } from "../column-flag.ts";
import { warn } from "../terminal/output.ts";

/** The flags of every command that reads a file of games. */
export interface FileFlags extends Pick<GameFileOptions, "rules" | "notation" | "dates" | "bowler">, ColumnFlag {}

export function fileOptions({ rules, notation, dates, bowler, column }: FileFlags): GameFileOptions {
  return { rules, notation, dates, bowler, ...columnOptions({ column }), withDatabase, notice: warn };
}
