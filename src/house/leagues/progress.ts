import { memoize } from "../memoize.ts";
import { type LeagueState, matchesIn, matchOfTeam, type Roster, type Week } from "./state.ts";

// How far a season has come. Scores that are bowled ahead of their week do not move it on.

export const hasLaneGames = (week: Week): boolean => matchesIn(week).some(({ games }) => games.length > 0);

export const hasBegun = (week: Week): boolean => week.typed.size > 0 || hasLaneGames(week);

/** Whether every slot of a team has a typed score in some one game. */
function isTypedIn(week: Week, teamId: number): boolean {
  const lines = week.typed.get(teamId)?.lines ?? [];
  const slots = new Set(lines.map(({ slot }) => slot));
  const gameCount = lines[0]?.games.length ?? 0;
  for (let game = 0; game < gameCount; game++) {
    const scored = lines.filter(({ games }) => games[game] !== null);
    if (scored.length === slots.size) return true;
  }
  return false;
}

function isPreBowled({ date, typed }: Week, teamId: number): boolean {
  const bowledOn = typed.get(teamId)?.bowledOn;
  return !!bowledOn && date !== null && bowledOn < date;
}

function hasBowled(week: Week, teamId: number): boolean {
  return !!matchOfTeam(week, teamId)?.games.length || isTypedIn(week, teamId);
}

/** Whether most teams have bowled on the night, or all have bowled at some time. */
export const isUnderWay: (week: Week) => boolean = memoize((week) => {
  const teams = week.matches ? week.matches.flatMap((match) => match.teams) : [...week.rosters.keys()];
  const bowled = teams.filter((team) => hasBowled(week, team));
  if (bowled.length === teams.length) return bowled.length > 0;
  const onTheNight = bowled.filter((team) => matchOfTeam(week, team)?.games.length || !isPreBowled(week, team));
  return onTheNight.length > teams.length / 2;
});

/** The number of the week that the sheet is at, or 0. One match on the lanes is enough for the week that is due. */
export function latestWeekOf({ weeks, start }: LeagueState): number {
  let latest = Math.min(start.week, weeks.length);
  for (const week of weeks.slice(latest)) {
    const isDue = latest === 0 || week.number === latest + 1;
    if (isUnderWay(week) || (isDue && hasLaneGames(week))) latest = week.number;
  }
  return latest;
}

/**
 * The week from which a new roster holds, unless the secretary says: the first that the team has still to bowl, and in
 * which no other team has one of its members. Null if there is none.
 */
export function firstWeekFor(state: LeagueState, teamId: number, roster: Roster): Week | null {
  const latest = latestWeekOf(state);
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
