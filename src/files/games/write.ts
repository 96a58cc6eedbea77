import { formatGame } from "../../bowling/index.ts";
import { toCsv } from "../../reports/writers/csv.ts";
import { type GameRecord, hasBalls, outcomeOf } from "./record.ts";

const HEADINGS = ["name", "date", "game", "total", "complete", "rules"];

/** Where some games have no date, a last column tells their nights apart. */
export const gamesCsvHeader = (withNights = false): string => toCsv([withNights ? [...HEADINGS, "night"] : HEADINGS]);

/** It follows the name of a team, so that a Baker game is not read back as a bowler's. */
export const BAKER_SUFFIX = " (Baker)";

/** Rows that `readGames` reads back. */
export function gamesAsCsv(records: readonly Omit<GameRecord, "line">[], withNights = false): string {
  return toCsv(
    records.map(({ name, date, game, baker, series }) => {
      const { total, complete } = outcomeOf(game);
      const marks = hasBalls(game) ? formatGame(game) : null;
      const cells = [baker ? name + BAKER_SUFFIX : name, date, marks, total, complete ? "yes" : "no", game.rules];
      return withNights ? [...cells, date === null && series ? `night ${series}` : null] : cells;
    }),
  );
}
