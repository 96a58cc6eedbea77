import { formatMoney, type Money } from "../../competition/currency.ts";
import { MAX_BOOKERS } from "../../protocol/limits.ts";
import type { BookingChange, NewBooking } from "../../protocol/schemas/bookings.ts";
import { dayOf, daysAfter, daysBetween, momentAt, timeOf } from "../calendar.ts";
import { checkInOrder } from "../desk/desk-log.ts";
import { inWords, whoHas } from "../desk/occupancy.ts";
import { HouseError } from "../errors.ts";
import { checkLane } from "../lanes/check-lane.ts";
import type { Draft } from "../ledger/draft.ts";
import { cleanName } from "../names.ts";
import { storedSettings } from "../settings/settings-log.ts";
import { BOOKERS, type Booker, bookerLog } from "./booker-log.ts";
import { type BookingSnapshot, bookingLists, bookingLog, endOf, findBooking, type Slot } from "./booking-log.ts";

/** A series of weeks from a later one would leave the years that have four digits. */
const LATEST_START = Date.UTC(9000, 0);

const invalid = (reason: string): HouseError => new HouseError("invalid-booking", reason);

function slotOf(lanes: readonly number[], start: number, minutes: number): Slot {
  if (!(start < LATEST_START)) throw invalid("That start is no time that can be booked.");
  return { lanes: lanes.toSorted((a, b) => a - b), start, minutes };
}

/** `ownId` is the booking that is being moved, which is not in its own way. */
export async function checkFree(draft: Draft, slot: Slot, laneCount: number, ownId?: number): Promise<void> {
  const { now } = draft;
  if (endOf(slot) <= now)
    throw invalid(`${timeOf(slot.start)} on ${dayOf(slot.start)} has passed. Choose a later time.`);
  for (const lane of slot.lanes) {
    checkLane(lane, laneCount);
    if (slot.start <= now) await checkInOrder(draft, lane);
  }
  for (const other of await whoHas(draft, slot.lanes, { from: Math.max(slot.start, now), until: endOf(slot) }, now)) {
    if (other.hold && "bookingId" in other.hold && other.hold.bookingId === ownId) continue;
    const taken = inWords(other, now);
    if (other.end === "estimated") draft.putAtStake(`${taken}, so it may not be free in time.`);
    else if (other.end === "set") throw new HouseError("lane-booked", `${taken}. Choose another lane or time.`);
    else
      throw new HouseError("lane-booked", `${taken}. With a starting time and a length, it would hold it only then.`);
  }
}

async function checkRoomFor(draft: Draft, count: number): Promise<void> {
  if ((await draft.listed(BOOKERS)).length + count > MAX_BOOKERS)
    throw new HouseError("list-full", `The house keeps the names of up to ${MAX_BOOKERS} bookings at a time.`);
}

async function depositOf(
  draft: Draft,
  amount: number | null | undefined,
  before?: Money | null,
): Promise<Money | null> {
  if (!amount) return null;
  return { amount, currency: before ? before.currency : (await storedSettings(draft)).currency };
}

function noted({ name, phone, note, bowlers = [] }: Pick<NewBooking, "name" | "phone" | "note" | "bowlers">): Booker {
  return {
    type: "noted",
    name: cleanName(name),
    phone: phone.trim(),
    note: note?.trim() || null,
    bowlers: bowlers.map(cleanName),
  };
}

export async function book(draft: Draft, given: NewBooking, laneCount: number): Promise<BookingSnapshot> {
  const slot = slotOf(given.lanes, Date.parse(given.start), given.minutes);
  await checkRoomFor(draft, 1);
  await checkFree(draft, slot, laneCount);
  const deposit = await depositOf(draft, given.deposit);
  const booking = draft.create(bookingLog, { type: "booked", slot, deposit, seriesId: null });
  draft.create(bookerLog, noted(given), booking.id);
  return booking;
}

