import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_WEEKS } from "../../league/rules.ts";
import type { League } from "../../protocol/index.ts";
import { dayName, joined } from "../app/words.ts";
import { Radios } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { Checkbox, DateField, NumberField } from "../ui/fields.tsx";
import { PreviewedDialog } from "./previewed.tsx";
import type { DialogProps, TabProps } from "./tab.ts";
import { WeekSelect } from "./week-select.tsx";

type Week = League["weeks"][number];

type OpenDialog = (props: DialogProps) => JSX.Element;

/** The season's nights and holidays, and all that moves them. */
export function Calendar({ league }: TabProps): JSX.Element {
  const [open, setOpen] = useState<{ dialog: OpenDialog }>();
  const opener = (text: string, subject: string, dialog: OpenDialog): JSX.Element => (
    <button type="button" aria-label={`${text}: ${subject}`} onClick={() => setOpen({ dialog })}>
      {text}
    </button>
  );
  const onClose = (): void => setOpen(undefined);

  const weekRow = (night: Week): JSX.Element => {
    const { id, week, date, pairings, postponed, begun } = night;
    const state = joined(
      postponed && "postponed",
      !pairings && "position round",
      pairings?.length === 0 && "no matches",
      begun && "begun",
    );
    const isToCome = week > league.latestWeek || !begun;
    return (
      <li key={id}>
        <span>
          <b>Week {week}</b> {date && dayName(date)} <span class="muted">{state}</span>
        </span>
        {isToCome && opener("Postpone", `week ${week}`, (props) => <Postpone {...props} week={week} />)}
        {isToCome &&
          date &&
          !postponed &&
          opener("Holiday", dayName(date), (props) => <Holiday {...props} date={date} isSkipped />)}
        {!begun && opener("Remove", `week ${week}`, (props) => <RemoveWeek {...props} week={week} />)}
      </li>
    );
  };
  const holidayRow = (date: string): JSX.Element => (
    <li key={date}>
      <span class="muted">
        <b>Holiday</b> {dayName(date)}
      </span>
      {opener("Bowl after all", dayName(date), (props) => (
        <Holiday {...props} date={date} isSkipped={false} />
      ))}
    </li>
  );

  const rows: JSX.Element[] = [];
  const holidays = [...league.holidays];
  for (const night of league.weeks) {
    while (holidays[0] && night.date && !night.postponed && holidays[0] < night.date)
      rows.push(holidayRow(holidays.shift() as string));
    rows.push(weekRow(night));
  }
  return (
    <div class="card stack">
      <ol class="calendar small">{[...rows, ...holidays.map(holidayRow)]}</ol>
      <button type="button" onClick={() => setOpen({ dialog: (props) => <AddWeeks {...props} /> })}>
        Add weeks
      </button>
      {open?.dialog({ league, onClose })}
    </div>
  );
}

export function Postpone({ league, week, onClose }: DialogProps & { readonly week: number }): JSX.Element {
  const draft = useDraft({
    key: `postpone ${week}`,
    title: `Postponing week ${week}`,
    blank: { hasOwnDate: true, date: "" },
  });
  const { hasOwnDate, date } = draft.values;
  const ways = [
    [true, "To a date of its own. The other nights stay."],
    [false, "Push the rest back. The season ends a night later."],
  ] as const;
  return (
    <PreviewedDialog
      draft={draft}
      title={`Postpone week ${week}`}
      change={hasOwnDate ? { date } : {}}
      send={(api, change, options) => api.seasons.postpone(league.id, week, change, options)}
      onClose={onClose}
    >
      <Radios label="How" hideLabel options={ways} {...draft.field("hasOwnDate")} />
      {hasOwnDate && <DateField label="New date" required {...draft.field("date")} />}
    </PreviewedDialog>
  );
}

function Holiday({
  league,
  date,
  isSkipped,
  onClose,
}: DialogProps & { readonly date: string; readonly isSkipped: boolean }): JSX.Element {
  const others = league.holidays.filter((holiday) => holiday !== date);
  return (
    <PreviewedDialog
      title={isSkipped ? `Skip ${dayName(date)}` : `Bowl on ${dayName(date)}`}
      change={{ dates: isSkipped ? [...others, date] : others }}
      send={(api, change, options) => api.seasons.setHolidays(league.id, change, options)}
      onClose={onClose}
    >
      <p>
        {isSkipped
          ? "Its week and all the later ones move back by a night."
          : "The later weeks move forward by a night."}
      </p>
    </PreviewedDialog>
  );
}

function RemoveWeek({ league, week, onClose }: DialogProps & { readonly week: number }): JSX.Element {
  return (
    <PreviewedDialog
      title={`Remove week ${week}`}
      change={{}}
      send={(api, change, options) => api.seasons.removeWeek(league.id, week, change, options)}
      onClose={onClose}
    >
      <p>Its matches are not bowled. The other nights keep their dates.</p>
    </PreviewedDialog>
  );
}

function AddWeeks({ league, onClose }: DialogProps): JSX.Element {
  const blank = { count: 1, after: league.weeks.length, positionRound: false };
  const draft = useDraft({ key: "add weeks", title: "Weeks to add", blank });
  const weeks = draft.values;
  return (
    <PreviewedDialog
      draft={draft}
      title="Add weeks"
      change={weeks}
      send={(api, change, options) => api.seasons.addWeeks(league.id, change, options)}
      onClose={onClose}
    >
      <NumberField
        label="How many"
        value={weeks.count}
        min={1}
        max={MAX_WEEKS}
        required
        onChange={(count) => draft.change({ count: count ?? 1 })}
      />
      <WeekSelect label="After" league={league} {...draft.field("after")} />
      <Checkbox label="Position round" {...draft.field("positionRound")} />
    </PreviewedDialog>
  );
}
