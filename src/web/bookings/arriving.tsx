import type { JSX } from "preact";
import type { Booking } from "../../protocol/schemas/bookings.ts";
import { MINUTE_MS } from "../../protocol/time.ts";
import { BookingRow, CheckIn } from "./list.tsx";

const SOON_MS = 120 * MINUTE_MS;

interface Props {
  readonly bookings: readonly Booking[];
  readonly now: string;
}

/** The bookings that the desk is about to meet. It takes no room while there are none. */
export function Arriving({ bookings, now }: Props): JSX.Element | null {
  const due = bookings.filter(
    ({ status, start }) => status === "booked" && Date.parse(start) - Date.parse(now) <= SOON_MS,
  );
  if (due.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Arriving</h2>
      <ol class="parties">
        {due.map((booking) => (
          <BookingRow key={booking.id} booking={booking}>
            <CheckIn booking={booking} />
          </BookingRow>
        ))}
      </ol>
    </section>
  );
}
