import { formatGame, scoreSheet } from "../../bowling/index.ts";
import { toCsv } from "../csv.ts";
import type { GameRecord } from "./record.ts";

export const GAMES_CSV_HEADER: string = toCsv([["name", "date", "game", "total", "complete", "rules"]]);

/** Rows that `readGames` reads back. */
export function gamesAsCsv(records: readonly Omit<GameRecord, "line">[]): string {
  return toCsv(
    records.map(({ name, date, game }) => {
      const { total, complete } = scoreSheet(game);
      return [name, date, formatGame(game), total, complete ? "yes" : "no", game.rules];
    }),
  );
}
