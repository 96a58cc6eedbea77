import { isDeepStrictEqual } from "node:util";
import { counted } from "../../../reports/words.ts";
import type { Contents, PartedGames } from "../../competitions/competition.ts";
import { playersBySide } from "../../competitions/restate.ts";
import { HouseError } from "../../errors.ts";
import type { Fixture } from "../../games/events.ts";
import type { GameSnapshot } from "../../games/game-log.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Source } from "../../ledger/log.ts";
import { bookLog } from "../../money/book-log.ts";
import { reportOn } from "../lanes/lane-reports.ts";
import { isGameOfTonight } from "../lanes/lanes-follow.ts";
import type { LeagueEvent } from "../log/events.ts";
import { findLeague } from "../log/league-log.ts";
import { findWeek, type LeagueState, laneGamesIn, matchesIn, type ScheduledMatch, type Week } from "../log/state.ts";
import { slotResultsOf, slotsOnLanes, teamsWithResults } from "../reading/slot-results.ts";
import { applyToLeague } from "./change.ts";

// What goes to the bin with a league, and how it and its games find each other again.

export async function contentsOf(source: Source, id: number): Promise<Contents> {
  const { state } = await findLeague(source, id);
  const book = await source.get(bookLog, id);
  const weeksBowled = state.weeks.filter((week) => teamsWithResults(week).size > 0).length;
  const holds = [counted(state.teams.length, "team")];
  if (weeksBowled > 0) holds.push(`the scores of ${counted(weeksBowled, "week")}`);
  if (book) holds.push(`the treasurer's book of ${counted(book.state.entries.length, "entry", "entries")}`);
  return { holds, gamesToRelease: gamesOnLanesOrTypedOver(state) };
}

function gamesOnLanesOrTypedOver({ onLanes, weeks }: LeagueState): Set<number> {
  const gameIds = new Set(onLanes.keys());
  for (const week of weeks) {
    const teamsOnLanes = matchesIn(week).flatMap(({ teams, games }) => (games.length > 0 ? teams : []));
    for (const team of teamsOnLanes.filter((id) => week.typed.has(id)))
      for (const { isTyped, lane } of slotResultsOf(week, team)) if (isTyped && lane) gameIds.add(lane.gameId);
  }
  return gameIds;
}

export async function resume(draft: Draft, id: number, { deleted, changed }: PartedGames): Promise<void> {
  const league = await findLeague(draft, id);
  const events: LeagueEvent[] = [];
  for (const { week, game } of league.state.weeks.flatMap(laneGamesIn)) {
    const { gameId } = game;
    if (deleted.includes(gameId)) events.push({ type: "game-deleted", week: week.id, gameId });
    if (changed.includes(gameId)) events.push({ type: "game-released", week: week.id, gameId });
  }
  // Tonight's games take the new name of anybody who has been renamed.
  await applyToLeague(draft, league, events, isGameOfTonight(league.state));
}

export async function takeBack(draft: Draft, game: GameSnapshot, fixture: Fixture): Promise<void> {
  const league = await findLeague(draft, fixture.owner.id);
  const week = findWeek(league.state, fixture.round);
  const dropped = league.state.droppedGames.get(game.id);
  if (!dropped) throw refusal("The league never counted it.");
  const { teams, number } = dropped;
  // Its date may have been corrected meanwhile. Format 1 did not count by the day.
  const day = dropped.day && (game.state.date ?? dropped.day);
  const match = matchesIn(week).find((match) => isDeepStrictEqual(match.teams, teams));
  if (!match) throw refusal(`Its match is no longer in week ${week.number}.`);
  checkFits(week, match, number, game);

  const place = { week: week.id, team: match.teams[0] as number, number, gameId: game.id, day };
  await applyToLeague(draft, league, [{ type: "game-restored", ...place }, ...reportOn(league.state, { week }, game)]);
}

function checkFits(week: Week, match: ScheduledMatch, number: number, { state }: GameSnapshot): void {
  const other = match.games.find((game) => game.number === number);
  if (other) throw refusal(`Game ${other.gameId} has taken its place.`);
  if (state.rules !== week.rules.discipline) throw refusal(`Week ${week.number} is now ${week.rules.discipline}.`);
  for (const [side, players] of playersBySide(state).entries()) {
    const slots = slotsOnLanes(week, match.teams[side] as number);
    if (slots !== undefined && slots !== players.length) throw refusal("Its match now has lineups of another size.");
    if (players.some(({ baker }) => baker)) throw refusal("In a league game each line is one bowler's.");
  }
}

const refusal = (reason: string): HouseError => new HouseError("restore-refused", reason);
