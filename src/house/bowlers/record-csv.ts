import type { SpeedUnit } from "../../bowling/speed.ts";
import { gamesAsCsv, gamesCsvHeader } from "../../files/games/write.ts";
import { gameLog } from "../games/game-log.ts";
import type { Committed } from "../ledger/log.ts";
import type { Played } from "./played.ts";
import { byDate } from "./record.ts";

const ROWS_PER_PIECE = 20;

/** A bowler's games by date, as CSV that can be uploaded again. */
export async function* recordAsCsv(
  committed: Committed,
  name: string,
  played: readonly Played[],
  unit: SpeedUnit,
): AsyncGenerator<string> {
  const withNights = played.some(({ date }) => date === null);
  const speedUnit = played.some(({ figures }) => figures?.speeds?.firstBallSpeed) ? unit : undefined;
  yield gamesCsvHeader({ withNights, speedUnit });
  const games = played.toSorted(byDate);
  for (let first = 0; first < games.length; first += ROWS_PER_PIECE) {
    const piece = games.slice(first, first + ROWS_PER_PIECE);
    const gameIds = piece.flatMap(({ gameId, figures }) => (figures && gameId ? gameId : []));
    const players = [];
    for await (const { state } of committed.each(gameLog, [...new Set(gameIds)])) players.push(...state.players);

    const rows = [];
    for (const { date, rules, total, playerId, series } of piece) {
      // A game may have been deleted since the list was made.
      const game =
        playerId === null ? { rules, total: total as number } : players.find(({ id }) => id === playerId)?.game;
      if (game) rows.push({ name, date, game, series });
    }
    yield gamesAsCsv(rows, { withNights, speedUnit });
  }
}
