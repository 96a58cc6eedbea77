import { pairOf } from "../../bowling/pairs.ts";
import type { Hold } from "../../protocol/schemas/desk.ts";
import { firstUnbowled } from "../leagues/lanes/lineups.ts";
import { findLeague, leagueLists } from "../leagues/log/league-log.ts";
import type { LeagueState, Week } from "../leagues/log/state.ts";
import type { Source } from "../ledger/log.ts";
import { lanesAwaitedBy } from "../tournaments/lanes/squad-games.ts";
import { findTournament, tournamentLists } from "../tournaments/log/tournament-log.ts";

/** The lanes that leagues and squads have still to bowl on that day. It follows from their schedules, and is not stored. */
export async function holdsOn(source: Source, date: string): Promise<Map<number, Hold>> {
  const holds = new Map<number, Hold>();
  for (const leagueId of await source.listed(leagueLists.day(date))) {
    const { state } = await findLeague(source, leagueId);
    for (const week of state.weeks.filter((week) => week.date === date)) {
      for (const lane of lanesAwaited(state, week))
        if (!holds.has(lane)) holds.set(lane, { leagueId, name: state.name, week: week.number });
    }
  }
  for (const tournamentId of await source.listed(tournamentLists.day(date))) {
    const { state } = await findTournament(source, tournamentId);
    for (const squad of state.squads.filter((squad) => squad.date === date)) {
      const hold = { tournamentId, name: `${state.name}, ${squad.name}`, squad: squad.id };
      for (const lane of lanesAwaitedBy(state, squad)) if (!holds.has(lane)) holds.set(lane, hold);
    }
  }
  return holds;
}

/** Each league and tournament, with the lanes that it has still to bowl on, whatever the day. */
export async function lanesStillAwaited(source: Source): Promise<{ name: string; lanes: number[] }[]> {
  const awaited: { name: string; lanes: number[] }[] = [];
  for (const id of await source.listed(leagueLists.all)) {
    const { state } = await findLeague(source, id);
    awaited.push({ name: state.name, lanes: state.weeks.flatMap((week) => lanesAwaited(state, week)) });
  }
  for (const id of await source.listed(tournamentLists.all)) {
    const { state } = await findTournament(source, id);
    awaited.push({ name: state.name, lanes: state.squads.flatMap((squad) => lanesAwaitedBy(state, squad)) });
  }
  return awaited;
}

function lanesAwaited(league: LeagueState, week: Week): number[] {
  if (!week.matches) {
    // A position round is not drawn yet, but it will fill the league's pairs.
    const pairs = Math.ceil(league.teams.length / 2);
    return Array.from({ length: pairs }, (_, pair) => pairOf(league.firstLane + 2 * pair)).flat();
  }
  const lanes: number[] = [];
  for (const match of week.matches) {
    const isOnLanes = match.games.some(({ gameId }) => league.onLanes.has(gameId));
    if (!isOnLanes && firstUnbowled(league, week, match) !== undefined) lanes.push(...pairOf(match.lane));
  }
  return lanes;
}
