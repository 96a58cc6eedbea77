import { LeagueError, type Pairing } from "../../league/index.ts";
import type { WeekChange } from "../../protocol/schemas/leagues.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { type LeagueSnapshot, type LeagueState, leagueLog, teamOf, weekOf } from "./league-log.ts";
import type { Season } from "./season.ts";

export function checkPairings(pairings: readonly Pairing[], teamCount: number): void {
  const [lanes, teams] = [pairings.map(({ lane }) => lane), pairings.flatMap((pairing) => pairing.teams)];
  if (lanes.some((lane) => lane % 2 === 0) || new Set(lanes).size < lanes.length) {
    throw new LeagueError("invalid-schedule", "Each match needs a pair of its own, named by its odd lane.");
  }
  if (teams.some((team) => team > teamCount) || new Set(teams).size < teams.length) {
    throw new LeagueError("invalid-schedule", `Each of the teams 1 to ${teamCount} bowls at most once a week.`);
  }
}

/** A match that has begun keeps its teams, and a team that has pre-bowled keeps a place. */
function checkBowledStands(state: LeagueState, number: number, wanted: readonly Pairing[] | null): void {
  const { pairings, games, typed } = weekOf(state, number);
  const refuse = (teams: readonly number[], reason: string): never => {
    throw new HouseError(
      "week-begun",
      `In week ${number} ${teams.map((team) => teamOf(state, team).name).join(" and ")} ${reason}.`,
    );
  };
  for (const { teams } of pairings ?? []) {
    const hasBegun =
      games.some(({ team }) => team === teams[0]) || (teams.length > 1 && teams.every((team) => typed.has(team)));
    if (hasBegun && !wanted?.some((pairing) => pairing.teams.join() === teams.join()))
      refuse(teams, "have begun, so their match stands");
  }
  for (const team of typed.keys())
    if (wanted?.every(({ teams }) => !teams.includes(team))) refuse([team], "has scores, so it needs a place");
}

export function changeWeek(
  draft: Draft,
  league: LeagueSnapshot,
  season: Season,
  number: number,
  change: WeekChange,
): LeagueSnapshot {
  const week = weekOf(league.state, number);
  const { date = week.date, pairings = week.pairings, locked = week.locks !== null } = change;
  checkBowledStands(league.state, number, pairings);
  checkPairings(pairings ?? [], league.state.teams.length);
  const scheduled =
    date === week.date && pairings === week.pairings
      ? league
      : draft.append(leagueLog, league, { type: "week-scheduled", week: number, date, pairings });
  if (locked === (week.locks !== null)) return scheduled;
  const ratings = Array.from(season.names, ([bowlerId, name]) => ({ bowlerId, rating: season.rating(name, number) }));
  const locks = locked ? ratings.flatMap(({ bowlerId, rating }) => (rating ? { bowlerId, ...rating } : [])) : null;
  return draft.append(leagueLog, scheduled, { type: "week-locked", week: number, locks });
}

/** Fixes a position round by the standings as they are now. */
export function drawWeek(draft: Draft, league: LeagueSnapshot, season: Season, number: number): LeagueSnapshot {
  const { date, pairings } = weekOf(league.state, number);
  return pairings
    ? league
    : draft.append(leagueLog, league, {
        type: "week-scheduled",
        week: number,
        date,
        pairings: season.pairings(number),
      });
}
