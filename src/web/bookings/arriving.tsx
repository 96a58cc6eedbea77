import type { JSX } from "preact";
import { MINUTE_MS } from "./house-time.ts";
import { BookingRow, CheckIn } from "./list.tsx";
import { useToCome } from "./queries.ts";

const SOON_MS = 120 * MINUTE_MS;

/** The bookings that the desk is about to meet. It takes no room while there are none. */
export function Arriving({ now }: { readonly now: string }): JSX.Element | null {
  const due = useToCome().value?.bookings.filter(
    ({ status, start }) => status === "booked" && Date.parse(start) - Date.parse(now) <= SOON_MS,
  );
  if (!due?.length) return null;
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
