import type Type from "typebox";
import { DAY_MS } from "../calendar.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { eventOf, List, OrNull, Text } from "../ledger/stored.ts";
import { storedSettings } from "../settings/settings-log.ts";
import { type BookingSnapshot, endOf, findBooking, soonestFirst } from "./booking-log.ts";

export const BookerEvent = eventOf("noted", { name: Text, phone: Text, note: OrNull(Text), bowlers: List(Text) });
export type Booker = Type.Static<typeof BookerEvent>;

export const BOOKERS = "bookers";

/** All that a booking says of people, under the booking's id. It is a log of its own, so that it can be erased. */
export const bookerLog: LogKind<Booker, Booker> = {
  name: "booker",
  apply: (_booker, noted) => noted,
  lists: () => [BOOKERS],
  claims: () => [],
  capacity: 4000,
  weight: () => 1,
};

/** Those that are neither over nor cancelled, the soonest first. They all still have their bookers. */
export async function bookingsToCome(source: Source, now: number): Promise<BookingSnapshot[]> {
  const found: BookingSnapshot[] = [];
  for (const id of await source.listed(BOOKERS)) {
    const booking = await findBooking(source, id);
    if (booking.state.status !== "cancelled" && endOf(booking.state) > now) found.push(booking);
  }
  return found.sort(soonestFirst);
}

/** Those whose bookings ended, or were cancelled, more days ago than the house keeps names. */
export async function bookersDue(source: Source, now: number): Promise<Snapshot<Booker>[]> {
  const keptSince = now - (await storedSettings(source)).keepBookersDays * DAY_MS;
  const due: Snapshot<Booker>[] = [];
  for (const id of await source.listed(BOOKERS)) {
    const { state, changedAt } = await findBooking(source, id);
    const overAt = state.status === "cancelled" ? Math.min(changedAt, endOf(state)) : endOf(state);
    const booker = overAt <= keptSince && (await source.get(bookerLog, id));
    if (booker) due.push(booker);
  }
  return due;
}

/** Says how many it erased. */
export async function eraseOldBookers(draft: Draft): Promise<number> {
  const due = await bookersDue(draft, draft.now);
  for (const booker of due) draft.erase(bookerLog, booker);
  return due.length;
}
