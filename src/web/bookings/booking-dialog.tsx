import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { House } from "../../protocol/index.ts";
import { MAX_BOOKING_WEEKS } from "../../protocol/limits.ts";
import type { Booking } from "../../protocol/schemas/bookings.ts";
import { api } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useDraft } from "../ui/draft.ts";
import { NumberField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { Loading } from "../ui/notice.tsx";
import { BookingForm } from "./booking-form.tsx";
import { CheckIn } from "./list.tsx";
import { dayOf, depositOf, nameOf, STATUS_NAMES, slotOf } from "./words.ts";

interface Props {
  readonly id: number;
  readonly house: House;
  onChanged(booking: Booking): void;
  onClose(): void;
}

/** All about one booking, and all that can be done with it. */
export function BookingDialog({ id, house, onChanged, onClose }: Props): JSX.Element {
  const read = (): Promise<Booking> => api().bookings.get(id);
  const { value: booking, error } = useQuery({ key: [...subjects.floor, "booking", id], read });
  const [task, setTask] = useState<"change" | "repeat">();
  const endTask = (): void => setTask(undefined);
  if (!booking) {
    return (
      <Dialog title="Booking" onClose={onClose}>
        <Loading error={error} />
      </Dialog>
    );
  }
  if (task === "change") return <BookingForm house={house} from={booking} onSaved={onChanged} onClose={endTask} />;
  if (task === "repeat") return <Repeat booking={booking} onClose={endTask} />;

  const { phone, note, bowlers, status, seriesId } = booking;
  return (
    <Dialog title={nameOf(booking)} onClose={onClose}>
      <div class="stack booking">
        <p>
          <b>{joined(dayOf(booking), slotOf(booking))}</b>
        </p>
        <p>{joined(STATUS_NAMES[status], seriesId !== null && "Weekly", phone, depositOf(booking))}</p>
        {bowlers.length > 0 && <p class="muted">{bowlers.join(", ")}</p>}
        {note && <p class="note">{note}</p>}
        <div class="actions">
          {status === "booked" && <CheckIn booking={booking} onDone={onClose} />}
          {status === "booked" && (
            <button type="button" onClick={() => setTask("change")}>
              Move or change
            </button>
          )}
          {status === "checked-in" && (
            <ActionButton
              label="Undo the check-in"
              warning={`The lanes will be closed free of charge, and kept for ${nameOf(booking)} again.`}
              onPress={({ bookings }) => bookings.undoCheckIn(id)}
            />
          )}
          {booking.name !== null && (
            <button type="button" onClick={() => setTask("repeat")}>
              Repeat weekly
            </button>
          )}
        </div>
        {status === "booked" && <Cancelling booking={booking} onDone={onClose} />}
      </div>
    </Dialog>
  );
}

function Cancelling({ booking, onDone }: { readonly booking: Booking; onDone(): void }): JSX.Element {
  const { id, seriesId } = booking;
  return (
    <div class="actions small">
      <ActionButton
        label="Cancel the booking"
        warning={`${nameOf(booking)} will have no lanes on ${dayOf(booking)}.`}
        onPress={({ bookings }) => bookings.cancel(id)}
        onDone={onDone}
      />
      {seriesId !== null && (
        <ActionButton
          label="Cancel it and the later weeks"
          warning={`${nameOf(booking)} will have no lanes on ${dayOf(booking)}, or in any week after it.`}
          onPress={({ bookings }) => bookings.cancelSeries(id)}
          onDone={onDone}
        />
      )}
    </div>
  );
}

function Repeat({ booking, onClose }: { readonly booking: Booking; onClose(): void }): JSX.Element {
  const draft = useDraft<{ weeks: number | null }>({
    key: `repeat booking ${booking.id}`,
    title: `The weeks of ${nameOf(booking)}`,
    blank: { weeks: 4 },
  });
  return (
    <FormDialog
      title={`Repeat ${nameOf(booking)}`}
      submit="Book those weeks"
      draft={draft}
      onSubmit={({ bookings }) => bookings.repeat(booking.id, { weeks: Number(draft.values.weeks) })}
      onClose={onClose}
    >
      <p>{`${slotOf(booking)}, in each week after the last that is booked. The deposit is not repeated.`}</p>
      <NumberField label="Further weeks" required first min={1} max={MAX_BOOKING_WEEKS} {...draft.field("weeks")} />
    </FormDialog>
  );
}
