import type { Diary } from "../../protocol/schemas/bookings.ts";
import { MINUTE_MS } from "../../protocol/time.ts";
import { houseZone } from "../app/session.ts";

// A booking is made by the house's clocks, wherever the browser is and whatever its own clock says.

/** As a date field and a time field hold it. */
export interface WallTime {
  readonly date: string;
  readonly time: string;
}

/** Sweden writes a moment as those fields do: `2026-03-04 18:30`. */
const wallClock = (): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat("sv-SE", { dateStyle: "short", timeStyle: "short", timeZone: houseZone() });

export function wallTimeOf(moment: number, clock = wallClock()): WallTime {
  const [date = "", time = ""] = clock.format(moment).split(" ");
  return { date, time };
}

/** The first moment of a day at which the clocks show this time. */
export function momentOn({ from, until }: Diary, time: string): string {
  const clock = wallClock();
  for (let moment = Date.parse(from); moment < Date.parse(until); moment += MINUTE_MS)
    if (wallTimeOf(moment, clock).time === time) return new Date(moment).toISOString();
  throw new Error(`The clocks skip ${time} on that day. Choose another time.`);
}
