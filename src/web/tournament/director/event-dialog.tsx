import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { MAX_TEAM_SIZE } from "../../../tournament/limits.ts";
import { ALL_EVENTS, type Contest, type Division, type EventRules, eventRules } from "../../../tournament/rules.ts";
import { NumberField } from "../../entry/number-field.tsx";
import { unlessChanged } from "../../league/tab.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import type { TournamentEvent } from "../queries.ts";
import { CheckField, Do, MoneyField, TextField } from "./fields.tsx";
import { StageFields } from "./stage-fields.tsx";
import { direct } from "./tab.ts";

interface Props {
  readonly tournament: Tournament;
  onClose(): void;
}

export function EventDialog({
  tournament,
  event,
  onClose,
}: Props & { readonly event: TournamentEvent | undefined }): JSX.Element {
  const { id, etag } = tournament;
  const [seen] = useState(event?.rules);
  const [rules, setRules] = useState<EventRules>(seen ?? { ...eventRules({ name: "New" }), name: "" });
  const set = (change: Partial<EventRules>): void => setRules({ ...rules, ...change });
  const save = (): Promise<void> =>
    direct(id, (calls) =>
      event
        ? calls.changeEvent(id, event.id, rules, unlessChanged(seen, event.rules, etag))
        : calls.addEvent(id, rules),
    ).then(onClose);
  return (
    <Dialog title={event?.rules.name ?? "New event"} onClose={onClose}>
      <Form submit="Save the event" onSubmit={save}>
        <div class="fields">
          <TextField label="Name" value={rules.name} required onInput={(name) => set({ name })} />
          <NumberField
            label="Bowlers an entry"
            value={rules.teamSize}
            min={1}
            max={MAX_TEAM_SIZE}
            required
            onInput={(size) => set({ teamSize: size ?? 1 })}
          />
        </div>
        <StageFields stages={rules.stages} isForTeams={rules.teamSize > 1} onInput={(stages) => set({ stages })} />
        <ContestFields contest={rules} onInput={set} />
      </Form>
      {event && (
        <Do
          label="Remove the event"
          warning="Its entries and its squads go with it."
          onPress={() => direct(id, (calls) => calls.removeEvent(id, event.id)).then(onClose)}
        />
      )}
    </Dialog>
  );
}

export function AllEventsDialog({ tournament: { id, etag, rules }, onClose }: Props): JSX.Element | null {
  const [seen] = useState(rules.allEvents);
  const [allEvents, setAllEvents] = useState(seen);
  if (!allEvents) return null;
  const save = (): Promise<void> =>
    direct(id, (calls) => calls.change(id, { rules: { allEvents } }, unlessChanged(seen, rules.allEvents, etag))).then(
      onClose,
    );
  return (
    <Dialog title={ALL_EVENTS} onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <ContestFields contest={allEvents} onInput={(change) => setAllEvents({ ...allEvents, ...change })} />
      </Form>
    </Dialog>
  );
}

const NEW_DIVISION: Division = { name: "", minAverage: null, maxAverage: null, category: null, prizes: [] };

function ContestFields({
  contest,
  onInput,
}: {
  readonly contest: Contest;
  onInput(change: Partial<Contest>): void;
}): JSX.Element {
  const { fee, prizeFee, addedMoney, divisions, scratch } = contest;
  return (
    <>
      <CheckField
        label="Scratch, whatever the tournament's handicap"
        value={scratch}
        onInput={(scratch) => onInput({ scratch })}
      />
      <div class="fields">
        <MoneyField
          label="Entry fee"
          value={fee}
          onInput={(now) => onInput({ fee: now, prizeFee: prizeFee === fee ? now : prizeFee })}
        />
        <MoneyField label="Of that, for prizes" value={prizeFee} onInput={(prizeFee) => onInput({ prizeFee })} />
        <MoneyField label="Added money" value={addedMoney} onInput={(addedMoney) => onInput({ addedMoney })} />
      </div>
      {divisions.map((division, index) => {
        const set = (change: Partial<Division>): void =>
          onInput({ divisions: divisions.with(index, { ...division, ...change }) });
        return (
          <fieldset key={index} class="part fields" aria-label={`Division ${index + 1}`}>
            <TextField label="Division" value={division.name} required onInput={(name) => set({ name })} />
            <NumberField
              label="Lowest average"
              value={division.minAverage}
              onInput={(minAverage) => set({ minAverage })}
            />
            <NumberField
              label="Highest average"
              value={division.maxAverage}
              onInput={(maxAverage) => set({ maxAverage })}
            />
            <TextField
              label="Only the category"
              value={division.category ?? ""}
              onInput={(text) => set({ category: text || null })}
            />
            <button type="button" onClick={() => onInput({ divisions: divisions.toSpliced(index, 1) })}>
              Remove the division
            </button>
          </fieldset>
        );
      })}
      <button type="button" onClick={() => onInput({ divisions: [...divisions, NEW_DIVISION] })}>
        Add a division
      </button>
    </>
  );
}
