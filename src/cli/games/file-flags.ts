import type { GameFileOptions } from "../../files/games/record.ts";
import { withDatabase } from "../../house/transfer/other-database.ts";
import { type TableFlags, tableOptions } from "../table-flags.ts";
import { warn } from "../terminal/output.ts";

/** The flags of every command that reads a file of games. */
export interface FileFlags extends Pick<GameFileOptions, "rules" | "notation" | "bowler">, TableFlags {}

export function fileOptions({ rules, notation, bowler, ...flags }: FileFlags): GameFileOptions {
  return { rules, notation, bowler, ...tableOptions(flags), withDatabase, notice: warn };
}
