import type { JSX } from "preact";
import type { Booking } from "../../protocol/schemas/bookings.ts";
import { joined } from "../app/words.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { nameOf, slotOf } from "./words.ts";

export function CheckIn({ booking, onDone }: { readonly booking: Booking; onDone?: () => void }): JSX.Element {
  return (
    <ActionButton
      label="Check in"
      spoken={`Check in ${nameOf(booking)}`}
      primary
      onPress={({ bookings }) => bookings.checkIn(booking.id)}
      onDone={onDone}
    />
  );
}

interface Props {
  readonly booking: Booking;
  /** What is said of it besides its time and its lanes. */
  readonly before?: string;
  readonly children?: JSX.Element | false;
  /** Without it, the name leads to the page of bookings. */
  onChoose?(): void;
}

export function BookingRow({ booking, before, children, onChoose }: Props): JSX.Element {
  function choose(event: Event): void {
    if (!onChoose) return;
    event.preventDefault();
    onChoose();
  }
  return (
    <li>
      <div>
        <a class="name" href={`/bookings?booking=${booking.id}`} onClick={choose}>
          <b>{nameOf(booking)}</b>
        </a>
        <span class="muted">{joined(before, slotOf(booking))}</span>
      </div>
      {children}
    </li>
  );
}
