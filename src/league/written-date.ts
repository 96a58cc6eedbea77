/** A date such as `2026-03-04` as people write it: "Wed, Mar 4, 2026" in the United States. */
export function writtenDate(date: string, locale?: string): string {
  const parts = { weekday: "short", day: "numeric", month: "short", year: "numeric", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(locale, parts);
}
