import { MAX_LANES } from "../../../protocol/limits.ts";
import { bowlerIdFor } from "../../bowlers/bowlers.ts";
import { ownerOf } from "../../competitions/all.ts";
import { release } from "../../competitions/restate.ts";
import { type GameSnapshot, gameLog } from "../../games/game-log.ts";
import { gameOnLane } from "../../lanes/lanes.ts";
import type { Bulk } from "../../ledger/bulk.ts";
import type { Draft } from "../../ledger/draft.ts";
import { appendAll } from "../commands/change.ts";
import { holdNewcomers } from "../commands/locks.ts";
import { reportOn } from "../lanes/lane-reports.ts";
import { restateMatch } from "../lanes/lanes-follow.ts";
import { ratedWeekOf, scorebookOf } from "../reading/season.ts";
import type { LeagueEvent } from "./events.ts";
import { findLeague, leagueLog } from "./league-log.ts";
import { findWeek, laneGamesIn, matchesIn } from "./state.ts";

/** In format 1 a league held only the ids of its lanes' games. This gives it their scores, a week at a time. */
export async function gatherLaneScores(bulk: Bulk, leagueId: number): Promise<void> {
  let weekIds: number[] = [];
  await bulk.step(async (draft) => {
    weekIds = (await draft.get(leagueLog, leagueId))?.state.weeks.map(({ id }) => id) ?? [];
  });
  for (const weekId of weekIds) await bulk.step((draft) => gatherWeek(draft, leagueId, weekId));
}

async function gatherWeek(draft: Draft, leagueId: number, weekId: number): Promise<void> {
  const before = await findLeague(draft, leagueId);
  const events: LeagueEvent[] = [];
  for (const place of laneGamesIn(findWeek(before.state, weekId))) {
    const { gameId } = place.game;
    const game = await draft.get(gameLog, gameId);
    if (game) events.push(...reportOn(before.state, place, await withPlayersIdentified(draft, game)));
    else events.push({ type: "game-deleted", week: weekId, gameId });
  }
  const gathered = appendAll(draft, before, events);
  const league = appendAll(draft, gathered, holdNewcomers(gathered.state, findWeek(gathered.state, weekId)));

  // A night that is under way goes on with the league's figures. Nothing is written where the two agree already.
  const week = findWeek(league.state, weekId);
  if (!laneGamesIn(week).some(({ game }) => league.state.onLanes.has(game.gameId))) return;
  for (const match of matchesIn(week))
    if (match.games.length > 0) await restateMatch(draft, league, ratedWeekOf(scorebookOf(league.state), week), match);
}

/** Format 1 left a deleted league's games on their lanes as its matches. They go on as ordinary games. */
export async function releaseStrandedGames(draft: Draft): Promise<void> {
  for (let lane = 1; lane <= MAX_LANES; lane++) {
    const game = await gameOnLane(draft, lane);
    if (game?.state.fixture && !(await ownerOf(draft, game))) release(draft, game);
  }
}

/** Format 1 counted a line for whichever team it named, even if that was edited, and a guest's game under their name. */
async function withPlayersIdentified(draft: Draft, before: GameSnapshot): Promise<GameSnapshot> {
  const teams = before.state.fixture?.sides.map(({ name }) => name) ?? [];
  let game = before;
  for (const { details } of before.state.players) {
    const { id: playerId, name, team } = details;
    const side = team !== null && teams.includes(team) ? teams.indexOf(team) : null;
    let { bowlerId } = details;
    if (side !== null && name !== null) bowlerId ??= await bowlerIdFor(draft, name);
    if (side !== details.side || bowlerId !== details.bowlerId)
      game = draft.append(gameLog, game, { type: "player-identified", playerId, side, bowlerId });
  }
  return game;
}
