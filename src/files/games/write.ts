import { formatGame } from "../../bowling/index.ts";
import { toCsv } from "../csv.ts";
import { type GameRecord, hasBalls, outcomeOf } from "./record.ts";

export const GAMES_CSV_HEADER: string = toCsv([["name", "date", "game", "total", "complete", "rules"]]);

/** It follows the name of a team, so that a Baker game is not read back as a bowler's. */
export const BAKER_SUFFIX = " (Baker)";

/** Rows that `readGames` reads back. */
export function gamesAsCsv(records: readonly Omit<GameRecord, "line">[]): string {
  return toCsv(
    records.map(({ name, date, game, baker }) => {
      const { total, complete } = outcomeOf(game);
      const marks = hasBalls(game) ? formatGame(game) : null;
      return [baker ? name + BAKER_SUFFIX : name, date, marks, total, complete ? "yes" : "no", game.rules];
    }),
  );
}
