import { MINUTE_MS } from "../../house/calendar.ts";
import type { Client } from "../../protocol/index.ts";

const HALF_HOUR_MS = 30 * MINUTE_MS;

/** Books the lane that is kept for the visitor: a birthday that is about to arrive, and a club that comes every week. */
export async function bookDemoParties({ bookings }: Client, lane: number): Promise<void> {
  const nextHalfHour = Math.ceil(Date.now() / HALF_HOUR_MS) * HALF_HOUR_MS;
  const inMinutes = (minutes: number): string => new Date(nextHalfHour + minutes * MINUTE_MS).toISOString();
  await bookings.add({
    name: "Noor's birthday (sim)",
    phone: "555 0100",
    lanes: [lane],
    start: inMinutes(90),
    minutes: 90,
    deposit: 2000,
    note: "They bring their own cake.",
    bowlers: ["Noor (sim)", "Eli (sim)", "Tam (sim)"],
  });
  const club = { name: "Rowing club (sim)", phone: "555 0142", lanes: [lane], start: inMinutes(210), minutes: 60 };
  await bookings.repeat((await bookings.add(club)).id, { weeks: 3 });
}
