import type { Booking } from "../../protocol/schemas/bookings.ts";
import type { Hold, LaneUse } from "../../protocol/schemas/desk.ts";
import { nameOf } from "./words.ts";

/** The floor is public, so it names nobody who has booked. The desk has the bookings, and puts their names in. */
export function withBookers(use: LaneUse, bookings: readonly Booking[]): LaneUse {
  function named(hold: Hold): Hold {
    const booking = "bookingId" in hold && bookings.find(({ id }) => id === hold.bookingId);
    return booking ? { ...hold, name: nameOf(booking) } : hold;
  }
  const { heldFor, next } = use;
  return { ...use, heldFor: heldFor && named(heldFor), next: next && { ...next, hold: named(next.hold) } };
}
