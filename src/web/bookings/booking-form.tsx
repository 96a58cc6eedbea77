import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { allLanes } from "../../bowling/pairs.ts";
import type { Client, House } from "../../protocol/index.ts";
import {
  MAX_BOOKING_NOTE_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PHONE_LENGTH,
  MAX_VISIT_MINUTES,
} from "../../protocol/limits.ts";
import type { Booking, BookingChange, NewBooking } from "../../protocol/schemas/bookings.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useDraft } from "../ui/draft.ts";
import { Checkbox, DateField, type FieldProps, NumberField, TextArea, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { MoneyField, readAmount, textOfAmount } from "../ui/money-field.tsx";
import { momentOn, type WallTime, wallTimeOf } from "./house-time.ts";
import { nameOf } from "./words.ts";

/** What a new booking begins with. */
export interface Opening extends WallTime {
  readonly lanes: readonly number[];
}

interface Typed extends Opening {
  readonly name: string;
  readonly phone: string;
  readonly minutes: number | null;
  readonly deposit: string;
  readonly note: string;
  readonly bowlers: string;
}

const BLANK = { name: "", phone: "", minutes: 60, deposit: "", note: "", bowlers: "" };

const typedFrom = (booking: Booking): Typed => ({
  ...wallTimeOf(Date.parse(booking.start)),
  name: booking.name ?? "",
  phone: booking.phone ?? "",
  lanes: booking.lanes,
  minutes: booking.minutes,
  deposit: textOfAmount(booking.deposit ?? 0, booking.currency),
  note: booking.note ?? "",
  bowlers: booking.bowlers.join("\n"),
});

interface Props {
  readonly house: House;
  readonly from: Booking | Opening;
  onSaved(booking: Booking): void;
  onClose(): void;
}

export function BookingForm({ house, from, onSaved, onClose }: Props): JSX.Element {
  const edited = "id" in from ? from : undefined;
  const title = edited ? `Change ${nameOf(edited)}` : "New booking";
  const currency = edited?.deposit ? edited.currency : house.currency;
  const draft = useDraft<Typed>(
    "id" in from
      ? { key: `booking ${from.id}`, title: nameOf(from), stored: typedFrom(from), etag: undefined }
      : { key: "new booking", title: "A new booking", blank: { ...BLANK, ...from } },
  );
  // A place that has just been tapped in the grid replaces the one of a booking that was left half typed.
  useLayoutEffect(() => {
    if (!("id" in from) && from.lanes.length > 0 && draft.isUnsaved) draft.change(from);
  }, []);

  async function read(api: Client): Promise<NewBooking> {
    const { name, phone, lanes, date, time, minutes, deposit, note, bowlers } = draft.values;
    if (lanes.length === 0) throw new Error("Tick at least one lane.");
    return {
      name,
      phone,
      lanes: [...lanes],
      start: momentOn(await api.bookings.diary({ date }), time),
      minutes: Number(minutes),
      deposit: readAmount(deposit, currency),
      note,
      bowlers: bowlers.split("\n").filter((line) => line.trim()),
    };
  }

  /** Only what was edited is sent, so that it undoes nothing that a colleague has changed meanwhile. */
  function editedOf({ start, ...rest }: NewBooking): BookingChange {
    const change = Object.fromEntries(Object.entries(rest).filter(([name]) => name in draft.changes));
    return "date" in draft.changes || "time" in draft.changes ? { ...change, start } : change;
  }

  async function save(api: Client): Promise<void> {
    const booking = await read(api);
    onSaved(await (edited ? api.bookings.change(edited.id, editedOf(booking)) : api.bookings.add(booking)));
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form submit={edited ? "Save" : "Book it"} draft={draft} onSubmit={save} onSaved={onClose}>
        <div class="fields">
          <TextField label="Name" required first maxLength={MAX_NAME_LENGTH} {...draft.field("name")} />
          <TextField label="Phone" required inputMode="tel" maxLength={MAX_PHONE_LENGTH} {...draft.field("phone")} />
        </div>
        <div class="fields">
          <DateField label="Date" required {...draft.field("date")} />
          <TextField label="Time" type="time" required {...draft.field("time")} />
          <NumberField label="Minutes" required min={1} max={MAX_VISIT_MINUTES} {...draft.field("minutes")} />
        </div>
        <LanesField label="Lanes" count={house.lanes} {...draft.field("lanes")} />
        <MoneyField label="Deposit paid" currency={currency} {...draft.field("deposit")} />
        <div class="fields">
          <TextArea label="Bowlers, one on each line" rows={3} {...draft.field("bowlers")} />
          <TextArea label="Note" rows={3} maxLength={MAX_BOOKING_NOTE_LENGTH} {...draft.field("note")} />
        </div>
      </Form>
    </Dialog>
  );
}

function LanesField({
  label,
  count,
  value,
  onChange,
}: FieldProps<readonly number[]> & { readonly count: number }): JSX.Element {
  const all = allLanes(count);
  const tick = (lane: number, isTicked: boolean): void =>
    onChange(all.filter((own) => (own === lane ? isTicked : value.includes(own))));
  return (
    <fieldset class="booked-lanes">
      <legend>{label}</legend>
      {all.map((lane) => (
        <Checkbox
          key={lane}
          label={String(lane)}
          spoken={`Lane ${lane}`}
          value={value.includes(lane)}
          onChange={(isTicked) => tick(lane, isTicked)}
        />
      ))}
    </fieldset>
  );
}
