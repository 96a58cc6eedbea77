import { dayOfLine, isBowled, laterOf } from "../../../league/league.ts";
import { resultOf } from "../../../league/match.ts";
import {
  type LaneGame,
  type LeagueState,
  laneGamesIn,
  matchesIn,
  matchOfTeam,
  type Roster,
  type ScheduledMatch,
  type Week,
} from "../log/state.ts";
import { bowledMatchOf, typedLinesOf } from "./slot-results.ts";

// How far a season has come, by its balls and scores and never by the clock. Scores that are bowled ahead of their week do not move it on.

export const hasLaneGames = (week: Week): boolean => matchesIn(week).some(({ games }) => games.length > 0);

export const hasScoresOrGames = (week: Week): boolean => week.typed.size > 0 || hasLaneGames(week);

/** The matches that are on the lanes, or that have scores for both teams. */
export function matchesBegunIn(week: Week): ScheduledMatch[] {
  const isTyped = (teams: readonly number[]): boolean => teams.length > 1 && teams.every((id) => week.typed.has(id));
  return matchesIn(week).filter(({ teams, games }) => games.length > 0 || isTyped(teams));
}

/** Whether some one game of a team is typed, for every slot or as a total. */
function isTypedIn(week: Week, teamId: number): boolean {
  if (week.typed.get(teamId)?.totals) return true;
  const lines = typedLinesOf(week, teamId);
  const slots = new Set(lines.map(({ slot }) => slot));
  const gameCount = lines[0]?.games.length ?? 0;
  for (let game = 0; game < gameCount; game++) {
    const scored = lines.filter(({ games }) => games[game] !== null);
    if (scored.length === slots.size) return true;
  }
  return false;
}

/** What was bowled on its night stays so when the rest of the night is put off. */
function isAhead({ date }: Week, dueOn: string | null, day: string | null | undefined): boolean {
  return !!day && date !== null && day < date && (dueOn === null || day < dueOn);
}

/** Whether all that is typed for a team was bowled before the night. */
function isPreBowled(week: Week, teamId: number): boolean {
  const night = week.typed.get(teamId);
  if (!night) return false;
  const bowled = night.lines.filter(({ games }) => games.some(isBowled));
  const days = bowled.length > 0 ? bowled.map((line) => dayOfLine(line, night)) : [night.bowledOn];
  return days.every((day) => isAhead(week, night.dueOn, day));
}

const gamesOf = (week: Week, teamId: number): readonly LaneGame[] => matchOfTeam(week, teamId)?.games ?? [];

/** Whether a team has a whole game typed, or a ball has been bowled in its match. */
export function hasBowled(week: Week, teamId: number): boolean {
  return gamesOf(week, teamId).some(({ isIdle }) => !isIdle) || isTypedIn(week, teamId);
}

function hasBowledOnTheNight(week: Week, teamId: number): boolean {
  if (gamesOf(week, teamId).some(({ isIdle, dueOn, day }) => !isIdle && !isAhead(week, dueOn, day))) return true;
  return isTypedIn(week, teamId) && !isPreBowled(week, teamId);
}

/** In a position round that is not drawn, that is every team of the week. */
export const teamsScheduledIn = (week: Week): number[] =>
  week.matches?.flatMap(({ teams }) => teams) ?? [...week.rosters.keys()];

export const teamsOpposedIn = (week: Week): number[] =>
  matchesIn(week).flatMap(({ teams }) => (teams.length > 1 ? teams : []));

/** A team need not bowl its bye, so a night goes by the others. */
function teamsThatMustBowl(week: Week): number[] {
  const opposed = teamsOpposedIn(week);
  return opposed.length > 0 ? opposed : teamsScheduledIn(week);
}

/** Whether most teams have bowled on the night, or all have at some time. One ball begins all the lanes of its day. */
export function isUnderWay(week: Week): boolean {
  if (!hasScoresOrGames(week)) return false;
  const teams = teamsThatMustBowl(week);
  const daysBowled = new Set(laneGamesIn(week).flatMap(({ game }) => (game.isIdle ? [] : [game.day])));
  const isOnLanes = (team: number): boolean => gamesOf(week, team).some(({ day }) => daysBowled.has(day));
  const present = teams.filter((team) => isOnLanes(team) || isTypedIn(week, team));
  const together = present.filter((team) => isOnLanes(team) || !isPreBowled(week, team));
  return (present.length > 0 && present.length === teams.length) || together.length > teams.length / 2;
}

