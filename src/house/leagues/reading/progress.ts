import { type LeagueState, matchesIn, matchOfTeam, type Roster, type ScheduledMatch, type Week } from "../log/state.ts";

// How far a season has come. Scores that are bowled ahead of their week do not move it on.

export const hasLaneGames = (week: Week): boolean => matchesIn(week).some(({ games }) => games.length > 0);

export const hasBegun = (week: Week): boolean => week.typed.size > 0 || hasLaneGames(week);

/** The matches that are on the lanes, or that have scores for both teams. */
export function matchesBegunIn(week: Week): ScheduledMatch[] {
  const isTyped = (teams: readonly number[]): boolean => teams.length > 1 && teams.every((id) => week.typed.has(id));
  return matchesIn(week).filter(({ teams, games }) => games.length > 0 || isTyped(teams));
}

/** Whether every slot of a team has a typed score in some one game. */
export function isTypedIn(week: Week, teamId: number): boolean {
  const lines = week.typed.get(teamId)?.lines ?? [];
  const slots = new Set(lines.map(({ slot }) => slot));
  const gameCount = lines[0]?.games.length ?? 0;
  for (let game = 0; game < gameCount; game++) {
    const scored = lines.filter(({ games }) => games[game] !== null);
    if (scored.length === slots.size) return true;
  }
  return false;
}

export function isPreBowled({ date, typed }: Week, teamId: number): boolean {
  const bowledOn = typed.get(teamId)?.bowledOn;
  return !!bowledOn && date !== null && bowledOn < date;
}

function hasBowled(week: Week, teamId: number): boolean {
  return !!matchOfTeam(week, teamId)?.games.length || isTypedIn(week, teamId);
}

/** Whether most teams have bowled on the night, or all have bowled at some time. */
export function isUnderWay(week: Week): boolean {
  const teams = week.matches ? week.matches.flatMap((match) => match.teams) : [...week.rosters.keys()];
  const bowled = teams.filter((team) => hasBowled(week, team));
  if (bowled.length === teams.length) return bowled.length > 0;
  const onTheNight = bowled.filter((team) => matchOfTeam(week, team)?.games.length || !isPreBowled(week, team));
  return onTheNight.length > teams.length / 2;
}

/** A week that the starting figures cover was bowled too, although the league has none of its scores. */
export const isPast = ({ start }: LeagueState, week: Week): boolean => week.number <= start.week || isUnderWay(week);

/** The number of the week that the sheet is at, or 0. One match on the lanes is enough for the week that is due. */
export function latestWeekOf({ weeks, start }: LeagueState): number {
  let latest = Math.min(start.week, weeks.length);
  for (const week of weeks.slice(latest)) {
    const isDue = (): boolean => latest === 0 || week === nightAfter(weeks, latest, isUnderWay);
    if (isUnderWay(week) || (hasLaneGames(week) && isDue())) latest = week.number;
  }
  return latest;
}

/**
 * The night that follows a week: the next by date, which may be an earlier week that was postponed. Where dates are
 * missing it is the next by number. A week without matches is no night.
 */
export function nightAfter(weeks: readonly Week[], number: number, isOver: (week: Week) => boolean): Week | undefined {
  const since = weeks[number - 1]?.date ?? null;
  const isToCome = (week: Week): boolean =>
    week.number > number || (since !== null && week.date !== null && week.date > since);
  let next: Week | undefined;
  for (const week of weeks) {
    if (week.matches?.length === 0 || !isToCome(week) || isOver(week)) continue;
    if (!next || (week.date !== null && next.date !== null && week.date < next.date)) next = week;
  }
  return next;
}

/** The teams that have been in the league by some week. One that has left since keeps its place in the standings. */
export function teamsUpTo({ teams, weeks }: LeagueState, number: number): number[] {
  const soFar = weeks.slice(0, Math.max(1, number));
  return teams.map(({ id }) => id).filter((id) => soFar.some(({ rosters }) => rosters.has(id)));
}

/**
 * The week from which a new roster holds, unless the secretary says: the first that the team has still to bowl, and in
 * which no other team has one of its members. Null if there is none.
 */
export function firstWeekFor(
  state: LeagueState,
  teamId: number,
  roster: Roster,
  latest = latestWeekOf(state),
): Week | null {
  let first = latest + 1;
  const current = state.weeks[latest - 1];
  if (current && matchOfTeam(current, teamId)?.teams.length === 2 && !hasBowled(current, teamId)) first = latest;
  const due = state.weeks[latest];
  if (due === state.weeks[first - 1] && due && hasBowled(due, teamId) && !isPreBowled(due, teamId)) first++;
  const lastShared = state.weeks.findLast((week) => teamSharing(week, teamId, roster) !== undefined);
  return state.weeks[Math.max(first - 1, lastShared?.number ?? 0)] ?? null;
}

/** Another team that has one of these bowlers on its roster. */
export function teamSharing({ rosters }: Pick<Week, "rosters">, teamId: number, roster: Roster): number | undefined {
  for (const [other, members] of rosters)
    if (other !== teamId && members.some((member) => member !== null && roster.includes(member))) return other;
  return undefined;
}
