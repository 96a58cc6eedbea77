import Type from "typebox";
import type { Money } from "../../competition/currency.ts";
import { MAX_VISIT_MINUTES } from "../../protocol/limits.ts";
import { DAY_MS, isoMoment, MINUTE_MS } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";
import { eventOf, Id, List, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";

// This log names nobody, so it can stay for the bills when the booker's details have been erased.

const Slot = Shape({ lanes: List(Id), start: Whole, minutes: Id });
/** Some lanes, from a moment on, for so long. */
export type Slot = Type.Static<typeof Slot>;

const Deposit = OrNull(Shape({ amount: Whole, currency: OrNull(Text) }));

export const BookingEvent = Type.Union([
  eventOf("booked", { slot: Slot, deposit: Deposit, seriesId: OrNull(Id) }),
  eventOf("moved", { slot: Slot }),
  eventOf("deposit-changed", { deposit: Deposit }),
  eventOf("repeated", { seriesId: Id }),
  eventOf("checked-in", { visitIds: List(Id) }),
  eventOf("cancelled", {}),
]);

export interface BookingState extends Slot {
  readonly status: "booked" | "checked-in" | "cancelled";
  /** For the whole booking, however many lanes it has. */
  readonly deposit: Money | null;
  /** The first of the weekly bookings that this is one of. */
  readonly seriesId: number | null;
  /** One for each lane, once it is checked in. */
  readonly visitIds: readonly number[];
}

export type BookingSnapshot = Snapshot<BookingState>;

export const endOf = ({ start, minutes }: Slot): number => start + minutes * MINUTE_MS;

const visitClaim = (visitId: number): string => `booking-of:${visitId}`;

export const bookingLists = {
  /** By the day in UTC on which they start, so that a change of the house's zone moves none. */
  startingOn: (moment: number): string => `bookings:day:${isoMoment(moment).slice(0, 10)}`,
  series: (seriesId: number): string => `bookings:series:${seriesId}`,
};

export const bookingLog: LogKind<BookingState, Type.Static<typeof BookingEvent>> = {
  name: "booking",
  apply(before, event) {
    const booking = before as BookingState;
    switch (event.type) {
      case "booked":
        return { status: "booked", deposit: event.deposit, seriesId: event.seriesId, visitIds: [], ...event.slot };
      case "moved":
        return { ...booking, ...event.slot };
      case "deposit-changed":
        return { ...booking, deposit: event.deposit };
      case "repeated":
        return { ...booking, seriesId: event.seriesId };
      case "checked-in":
        return { ...booking, status: "checked-in", visitIds: event.visitIds };
      case "cancelled":
        return { ...booking, status: "cancelled" };
    }
  },
  lists({ start, seriesId }) {
    const lists = [bookingLists.startingOn(start)];
    return seriesId === null ? lists : [...lists, bookingLists.series(seriesId)];
  },
  claims: ({ visitIds }) => visitIds.map(visitClaim),
  capacity: 4000,
  weight: () => 1,
};

/** The booking that a visit was checked in from. A walk-in has none. */
export async function bookingOf(source: Source, visit: { readonly id: number }): Promise<BookingSnapshot | null> {
  const id = await source.holder(visitClaim(visit.id));
  return id === null ? null : source.get(bookingLog, id);
}

export async function findBooking(source: Source, id: number): Promise<BookingSnapshot> {
  const booking = await source.get(bookingLog, id);
  if (!booking) throw new HouseError("booking-not-found", `There is no booking ${id}.`);
  return booking;
}

/** The bookings of any status that take up some of this time, in the order of their starts. */
export async function bookingsBetween(source: Source, from: number, until: number): Promise<BookingSnapshot[]> {
  const found: BookingSnapshot[] = [];
  const earliest = from - MAX_VISIT_MINUTES * MINUTE_MS;
  for (let day = Math.floor(earliest / DAY_MS) * DAY_MS; day < until; day += DAY_MS) {
    for (const id of await source.listed(bookingLists.startingOn(day))) {
      const booking = await findBooking(source, id);
      if (booking.state.start < until && endOf(booking.state) > from) found.push(booking);
    }
  }
  return found.sort(soonestFirst);
}

export const soonestFirst = (a: BookingSnapshot, b: BookingSnapshot): number =>
  a.state.start - b.state.start || a.id - b.id;
