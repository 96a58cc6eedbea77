import type { League, LeagueVersion, LeagueWeek, WeeklySheet } from "../../protocol/schemas/leagues.ts";
import { etagOf } from "../ledger/log.ts";
import { hasBegun, type LeagueSnapshot, teamOf, type Week, weekOf } from "./league-log.ts";
import type { Season } from "./season.ts";

export const versionOf = (league: LeagueSnapshot): LeagueVersion => ({
  id: league.id,
  version: league.version,
  etag: etagOf(league),
});

const headingOf = (week: Week, number: number): Pick<LeagueWeek, "week" | "date" | "locked" | "begun"> => ({
  week: number,
  date: week.date,
  locked: week.locks !== null,
  begun: hasBegun(week),
});

export function leagueView(league: LeagueSnapshot, season: Season): League {
  const { name, rules, gamesPerNight, teams, enteringAverages, weeks } = league.state;
  return {
    ...versionOf(league),
    name,
    rules,
    gamesPerNight,
    teams: teams.map((team) => ({ name: team.name, roster: team.roster.map((id) => season.nameOf(id)) })),
    bowlers: Array.from(season.names, ([id, name]) => ({
      id,
      name,
      enteringAverage: enteringAverages.get(id) ?? null,
    })),
    weeks: weeks.map((week, index) => ({ ...headingOf(week, index + 1), pairings: week.pairings })),
  };
}

export function weekView(league: LeagueSnapshot, season: Season, number: number): LeagueWeek {
  const week = weekOf(league.state, number);
  return {
    ...headingOf(week, number),
    etag: etagOf(league),
    pairings: season.pairings(number),
    results: season.matches(number),
    games: week.games,
    typed: Array.from(week.typed, ([team, { bowledOn, lines }]) => ({
      team,
      bowledOn,
      lines: lines.map(({ bowlerId, ...line }) => ({ bowler: season.nameOf(bowlerId), ...line })),
    })),
  };
}

export function weeklySheet(season: Season, wanted: number | undefined): WeeklySheet {
  const { state, latestWeek } = season;
  const week = wanted ?? latestWeek;
  const date = week === 0 ? null : weekOf(state, week).date;
  const sheet = season.sheet(week);
  const following = state.weeks[week];
  const matches =
    following &&
    season
      .pairings(week + 1)
      .map(({ lane, teams }) => ({ lane, teams: teams.map((team) => teamOf(state, team).name) }));
  return {
    name: state.name,
    date,
    latestWeek,
    sheet: { ...sheet, matches: season.matches(week) },
    next: following && matches ? { week: week + 1, date: following.date, matches } : null,
  };
}
