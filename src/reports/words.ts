/** A date such as `2026-03-04` as people write it: "Wed, Mar 4, 2026" in the United States. */
export function writtenDate(date: string, locale?: string): string {
  const parts = { weekday: "short", day: "numeric", month: "short", year: "numeric", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(locale, parts);
}

export const dayName = (date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString(undefined, { dateStyle: "medium" });

/** A page names the house's zone. A server needs none, since it runs in that. */
export type Zone = string | undefined;

export const timeIn = (timeZone: Zone, moment: string): string =>
  new Date(moment).toLocaleTimeString(undefined, { timeStyle: "short", timeZone });

export const momentIn = (timeZone: Zone, moment: string): string =>
  new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short", timeZone });

export const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");

export const listed = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

export const afterWeek = (week: number): string => (week === 0 ? "Before week 1" : `After week ${week}`);

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

/** A search minds neither accents nor capitals. */
export const asSearched = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