/** Whether the starting figures cover a week. */
export const isCarriedIn = ({ start }: LeagueState, week: Week): boolean => week.number <= start.week;

/** A week that the starting figures cover was bowled too, although the league has none of its scores. */
export const isPast = (state: LeagueState, week: Week): boolean => isCarriedIn(state, week) || isUnderWay(week);

/** Whether the night's first ball is bowled. Opening the lanes does not begin it, and nor does a pre-bowl. */
export function hasBegun(state: LeagueState, week: Week): boolean {
  return isPast(state, week) || teamsScheduledIn(week).some((team) => hasBowledOnTheNight(week, team));
}

/** A team whose scores are not all in. */
export interface Awaited {
  readonly team: number;
  /** The numbers of the games that it has no total for. */
  readonly games: readonly number[];
}

/** What a night waits for. That is a bye only while it is being bowled, and in a position round that is not drawn, everybody. */
export function awaitedIn(state: LeagueState, week: Week): Awaited[] {
  const everyGame = Array.from({ length: state.gamesPerNight }, (_, game) => game + 1);
  if (!week.matches) return teamsScheduledIn(week).map((team) => ({ team, games: everyGame }));
  const isBeingBowled = ({ gameId, isIdle }: LaneGame): boolean => !isIdle && state.onLanes.has(gameId);
  const awaited: Awaited[] = [];
  for (const match of week.matches) {
    if (match.teams.length < 2 && !match.games.some(isBeingBowled)) continue;
    // Whether a game has its total does not rest on anybody's average.
    for (const { team, games: totals } of resultOf(bowledMatchOf(state, week, match), week.rules, []).teams) {
      const missing = totals.flatMap((total, game) => (total === null ? game + 1 : []));
      if (missing.length > 0) awaited.push({ team, games: missing.length === totals.length ? everyGame : missing });
    }
  }
  return awaited;
}

/** Whether a night waits for nothing. So does one that has no matches. */
export const isComplete = (state: LeagueState, week: Week): boolean => awaitedIn(state, week).length === 0;

/** The number of the week that the sheet is at, or 0. A night that was bowled ahead as a whole waits for its turn. */
export function latestWeekOf({ weeks, start }: LeagueState): number {
  let latest = Math.min(start.week, weeks.length);
  for (const week of weeks.slice(latest)) {
    if (!hasScoresOrGames(week)) continue;
    const isOnItsNight = teamsScheduledIn(week).some((team) => hasBowledOnTheNight(week, team));
    const isDue = (): boolean => week === nightAfter(weeks, latest, (other) => other !== week && isUnderWay(other));
    // Without a date, one match on the lanes cannot be told from a pre-bowl, unless the sheet has nothing else to show.
    const isOpened = isOnItsNight && hasBalls(week) && (latest === 0 || (week.date !== null && isDue()));
    if (isOpened || (isUnderWay(week) && (isOnItsNight || isDue()))) latest = week.number;
  }
  return latest;
}

/** The date of the last night that the sheet counts. */
export function lastNightOf(state: LeagueState): string | null {
  let last: string | null = null;
  for (const week of state.weeks.slice(0, latestWeekOf(state))) if (isUnderWay(week)) last = laterOf(last, week.date);
  return last;
}

/** A night and all that follow it. One that is postponed is taken by its date, and not by its number. */
export function nightsFrom({ weeks }: LeagueState, first: Week): Week[] {
  return weeks.filter((week) => !isBefore(week, first));
}

/** The weeks, with each that is postponed moved to its date. */
export function inOrderOfBowling({ weeks }: LeagueState): Week[] {
  const nights = weeks.filter(({ isPostponed }) => !isPostponed);
  for (const week of weeks.filter(({ isPostponed }) => isPostponed))
    nights.splice(nights.findLastIndex((other) => !isBefore(week, other)) + 1, 0, week);
  return nights;
}

/** Nights as an event stores them: all from one week on, which is null after the last, and some earlier ones. */
export interface Stretch {
  readonly fromWeek: number | null;
  readonly postponed: readonly number[];
}

export function stretchOf({ weeks }: LeagueState, nights: readonly Week[]): Stretch {
  const lastLeftOut = weeks.findLast((week) => !nights.includes(week))?.number ?? 0;
  const postponed = nights.filter(({ number }) => number < lastLeftOut).map(({ id }) => id);
  return { fromWeek: weeks[lastLeftOut]?.id ?? null, postponed };
}

