import { findBooking } from "../../../../house/bookings/booking-log.ts";
import { checkIn } from "../../../../house/bookings/check-in.ts";
import {
  book,
  cancelBooking,
  cancelSeries,
  changeBooking,
  repeatBooking,
} from "../../../../house/bookings/commands.ts";
import { bookingsView, bookingView, diaryOf, searchBookings } from "../../../../house/bookings/views.ts";
import { dayOf } from "../../../../house/calendar.ts";
import type { Ledger } from "../../../../house/ledger/ledger.ts";
import { laneCountOf } from "../../../../house/settings/settings.ts";
import type { Booking, Bookings } from "../../../../protocol/schemas/bookings.ts";
import type { Context } from "../../../context.ts";
import { asValue } from "../../../writes.ts";
import { type Handlers, readPrivately, type WriteSender, write, writeAs } from "../../handler.ts";

// A receipt may outlast a booker's name, so it holds only ids, and a repeat is told how the bookings stand now.

async function recalled(id: unknown, ledger: Ledger): Promise<Booking> {
  const committed = await ledger.read();
  return bookingView(committed, await findBooking(committed, id as number));
}

const asBooking: WriteSender<Booking, Booking> = { ...asValue(), keep: ({ id }) => id, recall: recalled };

const asBookings: WriteSender<Bookings, Bookings> = {
  ...asValue(),
  keep: ({ bookings }) => bookings.map(({ id }) => id),
  async recall(kept, ledger) {
    const bookings = await Promise.all((kept as number[]).map((id) => recalled(id, ledger)));
    return { bookings, total: bookings.length };
  },
};

export const bookings = ({ options }: Context): Handlers<"bookings"> => ({
  list: readPrivately((committed, { query }) => searchBookings(committed, committed.now(), query.search)),
  diary: readPrivately(async (committed, { query }) => {
    const now = committed.now();
    return diaryOf(committed, query.date ?? dayOf(now), await laneCountOf(committed, options), now);
  }),
  get: readPrivately(async (committed, { params }) => bookingView(committed, await findBooking(committed, params.id))),
  add: writeAs(asBooking, async (draft, { body }) =>
    bookingView(draft, await book(draft, body, await laneCountOf(draft, options))),
  ),
  change: writeAs(asBooking, async (draft, { params, body }) =>
    bookingView(draft, await changeBooking(draft, params.id, body, await laneCountOf(draft, options))),
  ),
  repeat: writeAs(asBookings, async (draft, { params, body }) =>
    bookingsView(draft, await repeatBooking(draft, params.id, body.weeks, await laneCountOf(draft, options))),
  ),
  checkIn: writeAs(asBooking, async (draft, { params }) =>
    bookingView(draft, await checkIn(draft, params.id, await laneCountOf(draft, options))),
  ),
  cancel: write((draft, { params }) => cancelBooking(draft, params.id)),
  cancelSeries: write((draft, { params }) => cancelSeries(draft, params.id)),
});
