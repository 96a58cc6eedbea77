import { pairOf } from "../../../bowling/pairs.ts";
import type { NightOpening } from "../../../protocol/schemas/league/leagues.ts";
import { checkStayFits } from "../../desk/occupancy.ts";
import { statusOf } from "../../games/game-log.ts";
import { findGame } from "../../games/queries.ts";
import { checkLane } from "../../lanes/check-lane.ts";
import { takeLane } from "../../lanes/lanes.ts";
import type { Draft } from "../../ledger/draft.ts";
import { applyToLeague } from "../commands/change.ts";
import { appearancesIn } from "../commands/clashes.ts";
import type { LeagueAtHand } from "../commands/command.ts";
import { clearIdleByes } from "../commands/idle-byes.ts";
import type { LeagueEvent } from "../log/events.ts";
import { findLeague } from "../log/league-log.ts";
import { matchesIn, type ScheduledMatch, weekNumbered } from "../log/state.ts";
import { drawWeek } from "../schedule/weeks.ts";
import { firstUnbowled, type GameToOpen, nightOver, startMatchGame } from "./lineups.ts";

/** Puts each of the week's matches on its pair, at its first game that is still to be bowled. If one cannot open, none does. */
export async function openNight(
  { draft, id, state: before }: LeagueAtHand,
  weekNumber: number,
  { team, lane }: NightOpening,
  laneCount: number,
): Promise<LeagueEvent[]> {
  const drawn = await drawWeek(draft, before, weekNumbered(before, weekNumber));
  const { state } = await applyToLeague(draft, await findLeague(draft, id), drawn);
  const week = weekNumbered(state, weekNumber);

  const openings: GameToOpen[] = [];
  for (const match of matchesIn(week)) {
    if (team !== undefined && !match.teams.includes(team)) continue;
    const number = firstUnbowled(state, week, match);
    if (number === undefined || (await hasUnfinishedGame(draft, match))) continue;
    openings.push({ week, match, number, lanes: pairOf((team && lane) ?? match.lane) });
  }
  if (openings.length === 0) {
    throw nightOver(
      `Week ${weekNumber} has no match to open: each is bowled, under way or abandoned. ` +
        "To go on with an abandoned game, move it to a lane.",
    );
  }
  const needed = openings.flatMap(({ lanes }) => lanes);
  await clearIdleByes(draft, state, week, (lanes) => team === undefined || lanes.some((lane) => needed.includes(lane)));
  const ownGames = new Set(openings.flatMap(({ match }) => match.games.map(({ gameId }) => gameId)));
  for (const wanted of needed) await takeLane(draft, checkLane(wanted, laneCount), (game) => ownGames.has(game.id));

  // The league has been told of its own games that left those lanes.
  const league = await findLeague(draft, id);
  const appearances = appearancesIn(week);
  const events: LeagueEvent[] = [];
  for (const opening of openings) events.push(...(await startMatchGame(draft, league, opening, appearances)).events);
  await checkStayFits(draft, needed);
  return events;
}

/** An abandoned game is not passed over: it is taken up again by moving it to a lane, or deleted and bowled anew. */
async function hasUnfinishedGame(draft: Draft, { games }: ScheduledMatch): Promise<boolean> {
  for (const { gameId } of games) if (statusOf((await findGame(draft, gameId)).state) !== "finished") return true;
  return false;
}
