import "../desk/desk.css";
import "./bookings.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { House } from "../../protocol/index.ts";
import type { Booking, Diary } from "../../protocol/schemas/bookings.ts";
import { DAY_MS } from "../../protocol/time.ts";
import { writtenDate } from "../../reports/words.ts";
import { DeskOnly } from "../app/desk-only.tsx";
import { Page } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { useFloor } from "../data/floor.ts";
import { useLive } from "../data/live.ts";
import { goTo, useAddress, useAddressNumber } from "../ui/address.ts";
import { DateField, SearchField } from "../ui/fields.tsx";
import { Loading } from "../ui/notice.tsx";
import { BookingDialog } from "./booking-dialog.tsx";
import { BookingForm, type Opening } from "./booking-form.tsx";
import { DayGrid } from "./day-grid.tsx";
import { wallTimeOf } from "./house-time.ts";
import { BookingRow } from "./list.tsx";
import { useDiary, useToCome } from "./queries.ts";
import { dateOf, dayOf, STATUS_NAMES } from "./words.ts";

const TITLE = "Bookings";

export const Bookings = (): JSX.Element => (
  <DeskOnly title={TITLE} counterToo>
    <DayOfBookings />
  </DeskOnly>
);

const showDayOf = (booking: Booking): void => goTo({ date: dateOf(booking) }, "replace");

function DayOfBookings(): JSX.Element {
  const { live } = useLive({ list: "floor" });
  const house = useHouse().value as House;
  const [chosenDate, chooseDate] = useAddress("date", "replace");
  const [bookingId, choose] = useAddressNumber("booking");
  const [opening, setOpening] = useState<Opening>();
  const { value: diary, error } = useDiary(chosenDate);
  const lanes = useFloor().value?.lanes ?? [];
  const date = chosenDate || (diary?.date ?? "");
  const step = (days: number): void => chooseDate(new Date(Date.parse(date) + days * DAY_MS).toJSON()?.slice(0, 10));

  const actions = (
    <>
      <div class="day-chooser">
        <button type="button" aria-label="The day before" onClick={() => step(-1)}>
          ‹
        </button>
        <DateField label="Day" hideLabel value={date} onChange={chooseDate} />
        <button type="button" aria-label="The day after" onClick={() => step(1)}>
          ›
        </button>
      </div>
      <button type="button" class="primary" onClick={() => setOpening({ date, time: "", lanes: [] })}>
        New booking
      </button>
    </>
  );
  return (
    <Page title={TITLE} subtitle={diary && writtenDate(diary.date)} actions={actions} live={live} class="bookings">
      {diary ? (
        <DayGrid
          diary={diary}
          laneCount={house.lanes}
          outOfOrder={lanes.filter(({ outOfOrder }) => outOfOrder).map(({ lane }) => lane)}
          onBook={(lane, moment) => setOpening({ ...wallTimeOf(moment), lanes: [lane] })}
          onChoose={choose}
        />
      ) : (
        <Loading error={error} />
      )}
      <div class="cards">
        {diary && <OfTheDay diary={diary} onChoose={choose} />}
        <Search onChoose={choose} />
      </div>
      {opening && (
        <BookingForm house={house} from={opening} onSaved={showDayOf} onClose={() => setOpening(undefined)} />
      )}
      {bookingId && (
        <BookingDialog
          key={bookingId}
          id={bookingId}
          house={house}
          onChanged={showDayOf}
          onClose={() => choose(undefined)}
        />
      )}
    </Page>
  );
}

function OfTheDay({ diary, onChoose }: { readonly diary: Diary; onChoose(id: number): void }): JSX.Element {
  return (
    <section class="card stack">
      <h2>This day</h2>
      {diary.bookings.length === 0 && <p class="muted">Nothing is booked. Tap a free place in the grid to book it.</p>}
      <ol class="parties">
        {diary.bookings.map((booking) => (
          <BookingRow key={booking.id} booking={booking} onChoose={() => onChoose(booking.id)}>
            <span>{STATUS_NAMES[booking.status]}</span>
          </BookingRow>
        ))}
      </ol>
    </section>
  );
}

const FOUND_SHOWN = 20;

function Search({ onChoose }: { onChoose(id: number): void }): JSX.Element {
  // A name or a phone is kept out of the address, and so out of the browser's history.
  const [search, setSearch] = useState("");
  const found = useToCome(search.trim()).value;
  return (
    <section class="card stack">
      <h2>To come</h2>
      <SearchField label="Find a name or a phone" value={search} onChange={setSearch} />
      {found?.total === 0 && <p class="muted">There are none.</p>}
      <ol class="parties">
        {found?.bookings.slice(0, FOUND_SHOWN).map((booking) => (
          <BookingRow
            key={booking.id}
            booking={booking}
            before={dayOf(booking)}
            onChoose={() => onChoose(booking.id)}
          />
        ))}
      </ol>
      {found && found.total > FOUND_SHOWN && <p class="muted">There are {found.total - FOUND_SHOWN} more.</p>}
    </section>
  );
}
