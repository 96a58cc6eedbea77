import { DAY_MS, MINUTE_MS } from "../protocol/time.ts";

export { DAY_MS, MINUTE_MS };

/** The date of a moment where the server stands, as `2026-03-04`. */
export function dayOf(moment: number): string {
  return new Date(moment - new Date(moment).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);
}

export const isoMoment = (moment: number): string => new Date(moment).toISOString();

export const daysAfter = (date: string, days: number): string =>
  isoMoment(Date.parse(date) + days * DAY_MS).slice(0, 10);

export const daysBetween = (earlier: string, later: string): number =>
  (Date.parse(later) - Date.parse(earlier)) / DAY_MS;

/**
 * When the house's clocks show this time on this date. A time that they skip counts as an hour later, and one that they
 * show twice as the first.
 */
export const momentAt = (date: string, time = "00:00"): number => new Date(`${date}T${time}`).getTime();

/** What the house's clocks show at a moment, as `18:30`. */
export const timeOf = (moment: number): string => new Date(moment).toTimeString().slice(0, 5);
