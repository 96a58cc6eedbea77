import { pairOf } from "../../../bowling/pairs.ts";
import type { RosterSpan } from "../../../files/league/facts.ts";
import { type Pairing, schedule } from "../../../league/index.ts";
import type { Match } from "../../../league/league.ts";
import { weekOfStart, weeksOf } from "../../../league/league-sheet.ts";
import { checkOptions, pairWeeks, type WeekToPair } from "../../../league/schedule/schedule.ts";
import type { NewLeague } from "../../../protocol/schemas/league/leagues.ts";
import { teamIdsByName } from "../reading/names.ts";
import { checkPairings } from "../schedule/weeks.ts";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * The last week that most teams have bowled, or that was a playoff. Scores after it are pre-bowls, and say nothing of
 * that week's other matches.
 */
export function lastWholeWeek(
  { matches = [], playoffWeeks = [] }: Pick<NewLeague, "matches" | "playoffWeeks">,
  teamCount: number,
): number {
  const sides = new Map<number, number>();
  for (const match of matches) sides.set(match.week, (sides.get(match.week) ?? 0) + match.sides.length);
  const whole = [...sides].flatMap(([week, count]) =>
    count > teamCount / 2 || playoffWeeks.includes(week) ? week : [],
  );
  return Math.max(0, ...(whole.length > 0 ? whole : sides.keys()));
}

/** `absences` are the spans of weeks in which teams have no roster. */
export function isInLeague<Key>(
  absences: readonly (Omit<RosterSpan, "team"> & { readonly team: Key })[],
  team: Key,
  week: number,
): boolean {
  return !absences.some((span) => span.team === team && span.fromWeek <= week && week <= (span.toWeek ?? week));
}

/** The schedule of a new league, around what it has bowled. Teams that are missing from a past week get a match in it. */
export function scheduleAround(given: NewLeague): (readonly Pairing[] | null)[] {
  const { matches = [], firstLane = 1, positionRounds = [], otherRosters = [] } = given;
  const idOf = teamIdsByName(given.teams, "has scores");
  const teamIds = given.teams.map((_, index) => index + 1);
  function pairingOf({ sides }: Match): Pairing {
    const inOrder = sides.toSorted((a, b) => a.lane - b.lane);
    return { lane: pairOf(inOrder[0]?.lane ?? 1)[0], teams: inOrder.map(({ team }) => idOf(team)) };
  }
  const bowledIn = (week: number): Pairing[] => matches.filter((match) => match.week === week).map(pairingOf);
  const played = Array.from({ length: lastWholeWeek(given, teamIds.length) }, (_, index) => bowledIn(index + 1));
  for (const pairings of played) checkPairings(pairings, new Set(teamIds));

  const options = { teams: teamIds.length, weeks: given.weeks, firstLane, positionRounds, played };
  const startWeek = weekOfStart(given);
  const absences = otherRosters.filter(({ roster }) => !roster).map((span) => ({ ...span, team: idOf(span.team) }));
  if (played.length === 0 && absences.length === 0)
    return schedule(options).map((pairings, index) => (index < startWeek ? [] : pairings));

  checkOptions(options);
  const isToBeDrawn = (week: number): boolean =>
    week > Math.max(played.length, startWeek) && positionRounds.includes(week);
  /** Two teams that have bowled ahead keep each other, but not the lanes that they borrowed for it. */
  function metAhead(week: number): Pairing[] {
    const meetings = bowledIn(week).filter(({ teams }) => teams.length === 2);
    const placed = meetings.map(({ teams }, index) => ({ lane: firstLane + 2 * index, teams }));
    checkPairings(placed, new Set(teamIds));
    return placed;
  }
  const toPair = Array.from({ length: given.weeks }, (_, index): WeekToPair => {
    const week = index + 1;
    const settled = played[index] ?? metAhead(week);
    const isPlayoffOver = index < played.length && settled.length > 0 && given.playoffWeeks?.includes(week);
    if (week <= startWeek || isToBeDrawn(week) || isPlayoffOver) return { settled, unpaired: [] };
    const placed = new Set(settled.flatMap(({ teams }) => teams));
    return { settled, unpaired: teamIds.filter((id) => !placed.has(id) && isInLeague(absences, id, week)) };
  });
  return pairWeeks(toPair, firstLane).map((pairings, index) => (isToBeDrawn(index + 1) ? null : pairings));
}

/** The dates that are given, or on which most teams bowled. The other weeks are seven days apart from those. */
export function datesOf(given: NewLeague): (string | null)[] {
  const played = lastWholeWeek(given, given.teams.length);
  const bowled = weeksOf({ matches: given.matches?.filter(({ week }) => week <= played) ?? [] });
  const known = new Map<number, string | null>(given.startDate ? [[1, given.startDate]] : []);
  for (const { number, date } of bowled) if (date) known.set(number, date);
  for (const { week, date } of given.dates ?? []) if (date || !given.startDate) known.set(week, date);

  const postponed = given.dates?.filter((dated) => dated.postponed).map(({ week }) => week) ?? [];
  const anchors = [...known].flatMap(([week, date]) => (date && !postponed.includes(week) ? { week, date } : []));
  anchors.sort((a, b) => a.week - b.week);
  return Array.from({ length: given.weeks }, (_, index) => {
    const week = index + 1;
    const own = known.get(week);
    if (own !== undefined) return own;
    const anchor = anchors.findLast((other) => other.week < week) ?? anchors[0];
    return anchor ? weeksAfter(anchor.date, week - anchor.week) : null;
  });
}

/** Null outside the years 1 to 9999, for which a date has no spelling. */
function weeksAfter(day: string, weeks: number): string | null {
  const date = new Date(Date.parse(day) + weeks * WEEK_MS);
  return date.getUTCFullYear() > 9999 || date.getUTCFullYear() < 1 ? null : date.toISOString().slice(0, 10);
}
