import { type Booker, bookerLog } from "../../../../house/bookings/booker-log.ts";
import { type BookingSnapshot, bookingLog, findBooking } from "../../../../house/bookings/booking-log.ts";
import { checkIn, undoCheckIn } from "../../../../house/bookings/check-in.ts";
import {
  book,
  cancelBooking,
  cancelSeries,
  changeBooking,
  repeatBooking,
} from "../../../../house/bookings/commands.ts";
import { bookingView, bookingWith, diaryOf, searchBookings } from "../../../../house/bookings/views.ts";
import { dayOf } from "../../../../house/calendar.ts";
import type { Ledger } from "../../../../house/ledger/ledger.ts";
import type { Snapshot, Source } from "../../../../house/ledger/log.ts";
import { laneCountOf } from "../../../../house/settings/settings.ts";
import type { Booking, Bookings } from "../../../../protocol/schemas/bookings.ts";
import type { Context } from "../../../context.ts";
import { HttpError } from "../../../problems.ts";
import { logAsItWas } from "../../../writes.ts";
import { type Handlers, readPrivately, type WriteSender, write, writeAs } from "../../handler.ts";

// A receipt may outlast a booker's name, so it holds only the versions of the two logs.

interface Booked {
  readonly booking: BookingSnapshot;
  readonly booker: Snapshot<Booker> | null;
}

type Versions = [id: number, ofBooking: number, ofBooker: number];

const withBooker = async (source: Source, booking: BookingSnapshot): Promise<Booked> => ({
  booking,
  booker: await source.get(bookerLog, booking.id),
});

const viewOf = ({ booking, booker }: Booked): Booking => bookingWith(booking, booker?.state);

const versionsOf = ({ booking, booker }: Booked): Versions => [booking.id, booking.version, booker?.version ?? 0];

async function recalled(versions: unknown, ledger: Ledger): Promise<Booked> {
  const [id, ofBooking, ofBooker] = versions as Versions;
  const booking = await logAsItWas(ledger, bookingLog, id, ofBooking);
  if (!booking) throw new HttpError(410, "booking-deleted", `This was done, but booking ${id} is gone since.`);
  return { booking, booker: await logAsItWas(ledger, bookerLog, id, ofBooker) };
}

const asBooking: WriteSender<Booked, Booking> = {
  send: (reply, booked) => void reply.send(viewOf(booked)),
  keep: versionsOf,
  recall: recalled,
};

const asBookings: WriteSender<Booked[], Bookings> = {
  send: (reply, all) => void reply.send({ bookings: all.map(viewOf), total: all.length }),
  keep: (all) => all.map(versionsOf),
  recall: (kept, ledger) => Promise.all((kept as Versions[]).map((versions) => recalled(versions, ledger))),
};

export const bookings = ({ options }: Context): Handlers<"bookings"> => ({
  list: readPrivately((committed, { query }) => searchBookings(committed, committed.now(), query.search)),
  diary: readPrivately(async (committed, { query }) => {
    const now = committed.now();
    return diaryOf(committed, query.date ?? dayOf(now), await laneCountOf(committed, options), now);
  }),
  get: readPrivately(async (committed, { params }) => bookingView(committed, await findBooking(committed, params.id))),
  add: writeAs(asBooking, async (draft, { body }) =>
    withBooker(draft, await book(draft, body, await laneCountOf(draft, options))),
  ),
  change: writeAs(asBooking, async (draft, { params, body }) =>
    withBooker(draft, await changeBooking(draft, params.id, body, await laneCountOf(draft, options))),
  ),
  repeat: writeAs(asBookings, async (draft, { params, body }) => {
    const made = await repeatBooking(draft, params.id, body.weeks, await laneCountOf(draft, options));
    return Promise.all(made.map((booking) => withBooker(draft, booking)));
  }),
  checkIn: writeAs(asBooking, async (draft, { params }) =>
    withBooker(draft, await checkIn(draft, params.id, await laneCountOf(draft, options))),
  ),
  undoCheckIn: writeAs(asBooking, async (draft, { params }) =>
    withBooker(draft, await undoCheckIn(draft, params.id, await laneCountOf(draft, options))),
  ),
  cancel: write((draft, { params }) => cancelBooking(draft, params.id)),
  cancelSeries: write((draft, { params }) => cancelSeries(draft, params.id)),
});
