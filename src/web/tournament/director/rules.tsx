import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatMoney, type Rounding } from "../../../competition/money.ts";
import type { Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { MAX_PINS } from "../../../tournament/limits.ts";
import { ALL_EVENTS } from "../../../tournament/rules.ts";
import { RulesSelect } from "../../app/rules-select.tsx";
import { api, useHouse } from "../../app/session.ts";
import { counted, joined } from "../../app/words.ts";
import { NumberField } from "../../entry/number-field.tsx";
import { Form } from "../../ui/form.tsx";
import type { Shown, TournamentEvent } from "../queries.ts";
import { AllEventsDialog, EventDialog } from "./event-dialog.tsx";
import { CheckField, ChoiceField, Do, TextField } from "./fields.tsx";
import { direct } from "./tab.ts";

const ROUNDINGS: readonly (readonly [Rounding, string])[] = [
  ["cent", "To the cent"],
  ["up", "Rounded up"],
  ["down", "Rounded down"],
];

export function Rules({ tournament }: Shown): JSX.Element {
  const [editing, setEditing] = useState<number | "new" | typeof ALL_EVENTS>();
  const isDesk = useHouse().value?.role === "desk";
  const onClose = (): void => setEditing(undefined);
  const edited = tournament.events.find(({ id }) => id === editing);
  const row = (key: number | typeof ALL_EVENTS, name: string, summary: string): JSX.Element => (
    <li key={key}>
      <span>
        <b>{name}</b> <small class="muted">{summary}</small>
      </span>
      <button type="button" aria-label={`Edit ${name}`} onClick={() => setEditing(key)}>
        Edit
      </button>
    </li>
  );
  return (
    <div class="cards">
      <section class="card stack">
        <h2>Events</h2>
        <ul class="rows small">
          {tournament.events.map((event) => row(event.id, event.rules.name, summaryOf(event)))}
          {tournament.rules.allEvents && row(ALL_EVENTS, ALL_EVENTS, "each bowler's games, added up")}
        </ul>
        <button type="button" onClick={() => setEditing("new")}>
          Add an event
        </button>
      </section>
      <section class="card stack">
        <h2>The tournament</h2>
        <TournamentForm tournament={tournament} />
        {isDesk && (
          <Do
            label="Delete the tournament"
            warning="Its entries, typed scores and keys are erased for good. Its games on the lanes are kept as ordinary games."
            onPress={() =>
              api()
                .tournaments.delete(tournament.id)
                .then(() => location.assign("/tournaments"))
            }
          />
        )}
      </section>
      {(edited || editing === "new") && <EventDialog tournament={tournament} event={edited} onClose={onClose} />}
      {editing === ALL_EVENTS && <AllEventsDialog tournament={tournament} onClose={onClose} />}
    </div>
  );
}

function summaryOf({ rules: { stages, teamSize, fee, divisions } }: TournamentEvent): string {
  const steps = stages.map(({ kind, name, games, cut }) =>
    [name, kind === "qualifying" && `of ${counted(games, "game")}`, cut && `cut to ${cut}`].filter(Boolean).join(" "),
  );
  const parts = [teamSize > 1 && `teams of ${teamSize}`, fee > 0 && `fee ${formatMoney(fee)}`];
  return joined(steps.join(", then "), ...parts, divisions.length > 0 && counted(divisions.length, "division"));
}

type Draft = Pick<Tournament, "name" | "date"> & Omit<Tournament["rules"], "allEvents"> & { hasAllEvents: boolean };

/** Only what is changed is sent. */
function TournamentForm({ tournament }: { readonly tournament: Tournament }): JSX.Element {
  const { id, rules } = tournament;
  const [changes, setChanges] = useState<Partial<Draft>>({});
  const form = { ...tournament, ...rules, hasAllEvents: rules.allEvents !== null, ...changes };
  const set = (change: Partial<Draft>): void => setChanges({ ...changes, ...change });
  async function save(): Promise<void> {
    const { name, date, hasAllEvents, ...changed } = changes;
    const allEvents = hasAllEvents === undefined ? undefined : hasAllEvents ? (rules.allEvents ?? {}) : null;
    await direct(id, (calls) => calls.change(id, { name, date, rules: { ...changed, allEvents } }));
    setChanges({});
  }
  return (
    <Form submit={Object.keys(changes).length > 0 ? "Save" : "Saved"} onSubmit={save}>
      <TextField label="Name" value={form.name} required onInput={(name) => set({ name })} />
      <div class="fields">
        <TextField label="Date" type="date" value={form.date} required onInput={(date) => set({ date })} />
        <RulesSelect value={form.discipline} onChange={(discipline) => set({ discipline })} />
        <NumberField
          label="Handicap base"
          value={form.base}
          max={MAX_PINS}
          placeholder="scratch"
          onInput={(base) => set({ base })}
        />
        <NumberField
          label="Handicap percent"
          value={form.percent}
          max={100}
          required
          onInput={(percent) => set({ percent: percent ?? 0 })}
        />
        <NumberField
          label="Highest handicap"
          value={form.maxHandicap}
          max={MAX_PINS}
          placeholder="no cap"
          onInput={(maxHandicap) => set({ maxHandicap })}
        />
        <ChoiceField
          label="Shared prizes"
          value={form.rounding}
          choices={ROUNDINGS}
          onInput={(rounding) => set({ rounding })}
        />
      </div>
      <CheckField
        label="Add up all events for each bowler"
        value={form.hasAllEvents}
        onInput={(hasAllEvents) => set({ hasAllEvents })}
      />
    </Form>
  );
}
