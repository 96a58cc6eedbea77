/** The date of a moment where the server stands, as `2026-03-04`. */
export function dayOf(moment: number): string {
  return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const isoMoment = (moment: number): string => new Date(moment).toISOString();
