import { findWeek, type InForce, type LeagueState, type Week } from "./state.ts";

// Ways to change a part of a league, which leave the rest the same objects.

export function inWeek(state: LeagueState, id: number, change: (week: Week) => Partial<Week>): LeagueState {
  const week = findWeek(state, id);
  return { ...state, weeks: state.weeks.with(week.number - 1, { ...week, ...change(week) }) };
}

/**
 * Changes what is in force from a week on: in every week if it is undefined, and only after the last if it is null.
 * `postponed` are earlier weeks that it holds in too.
 */
export function fromWeekOn<Key extends keyof InForce>(
  state: LeagueState,
  weekId: number | null | undefined,
  key: Key,
  change: (value: InForce[Key]) => InForce[Key],
  postponed: readonly number[] = [],
): LeagueState {
  const first = firstWeekNumber(state, weekId);
  // Weeks that shared a value go on sharing one.
  const changedValues = new Map<InForce[Key], InForce[Key]>();
  const changedIn = <Holder extends InForce>(holder: Holder): Holder => {
    const value = changedValues.get(holder[key]) ?? change(holder[key]);
    changedValues.set(holder[key], value);
    return { ...holder, [key]: value };
  };
  const weeks = state.weeks.map((week) =>
    week.number >= first || postponed.includes(week.id) ? changedIn(week) : week,
  );
  return { ...changedIn(state), weeks };
}

function firstWeekNumber(state: LeagueState, weekId: number | null | undefined): number {
  if (weekId === undefined) return 1;
  return weekId === null ? state.weeks.length + 1 : findWeek(state, weekId).number;
}

/** Notes bowlers whom the league may not have named before. */
export function withBowlers(state: LeagueState, named: readonly (number | null)[]): LeagueState {
  const added = named.filter((id) => id !== null).filter((id) => !state.bowlers.has(id));
  return added.length === 0 ? state : { ...state, bowlers: new Set([...state.bowlers, ...added]) };
}

/** A week in which nothing has happened. It is a position round until it is given matches. */
export function newWeek(inForce: InForce, id: number, number: number, date: string | null): Week {
  const { rules, rosters, lineupSize, enteringAverages, categories } = inForce;
  const nothingYet = {
    isPostponed: false,
    matches: null,
    isDrawn: false,
    makeUpRosters: new Map(),
    typed: new Map(),
    imports: [],
    lock: null,
    playoff: false,
    adjustments: new Map(),
  };
  return { rules, rosters, lineupSize, enteringAverages, categories, id, number, date, ...nothingYet };
}
