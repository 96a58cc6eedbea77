import { LeagueError } from "../../../league/index.ts";
import { MAX_WEEKS } from "../../../league/rules.ts";
import type { WeekToPair } from "../../../league/schedule/schedule.ts";
import type { NewWeeks } from "../../../protocol/schemas/seasons.ts";
import { HouseError } from "../../errors.ts";
import type { Draft } from "../../ledger/draft.ts";
import { applyToLeague } from "../commands/change.ts";
import type { IsAffected } from "../lanes/lanes-follow.ts";
import type { LeagueEvent } from "../log/events.ts";
import { type LeagueSnapshot, type LeagueState, laneGamesIn, type Week, weekNumbered } from "../log/state.ts";
import { hasBegun, latestWeekOf } from "../reading/progress.ts";
import { datesFrom, movedTo, nightsToCome } from "./calendar.ts";
import { asItStands, pairingsFor, type Scheduler, scheduleHere, stateAfter, whollyUnpaired } from "./pairing.ts";

// Makes a season longer or shorter. A week that has been bowled always keeps its number.

/** The new weeks pair the teams that meet least. They take the next dates, and push any later nights back. */
export async function addWeeks(
  draft: Draft,
  league: LeagueSnapshot,
  { count = 1, after = league.state.weeks.length, positionRound = false }: NewWeeks,
  scheduler: Scheduler = scheduleHere,
): Promise<LeagueSnapshot> {
  const { state } = league;
  const previous = weekNumbered(state, after);
  const latest = latestWeekOf(state);
  if (after < latest) throw new HouseError("week-begun", `Week ${latest} has begun, so a new week comes after it.`);
  if (state.weeks.length + count > MAX_WEEKS)
    throw new LeagueError("invalid-schedule", `A season has at most ${MAX_WEEKS} weeks.`);

  const later = nightsToCome(state).filter(({ number }) => number > after);
  const laterDates = later.map(({ date }) => date);
  const dates = datesFrom(state, laterDates, count + later.length);
  const events = movedTo(later, dates.slice(count));
  for (let index = 0; index < count; index++) {
    const week = state.lastWeekId + 1 + index;
    events.push({ type: "week-added", week, after: index === 0 ? previous.id : week - 1, date: dates[index] ?? null });
  }
  const toPair = (week: Week): WeekToPair => (week.id > state.lastWeekId ? whollyUnpaired(week) : asItStands(week));
  if (!positionRound) events.push(...(await pairingsFor(draft, stateAfter(state, events), toPair, scheduler)));
  return applyToLeague(draft, league, [...events, ...segmentsMoved(state, after, count)], isAfter(state, after));
}

/** The other nights keep their dates. If a later week has begun, this one is cancelled: it stays, with no matches. */
export function removeWeek(draft: Draft, league: LeagueSnapshot, number: number): Promise<LeagueSnapshot> {
  const { state } = league;
  const week = weekNumbered(state, number);
  if (hasBegun(week) || week.adjustments.size > 0 || number <= state.start.week)
    throw new HouseError("week-begun", `Week ${number} has scores, games or points, so it stands.`);
  if (state.weeks.length === 1) throw new LeagueError("invalid-schedule", "A season needs at least one week.");
  if (number < latestWeekOf(state))
    return applyToLeague(draft, league, [{ type: "week-scheduled", week: week.id, date: null, pairings: [] }]);
  const events: LeagueEvent[] = [{ type: "week-removed", week: week.id }, ...segmentsMoved(state, number, -1)];
  return applyToLeague(draft, league, events, isAfter(state, number));
}

/** The rules know a segment's first week by its number, so they follow when that changes. */
function segmentsMoved({ rules }: LeagueState, after: number, by: number): LeagueEvent[] {
  if (rules.segmentStarts.every((start) => start <= after)) return [];
  const moved = rules.segmentStarts.map((start) => (start > after ? Math.min(MAX_WEEKS, start + by) : start));
  return [{ type: "changed", rules: { segmentStarts: [...new Set(moved)] } }];
}

/** A game that was bowled ahead on the lanes shows its week's number. */
function isAfter({ weeks }: LeagueState, number: number): IsAffected {
  const laterGames = weeks.slice(number).flatMap(laneGamesIn);
  const renumbered = new Set(laterGames.map(({ game }) => game.gameId));
  return ({ gameId }) => renumbered.has(gameId);
}