/** The nights for a change that concerns every team. One that was put off midway is finished as it was begun. */
export function wholeNightsFrom(state: LeagueState, first: Week): Week[] {
  return nightsFrom(state, first).filter((week) => week.number >= first.number || !wasPutOffMidway(week));
}

function wasPutOffMidway(week: Week): boolean {
  const dueOn = (team: number): string | null | undefined => (gamesOf(week, team)[0] ?? week.typed.get(team))?.dueOn;
  return teamsScheduledIn(week).some((team) => hasBowledOnTheNight(week, team) && dueOn(team) !== week.date);
}

/** The first night after the one that the sheet is at, in the order of bowling. */
export function firstNightToCome(state: LeagueState): Week | undefined {
  const latest = latestWeekOf(state);
  return earliestOf(state, latest, latest + 1, (week) => hasBegun(state, week)) ?? undefined;
}

/** A postponed night may be the next to be bowled, or the next week by number may be the one that is postponed. */
function earliestOf(
  state: LeagueState,
  latest: number,
  from: number,
  hasStarted: (week: Week) => boolean,
): Week | null {
  const current = state.weeks[latest - 1];
  const isToCome = (week: Week): boolean =>
    week.number >= from || (week.isPostponed && !hasStarted(week) && !(current && isBefore(week, current)));
  let earliest = state.weeks[from - 1] ?? null;
  for (const week of state.weeks) if (isToCome(week) && (!earliest || isBefore(week, earliest))) earliest = week;
  return earliest;
}

/** The weeks before the sheet's in which a team has a match that it has not begun. */
export function weeksToMakeUp(state: LeagueState, teamId: number): Week[] {
  const earlier = state.weeks.slice(0, Math.max(0, latestWeekOf(state) - 1));
  return earlier.filter((week) => matchOfTeam(week, teamId)?.teams.length === 2 && !hasTeamStarted(week, teamId));
}

const hasTeamStarted = (week: Week, teamId: number): boolean =>
  gamesOf(week, teamId).length > 0 || isTypedIn(week, teamId);

function isBefore(week: Week, other: Week): boolean {
  if (!(week.isPostponed || other.isPostponed) || !week.date || !other.date) return week.number < other.number;
  return week.date < other.date;
}

const hasBalls = (week: Week): boolean => matchesIn(week).some(({ games }) => games.some(({ isIdle }) => !isIdle));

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
export function teamsUpTo(state: LeagueState, number: number): number[] {
  const hasJoined = (id: number): boolean => (weekJoined(state, id)?.number ?? Infinity) <= Math.max(1, number);
  return state.teams.map(({ id }) => id).filter(hasJoined);
}

/** A place in a postponed night puts a later team on the sheets between only once that night is bowled. */
export function weekJoined({ weeks }: LeagueState, teamId: number): Week | undefined {
  const isAheadOfJoining = (week: Week): boolean =>
    week.isPostponed &&
    !hasScoresOrGames(week) &&
    weeks
      .slice(week.number)
      .find(({ isPostponed }) => !isPostponed)
      ?.rosters.has(teamId) === false;
  return weeks.find((week) => week.rosters.has(teamId) && !isAheadOfJoining(week));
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
  const hasStarted = (week: Week): boolean => hasTeamStarted(week, teamId);
  let first = latest + 1;
  const current = state.weeks[latest - 1];
  if (current && matchOfTeam(current, teamId)?.teams.length === 2 && !hasStarted(current)) first = latest;
  const due = state.weeks[latest];
  if (due === state.weeks[first - 1] && due && hasStarted(due) && !isPreBowled(due, teamId)) first++;
  const lastShared = state.weeks.findLast((week) => teamSharing(week, teamId, roster) !== undefined);
  if (lastShared) return state.weeks[Math.max(first - 1, lastShared.number)] ?? null;
  return earliestOf(state, latest, first, hasStarted);
}

/** Another team that has one of these bowlers on its roster. */
export function teamSharing({ rosters }: Pick<Week, "rosters">, teamId: number, roster: Roster): number | undefined {
  for (const [other, members] of rosters)
    if (other !== teamId && members.some((member) => member !== null && roster.includes(member))) return other;
  return undefined;
}
