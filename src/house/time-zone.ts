class TimeZoneError extends Error {
  override readonly name = "TimeZoneError";
}

/** The machine's own zone, and an offset that never changes, such as `UTC0`. */
const NEEDS_NO_NAME = /^(\/etc\/localtime|[A-Z]{3,4}[+-]?\d{1,2})?$/;

/** Node takes a zone that it does not know for UTC, without a word, and evening games would be dated a day out. */
export function checkTimeZone(): void {
  const { TZ = "" } = process.env;
  const zone = TZ.replace(/^:/, "");
  if (NEEDS_NO_NAME.test(zone) || isInForce(zone)) return;
  throw new TimeZoneError(
    `TZ is ${JSON.stringify(TZ)}, which is no time zone that Pinfall knows. Name one such as America/Chicago or Europe/London, with its capitals, or leave TZ unset.`,
  );
}

/** Some names, such as `CST`, are known and yet not applied. So the zone must give the local time, winter and summer. */
function isInForce(timeZone: string): boolean {
  try {
    const format = new Intl.DateTimeFormat("en-GB", { timeZone, hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
    return [0, 6].every((month) => format.format(new Date(2025, month, 15, 12)) === "12:00");
  } catch {
    return false;
  }
}

/** A zone's name as Node needs it, whatever capitals it was given with. An offset or a name such as `CST` is none. */
export function zoneNamed(given: string): string | undefined {
  if (!/^(UTC|GMT|[a-z]+(\/[\w+-]+)+)$/i.test(given)) return undefined;
  try {
    const known = new Intl.DateTimeFormat("en", { timeZone: given }).resolvedOptions().timeZone;
    // Node answers with the old name of a zone that has been renamed, such as Asia/Calcutta.
    return known.toLowerCase() !== given.toLowerCase() && isCapitalised(given) ? given : known;
  } catch {
    return undefined;
  }
}

const isCapitalised = (zone: string): boolean => zone.split(/[/_]/).every((word) => /^[A-Z][a-z]+$/.test(word));

/** What `adoptZone` has put in TZ, and what stood there before. */
let borrowed: { readonly zone: string; readonly before: string | undefined } | undefined;

/** Whoever started the process named a zone, which overrules the house's. */
export const isZoneOverruled = (): boolean => Boolean(process.env.TZ) && process.env.TZ !== borrowed?.zone;

/** Makes the house's zone that of the process, so that every local date and hour is the house's. Null gives it back. */
export function adoptZone(zone: string | null): void {
  if (isZoneOverruled() || (zone ?? undefined) === borrowed?.zone) return;
  const before = borrowed ? borrowed.before : process.env.TZ;
  const next = zone ?? before;
  if (next === undefined) delete process.env.TZ;
  else process.env.TZ = next;
  borrowed = zone === null ? undefined : { zone, before };
}

/** The zone in which games are dated now. */
export const zoneInForce = (): string =>
  zoneNamed(process.env.TZ?.replace(/^:/, "") ?? "") ??
  zoneNamed(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "") ??
  "UTC";
