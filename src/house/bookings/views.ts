import { allLanes } from "../../bowling/pairs.ts";
import { MAX_BOOKINGS_LISTED } from "../../protocol/limits.ts";
import type { Booking, Bookings, Diary } from "../../protocol/schemas/bookings.ts";
import { asSearched } from "../../reports/words.ts";
import { isoMoment } from "../calendar.ts";
import { overlap, wholeDay } from "../desk/holds.ts";
import { type Occupation, whoHas } from "../desk/occupancy.ts";
import { visitOf } from "../desk/visits.ts";
import type { Source } from "../ledger/log.ts";
import { type Booker, bookerLog, bookingsToCome } from "./booker-log.ts";
import { type BookingSnapshot, bookingOf, bookingsBetween, endOf } from "./booking-log.ts";

// These name people, so they are for the staff alone.

export async function bookingView(source: Source, booking: BookingSnapshot): Promise<Booking> {
  return bookingWith(booking, (await source.get(bookerLog, booking.id))?.state);
}

export function bookingWith({ id, state }: BookingSnapshot, booker: Booker | undefined): Booking {
  return {
    id,
    name: booker?.name ?? null,
    phone: booker?.phone ?? null,
    note: booker?.note ?? null,
    bowlers: booker?.bowlers ?? [],
    lanes: state.lanes,
    start: isoMoment(state.start),
    minutes: state.minutes,
    end: isoMoment(endOf(state)),
    deposit: state.deposit?.amount ?? null,
    currency: state.deposit?.currency ?? null,
    status: state.status,
    seriesId: state.seriesId,
  };
}

async function bookingsView(source: Source, bookings: readonly BookingSnapshot[]): Promise<Bookings> {
  const listed: Booking[] = [];
  for (const booking of bookings.slice(0, MAX_BOOKINGS_LISTED)) listed.push(await bookingView(source, booking));
  return { bookings: listed, total: bookings.length };
}

const digitsOf = (text: string): string => text.replace(/\D/g, "");

function matches({ name, phone }: Booker, search: string): boolean {
  const isNumber = !/\p{L}/u.test(search) && digitsOf(search) !== "";
  return asSearched(name).includes(asSearched(search)) || (isNumber && digitsOf(phone).includes(digitsOf(search)));
}

/** The bookings to come that have this in their name or phone. */
export async function searchBookings(source: Source, now: number, search = ""): Promise<Bookings> {
  const found: BookingSnapshot[] = [];
  for (const booking of await bookingsToCome(source, now)) {
    const booker = await source.get(bookerLog, booking.id);
    if (booker && matches(booker.state, search)) found.push(booking);
  }
  return bookingsView(source, found);
}

export async function diaryOf(source: Source, date: string, laneCount: number, now: number): Promise<Diary> {
  const day = wholeDay(date);
  const bookings: Booking[] = [];
  for (const booking of await bookingsBetween(source, day.from, day.until))
    bookings.push(await bookingView(source, booking));

  const occupations = await whoHas(source, allLanes(laneCount), day, now);
  const byLane = new Map<number, Occupation[]>(allLanes(laneCount).map((lane) => [lane, []]));
  for (const occupation of occupations) byLane.get(occupation.lane)?.push(occupation);
  const spans: Diary["spans"] = [];
  for (const onLane of byLane.values()) {
    for (const own of onLane) {
      const { lane, from, until, hold, end } = own;
      const clashes = onLane.some((other) => clash(own, other, now));
      spans.push({
        lane,
        from: isoMoment(from),
        until: isoMoment(until),
        end,
        clashes,
        ...(await holderOf(source, own)),
        hold,
      });
    }
  }
  return { date, from: isoMoment(day.from), until: isoMoment(day.until), now: isoMoment(now), bookings, spans };
}

/** The desk may open a lane that is held for a whole day, so a party there is in nobody's way. */
function clash(one: Occupation, other: Occupation, now: number): boolean {
  const isBooking = ({ hold }: Occupation): boolean => hold !== null && "bookingId" in hold;
  const isVague = one.end === "whole-day" || other.end === "whole-day";
  if (one === other || (isVague && !isBooking(one) && !isBooking(other))) return false;
  return overlap(one, other) && Math.min(one.until, other.until) > now;
}

async function holderOf(
  source: Source,
  { hold, game }: Occupation,
): Promise<{ name: string; bookingId: number | null }> {
  const visit = game && (await visitOf(source, game));
  const checkedIn = visit && (await bookingOf(source, visit));
  const bookingId = hold && "bookingId" in hold ? hold.bookingId : (checkedIn?.id ?? null);
  if (bookingId === null) return { name: hold?.name ?? game?.state.fixture?.title.name ?? "Walk-in", bookingId };
  return { name: (await source.get(bookerLog, bookingId))?.state.name ?? `Booking ${bookingId}`, bookingId };
}