/** One that has been neither checked in nor cancelled. */
export async function findAwaited(draft: Draft, id: number): Promise<BookingSnapshot> {
  const booking = await findBooking(draft, id);
  const { status } = booking.state;
  if (status === "booked") return booking;
  throw new HouseError("booking-closed", `This booking has been ${status === "cancelled" ? status : "checked in"}.`);
}

export const tooOld = (): HouseError =>
  new HouseError("booking-closed", "This booking's name has been erased. Make a new one.");

/** Moves a booking, or changes what it says. The other weeks of a series stay as they are. */
export async function changeBooking(
  draft: Draft,
  id: number,
  change: BookingChange,
  laneCount: number,
): Promise<BookingSnapshot> {
  const { lanes, start, minutes, deposit, ...details } = change;
  let booking = await findAwaited(draft, id);
  const was = booking.state;
  const booker = await draft.get(bookerLog, id);
  if (!booker) throw tooOld();

  if (lanes || start || minutes) {
    const slot = slotOf(lanes ?? was.lanes, start ? Date.parse(start) : was.start, minutes ?? was.minutes);
    await checkFree(draft, slot, laneCount, id);
    booking = draft.append(bookingLog, booking, { type: "moved", slot });
  }
  if (deposit !== undefined)
    booking = draft.append(bookingLog, booking, {
      type: "deposit-changed",
      deposit: await depositOf(draft, deposit, was.deposit),
    });
  if (Object.keys(details).length > 0) draft.append(bookerLog, booker, noted({ ...booker.state, ...details }));
  return booking;
}

/** Books the same lanes at the same time by the house's clocks, in the weeks after the last of its series. A deposit is not repeated. */
export async function repeatBooking(
  draft: Draft,
  id: number,
  weeks: number,
  laneCount: number,
): Promise<BookingSnapshot[]> {
  const first = await findBooking(draft, id);
  const booker = await draft.get(bookerLog, id);
  if (!booker) throw tooOld();
  await checkRoomFor(draft, weeks);
  const { lanes, start, minutes } = first.state;
  const seriesId = first.state.seriesId ?? id;
  if (first.state.seriesId === null) draft.append(bookingLog, first, { type: "repeated", seriesId });

  const weeksSoFar = Math.round(daysBetween(dayOf(start), dayOf(await lastStartIn(draft, seriesId, start))) / 7);
  const made: BookingSnapshot[] = [];
  for (let week = weeksSoFar + 1; week <= weeksSoFar + weeks; week++) {
    const slot = slotOf(lanes, momentAt(daysAfter(dayOf(start), 7 * week), timeOf(start)), minutes);
    await checkFree(draft, slot, laneCount);
    const booking = draft.create(bookingLog, { type: "booked", slot, deposit: null, seriesId });
    draft.create(bookerLog, booker.state, booking.id);
    made.push(booking);
  }
  return made;
}

async function lastStartIn(draft: Draft, seriesId: number, atLeast: number): Promise<number> {
  let last = atLeast;
  for (const id of await draft.listed(bookingLists.series(seriesId))) {
    const { status, start } = (await findBooking(draft, id)).state;
    if (status !== "cancelled") last = Math.max(last, start);
  }
  return last;
}

export async function cancelBooking(draft: Draft, id: number): Promise<void> {
  const booking = await findAwaited(draft, id);
  const { deposit, start } = booking.state;
  if (deposit) {
    const amount = formatMoney(deposit.amount, deposit.currency, "en");
    draft.putAtStake(`The booking of ${dayOf(start)} has a deposit of ${amount}, which would come off no bill.`);
  }
  draft.append(bookingLog, booking, { type: "cancelled" });
}

/** Cancels a booking and the later ones of its series. */
export async function cancelSeries(draft: Draft, id: number): Promise<void> {
  const { start, seriesId } = (await findAwaited(draft, id)).state;
  for (const other of seriesId === null ? [id] : await draft.listed(bookingLists.series(seriesId))) {
    const { state } = await findBooking(draft, other);
    if (state.status === "booked" && state.start >= start) await cancelBooking(draft, other);
  }
}
