import type { Season } from "../../../league/season.ts";
import { sheetOf } from "../../../league/sheet.ts";
import type { WeeklySheet } from "../../../protocol/schemas/leagues.ts";
import type { Source } from "../../ledger/log.ts";
import { type InForce, type LeagueState, type Week, weekNumbered } from "../log/state.ts";
import { Names } from "./names.ts";
import { isUnderWay, latestWeekOf, nightAfter, teamsUpTo } from "./progress.ts";
import { pairingsAfter, rulesOfWeek, scorebookOf, seasonBefore, termsOf } from "./season.ts";

/** The sheet after a week, by default the latest. */
export async function weeklySheet(
  source: Source,
  state: LeagueState,
  wanted: number | undefined,
): Promise<WeeklySheet> {
  const latestWeek = latestWeekOf(state);
  const number = wanted ?? latestWeek;
  const week = number === 0 ? undefined : weekNumbered(state, number);
  const following = state.weeks[number];

  const scorebook = scorebookOf(state);
  const season = await seasonBefore(scorebook, number);
  const matches = week ? season.play(scorebook.weekOf(week)) : [];
  const sheet = sheetOf(season, {
    week: number,
    rules: rulesOfWeek(state, week ?? state),
    teams: teamsUpTo(state, number),
    divisions: state.divisions,
    bowlers: bowlersOn(state, week ?? following ?? state, season, number >= latestWeek),
    matches,
    nextWeek: termsOf(following ?? state),
  });

  const names = await Names.of(source, state);
  // A past sheet announces the night that came next, although that has been bowled since.
  function isOver(other: Week): boolean {
    if (number >= latestWeek) return isUnderWay(other);
    return !!week?.date && !!other.date && other.date < week.date;
  }
  const night = nightAfter(state.weeks, number, isOver);
  const next = night ? nextNight(state, night, season, names) : null;
  const rosters = lineupsOf(week ?? following ?? state, names);
  return { name: state.name, date: week?.date ?? null, latestWeek, sheet: names.sheet(sheet), rosters, next };
}

/** The week's rosters, and whoever else has had a line. The latest sheet also lists substitutes who are still to bowl. */
function bowlersOn(
  state: LeagueState,
  week: InForce,
  season: Season<number>,
  isLatest: boolean,
): Map<number, number | null> {
  const teamOf = new Map<number, number | null>();
  for (const [team, roster] of week.rosters) for (const id of roster) if (id) teamOf.set(id, team);
  for (const bowler of season.averages.bowlers) if (!teamOf.has(bowler)) teamOf.set(bowler, null);

  const members = new Set<number | null>();
  for (const rosters of new Set([...state.weeks, state].map(({ rosters }) => rosters)))
    for (const roster of rosters.values()) for (const id of roster) members.add(id);

  const listed = new Map<number, number | null>();
  for (const id of state.enteringAverages.keys())
    if (teamOf.has(id) || (isLatest && !members.has(id))) listed.set(id, null);
  for (const [bowler, team] of teamOf) listed.set(bowler, team);
  return listed;
}

function lineupsOf({ rosters, lineupSize }: InForce, names: Names): WeeklySheet["rosters"] {
  return Array.from(rosters, ([team, roster]) => ({
    team: names.team(team),
    bowlers: roster.slice(0, lineupSize).map(names.bowlerOrVacancy),
    reserves: roster.slice(lineupSize).flatMap((id) => names.bowlerOrVacancy(id) ?? []),
  }));
}

function nextNight(state: LeagueState, week: Week, season: Season<number>, names: Names): WeeklySheet["next"] {
  const matches = pairingsAfter(season, state, week).map(({ lane, teams }) => ({ lane, teams: teams.map(names.team) }));
  return { week: week.number, date: week.date, matches };
}
