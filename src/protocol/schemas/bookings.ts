import Type from "typebox";
import { MAX_CENTS } from "../../competition/money.ts";
import {
  MAX_BOOKED_BOWLERS,
  MAX_BOOKING_NOTE_LENGTH,
  MAX_BOOKING_WEEKS,
  MAX_BOOKINGS_LISTED,
  MAX_LANES,
  MAX_NAME_LENGTH,
  MAX_PHONE_LENGTH,
} from "../limits.ts";
import {
  Currency,
  Day,
  Exactly,
  Id,
  LaneNumber,
  List,
  Minutes,
  Moment,
  Name,
  OrNull,
  STORABLE_TEXT,
} from "./common.ts";
import { Hold } from "./desk.ts";

const Note = Type.String({ maxLength: MAX_BOOKING_NOTE_LENGTH, pattern: STORABLE_TEXT });

const booking = {
  name: Name,
  phone: Type.String({ ...Name, maxLength: MAX_PHONE_LENGTH, examples: ["555 0100"] }),
  lanes: List(LaneNumber, { minItems: 1, maxItems: MAX_LANES, uniqueItems: true }),
  start: Type.String({ ...Moment, description: "With `Z` or an offset" }),
  minutes: Minutes,
  deposit: Type.Optional(
    OrNull(Type.Integer({ minimum: 0, maximum: MAX_CENTS }), { description: "In minor units, such as cents" }),
  ),
  note: Type.Optional(OrNull(Note)),
  bowlers: Type.Optional(
    List(Name, {
      maxItems: MAX_BOOKED_BOWLERS,
      description: "At check-in they go on the lanes' sheets, which are public",
    }),
  ),
};

export const NewBooking = Exactly(booking, {
  examples: [
    { name: "Okafor", phone: "555 0100", lanes: [5, 6], start: "2040-03-03T14:00:00Z", minutes: 90, deposit: 2000 },
  ],
});
export type NewBooking = Type.Static<typeof NewBooking>;

export const BookingChange = Type.Partial(Exactly(booking), {
  additionalProperties: false,
  examples: [{ lanes: [7, 8], minutes: 120 }],
});
export type BookingChange = Type.Static<typeof BookingChange>;

export const Repetition = Exactly(
  { weeks: Type.Integer({ minimum: 1, maximum: MAX_BOOKING_WEEKS, description: "How many further weeks" }) },
  { examples: [{ weeks: 3 }] },
);

export const Booking = Type.Object(
  {
    id: Id,
    name: OrNull(Type.String(), {
      description: "Null once it has been erased, with the phone, the note and the bowlers",
    }),
    phone: OrNull(Type.String()),
    note: OrNull(Type.String()),
    bowlers: List(Type.String()),
    lanes: List(LaneNumber),
    start: Moment,
    minutes: Type.Integer(),
    end: Moment,
    deposit: OrNull(Type.Integer(), { description: "In minor units, such as cents" }),
    currency: Currency,
    status: Type.Enum(["booked", "checked-in", "cancelled"]),
    seriesId: OrNull(Id, { description: "The first of the weekly bookings that this is one of" }),
  },
  { title: "Booking", description: "Lanes that are kept for a party" },
);
export type Booking = Type.Static<typeof Booking>;

export const BookingsQuery = Exactly({
  search: Type.Optional(Type.String({ maxLength: MAX_NAME_LENGTH, description: "Part of a name or a phone" })),
});

export const Bookings = Type.Object(
  { bookings: Type.Array(Booking, { description: `The soonest ${MAX_BOOKINGS_LISTED}` }), total: Type.Integer() },
  { title: "Bookings", description: "Bookings, in the order of their starts" },
);
export type Bookings = Type.Static<typeof Bookings>;

export const DiaryQuery = Exactly({ date: Type.Optional(Type.String({ ...Day, description: "By default, today" })) });

const Span = Type.Object({
  lane: LaneNumber,
  from: Moment,
  until: Moment,
  end: Type.Enum(["set", "estimated", "whole-day"], { description: "How `until` is known" }),
  name: Type.String(),
  hold: OrNull(Hold, { description: "Null for a party that is on the lane" }),
  bookingId: OrNull(Id),
  clashes: Type.Boolean({ description: "Somebody else has the lane for some of this time" }),
});

export const Diary = Type.Object(
  { date: Day, from: Moment, until: Moment, now: Moment, bookings: Type.Array(Booking), spans: Type.Array(Span) },
  { title: "Diary", description: "A day's bookings, and who has each lane when" },
);
export type Diary = Type.Static<typeof Diary>;
