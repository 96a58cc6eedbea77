import { formatMoney } from "../../competition/currency.ts";
import type { Booking } from "../../protocol/schemas/bookings.ts";
import { writtenDate } from "../../reports/words.ts";
import { laneNames } from "../app/words.ts";
import { timeOf } from "../desk/words.ts";
import { wallTimeOf } from "./house-time.ts";

export const STATUS_NAMES: Readonly<Record<Booking["status"], string>> = {
  booked: "Booked",
  "checked-in": "Checked in",
  cancelled: "Cancelled",
};

/** An old booking's name has been erased. */
export const nameOf = ({ id, name }: Booking): string => name ?? `Booking ${id}`;

export const dateOf = ({ start }: Booking): string => wallTimeOf(Date.parse(start)).date;

export const dayOf = (booking: Booking): string => writtenDate(dateOf(booking));

export const slotOf = ({ start, end, lanes }: Booking): string =>
  `${timeOf(start)} to ${timeOf(end)} · ${laneNames(lanes)}`;

export const depositOf = ({ deposit, currency }: Booking): string | null =>
  deposit === null ? null : `Deposit ${formatMoney(deposit, currency)}`;
