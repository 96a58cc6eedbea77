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
