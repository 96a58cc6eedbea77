import { HouseError } from "../../errors.ts";
import { eraseGame } from "../../games/change.ts";
import { hasBalls } from "../../games/game-log.ts";
import { findGame } from "../../games/queries.ts";
import type { LeagueAtHand } from "../commands/command.ts";
import type { LeagueEvent } from "../log/events.ts";
import { findLeague } from "../log/league-log.ts";
import { matchesIn, weekNumbered } from "../log/state.ts";
import { matchesBegunIn } from "../reading/progress.ts";

/** Undoes the opening of a week's matches in which no ball has been bowled. A position round is then to be drawn again. */
export async function clearLanes({ draft, id, state }: LeagueAtHand, number: number): Promise<LeagueEvent[]> {
  const idle = [];
  for (const match of matchesIn(weekNumbered(state, number))) {
    const games = [];
    for (const { gameId } of match.games) games.push(await findGame(draft, gameId));
    if (!games.some((game) => hasBalls(game.state))) idle.push(...games);
  }
  if (idle.length === 0)
    throw new HouseError(
      "night-over",
      `Week ${number} has no match on the lanes that is still to bowl its first ball.`,
    );
  for (const game of idle) await eraseGame(draft, game);

  const week = weekNumbered((await findLeague(draft, id)).state, number);
  if (!week.isDrawn || matchesBegunIn(week).length > 0) return [];
  return [{ type: "week-scheduled", week: week.id, date: week.date, pairings: null }];
}
