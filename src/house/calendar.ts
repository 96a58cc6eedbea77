/** The date of a moment where the server stands, as `2026-03-04`. */
export function dayOf(moment: number): string {
  return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const isoMoment = (moment: number): string => new Date(moment).toISOString();

export const MINUTE_MS = 60_000;

export const daysAfter = (date: string, days: number): string =>
  isoMoment(Date.parse(date) + days * 24 * 60 * MINUTE_MS).slice(0, 10);

export const daysBetween = (earlier: string, later: string): number =>
  (Date.parse(later) - Date.parse(earlier)) / (24 * 60 * MINUTE_MS);
