import { isDeepStrictEqual } from "node:util";
import { firstWeekFor } from "../reading/progress.ts";
import { fromWeekOn, inWeek, withEntry } from "./edits.ts";
import type { EventOf } from "./events.ts";
import { findWeek, type InForce, type LeagueState, type Roster, rosterOf, type Week } from "./state.ts";

// The events that change who is in a season, and which weeks it has.

/** The size that most of these have. Of two such it is the smaller, since a short team lists its vacancies. */
export function usualSize(sizes: readonly number[]): number {
  const countOf = (size: number): number => sizes.filter((other) => other === size).length;
  return [...new Set(sizes)].sort((a, b) => countOf(b) - countOf(a) || a - b)[0] ?? 1;
}

/** The size of most rosters. A vacancy is never a reserve, so the lineup reaches at least as far as any. */
export function lineupSizeFor(rosters: readonly (readonly unknown[])[]): number {
  const usual = usualSize(rosters.map(({ length }) => length));
  return Math.max(usual, ...rosters.map((roster) => roster.lastIndexOf(null) + 1));
}

export const withVacancies = (roster: Roster, size: number): Roster =>
  Array.from({ length: Math.max(size, roster.length) }, (_, slot) => roster[slot] ?? null);

export function teamChanged(
  state: LeagueState,
  { team: id, name, roster, fromWeek }: EventOf<"team-changed">,
): LeagueState {
  const named = { ...state, teams: state.teams.map((team) => (team.id === id ? { id, name } : team)) };
  if (fromWeek === undefined && isDeepStrictEqual(roster, rosterOf(state, id))) return named;
  const from = fromWeek === undefined ? (firstWeekFor(state, id, roster)?.id ?? null) : fromWeek;
  const changed = fromWeekOn(named, from, "rosters", (rosters) =>
    rosters.has(id) ? withEntry(rosters, id, roster) : rosters,
  );
  if (fromWeek !== undefined) return changed;
  // Format 1 had no reserves, so its rosters tell the size of the lineup.
  const size = lineupSizeFor([...changed.rosters.values()]);
  return fromWeekOn(changed, from, "lineupSize", () => size);
}

export function teamAdded(
  state: LeagueState,
  { team: id, name, roster, fromWeek }: EventOf<"team-added">,
): LeagueState {
  const teams = [...state.teams.filter((team) => team.id !== id), { id, name }].sort((a, b) => a.id - b.id);
  return fromWeekOn({ ...state, teams }, fromWeek, "rosters", (rosters) => withEntry(rosters, id, roster));
}

export function teamDropped(
  state: LeagueState,
  { team, fromWeek, postponed = [] }: EventOf<"team-dropped">,
): LeagueState {
  let after = fromWeekOn(state, fromWeek, "rosters", (rosters) => withEntry(rosters, team, undefined));
  for (const id of postponed)
    after = inWeek(after, id, ({ rosters }) => ({ rosters: withEntry(rosters, team, undefined) }));
  return after;
}

export function lineupSized(state: LeagueState, { size, fromWeek }: EventOf<"lineup-sized">): LeagueState {
  const filled = (rosters: InForce["rosters"]): InForce["rosters"] =>
    new Map(Array.from(rosters, ([team, roster]) => [team, withVacancies(roster, size)]));
  return fromWeekOn(fromWeekOn(state, fromWeek, "rosters", filled), fromWeek, "lineupSize", () => size);
}

/** A week in which nothing has happened. It is a position round until it is given matches. */
export function newWeek(inForce: InForce, id: number, number: number, date: string | null): Week {
  const { rules, rosters, lineupSize, enteringAverages, categories } = inForce;
  const nothingYet = {
    isPostponed: false,
    matches: null,
    typed: new Map(),
    lock: null,
    playoff: false,
    adjustments: new Map(),
  };
  return { rules, rosters, lineupSize, enteringAverages, categories, id, number, date, ...nothingYet };
}

export function weekAdded(state: LeagueState, { week: id, after, date }: EventOf<"week-added">): LeagueState {
  const previous = findWeek(state, after);
  const added = newWeek(previous === state.weeks.at(-1) ? state : previous, id, previous.number + 1, date);
  const weekIdsEver = state.weekIdsEver.toSpliced(state.weekIdsEver.indexOf(after) + 1, 0, id);
  return { ...state, lastWeekId: id, weekIdsEver, weeks: numbered(state.weeks.toSpliced(previous.number, 0, added)) };
}

export function weekRemoved(state: LeagueState, { week }: EventOf<"week-removed">): LeagueState {
  return { ...state, weeks: numbered(state.weeks.filter(({ id }) => id !== week)) };
}

function numbered(weeks: readonly Week[]): Week[] {
  return weeks.map((week, index) => (week.number === index + 1 ? week : { ...week, number: index + 1 }));
}
