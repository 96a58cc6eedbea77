import { checkHasSheet } from "../../../league/checks.ts";
import type { Season } from "../../../league/season.ts";
import { sheetOf } from "../../../league/sheet.ts";
import type { WeeklySheet } from "../../../protocol/schemas/league/league-views.ts";
import type { Source } from "../../ledger/log.ts";
import { mastheadOf } from "../commands/masthead.ts";
import { everyMemberOf, type InForce, type LeagueState, rosterOf, type Week, weekNumbered } from "../log/state.ts";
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
  checkHasSheet(number, state.start.week);
  const isLatest = number >= latestWeek;
  // A past sheet announces the night that came next, although that has been bowled since.
  function isOver(other: Week): boolean {
    if (isLatest) return isUnderWay(other);
    return !!week?.date && !!other.date && other.date < week.date;
  }
  const night = nightAfter(state.weeks, number, isOver);
  const following = (isLatest && night) || state.weeks[number];

  const scorebook = scorebookOf(state);
  const season = await seasonBefore(scorebook, number);
  const matches = week ? season.play(scorebook.weekOf(week)) : [];
  const bowlers = bowlersOn(state, week ?? following ?? state, season, isLatest);
  const joining = isLatest && week && night ? newcomersIn(night, week, bowlers) : new Map<number, number>();
  const sheet = sheetOf(season, {
    week: number,
    rules: rulesOfWeek(state, week ?? state),
    teams: teamsUpTo(state, number),
    divisions: state.divisions,
    bowlers: new Map([...bowlers, ...joining]),
    matches,
    nextWeek: termsOf(following ?? state),
  });

  const names = await Names.of(source, state);
  const next = night ? nextNight(state, night, season, names) : null;
  const rosters = lineupsOf(week ?? following ?? state, joining, names);
  const firstWeek = Math.max(1, state.start.week);
  return {
    name: state.name,
    date: week?.date ?? null,
    masthead: mastheadOf(state, week),
    latestWeek,
    firstWeek,
    sheet: names.sheet(sheet),
    rosters,
    next,
  };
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

  const members = everyMemberOf(state);

  const listed = new Map<number, number | null>();
  for (const id of state.enteringAverages.keys())
    if (teamOf.has(id) || (isLatest && !members.has(id))) listed.set(id, null);
  for (const [bowler, team] of teamOf) listed.set(bowler, team);
  return listed;
}

/** Those who join a team of this week for the next night, and whom the sheet does not list, with their teams. */
function newcomersIn(next: Week, week: Week, listed: ReadonlyMap<number, unknown>): Map<number, number> {
  const teamOf = new Map<number, number>();
  for (const team of week.rosters.keys())
    for (const id of rosterOf(next, team)) if (id !== null && !listed.has(id)) teamOf.set(id, team);
  return teamOf;
}

function lineupsOf(
  { rosters, lineupSize }: InForce,
  joining: ReadonlyMap<number, number>,
  names: Names,
): WeeklySheet["rosters"] {
  function newTo(team: number): { joining?: string[] } {
    const own = [...joining].flatMap(([id, joined]) => (joined === team ? names.bowler(id) : []));
    return own.length > 0 ? { joining: own } : {};
  }
  return Array.from(rosters, ([team, roster]) => ({
    team: names.team(team),
    bowlers: roster.slice(0, lineupSize).map(names.bowlerOrVacancy),
    reserves: roster.slice(lineupSize).flatMap((id) => names.bowlerOrVacancy(id) ?? []),
    ...newTo(team),
  }));
}

function nextNight(state: LeagueState, week: Week, season: Season<number>, names: Names): WeeklySheet["next"] {
  const matches = pairingsAfter(season, state, week).map(({ lane, teams }) => ({ lane, teams: teams.map(names.team) }));
  return { week: week.number, date: week.date, matches };
}
