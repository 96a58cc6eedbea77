import { formatGame, statistics } from "../../bowling/index.ts";
import { type SpeedUnit, speedIn } from "../../bowling/speed.ts";
import { toCsv } from "../../reports/writers/csv.ts";
import { type GameRecord, hasBalls, outcomeOf } from "./record.ts";

const HEADINGS = ["name", "date", "game", "total", "complete", "rules"];

/** The columns that only some files have. */
export interface MoreColumns {
  /** Where some games have no date, this tells their nights apart. */
  readonly withNights?: boolean;
  /** Adds the speed of each game's first balls, which is not read back. */
  readonly speedUnit?: SpeedUnit | undefined;
}

export function gamesCsvHeader({ withNights, speedUnit }: MoreColumns = {}): string {
  const headings = [...HEADINGS];
  if (withNights) headings.push("night");
  if (speedUnit) headings.push(`average speed (${speedUnit})`, `top speed (${speedUnit})`, "speeds measured");
  return toCsv([headings]);
}

function speedCells(game: GameRecord["game"], unit: SpeedUnit): (number | null)[] {
  const speeds = statistics([game]).firstBallSpeed;
  return speeds ? [speedIn(unit, speeds.average), speedIn(unit, speeds.fastest), speeds.balls] : [null, null, null];
}

/** It follows the name of a team, so that a Baker game is not read back as a bowler's. */
export const BAKER_SUFFIX = " (Baker)";

/** Rows that `readGames` reads back. */
export function gamesAsCsv(
  records: readonly Omit<GameRecord, "line">[],
  { withNights, speedUnit }: MoreColumns = {},
): string {
  return toCsv(
    records.map(({ name, date, game, baker, series }) => {
      const { total, complete } = outcomeOf(game);
      const marks = hasBalls(game) ? formatGame(game) : null;
      const cells = [baker ? name + BAKER_SUFFIX : name, date, marks, total, complete ? "yes" : "no", game.rules];
      if (withNights) cells.push(date === null && series ? `night ${series}` : null);
      if (speedUnit) cells.push(...speedCells(game, speedUnit));
      return cells;
    }),
  );
}
