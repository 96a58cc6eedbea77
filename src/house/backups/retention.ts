import { daysBetween } from "../calendar.ts";

const A_MONDAY = "2001-01-01";

/** The latest copy is kept of each of so many days, weeks and months. */
const PERIODS: readonly { readonly count: number; readonly of: (day: string) => string | number }[] = [
  { count: 7, of: (day) => day },
  { count: 5, of: (day) => Math.floor(daysBetween(A_MONDAY, day) / 7) },
  { count: 12, of: (day) => day.slice(0, 7) },
];

/**
 * Of the days that have a copy, those whose copy can go. Only periods with a copy are counted, so neither a summer's
 * break nor a clock that leaps ahead ages any out. Days after today show that a clock is or was wrong, and are counted
 * apart, so that neither side displaces the other.
 */
export function spareDays(days: readonly string[], today: string): string[] {
  const past = days.filter((day) => day <= today);
  const future = days.filter((day) => day > today);
  const kept = new Set([...worthKeeping(past), ...worthKeeping(future)]);
  return days.filter((day) => !kept.has(day));
}

function worthKeeping(days: readonly string[]): string[] {
  const oldestFirst = days.toSorted();
  return PERIODS.flatMap(({ count, of }) => {
    const latestOfEach = new Map(oldestFirst.map((day) => [of(day), day]));
    return [...latestOfEach.values()].slice(-count);
  });
}
