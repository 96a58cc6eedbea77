import type { JSX } from "preact";
import { type Currency, plainAmount } from "../../../competition/currency.ts";
import type { Client } from "../../../protocol/index.ts";
import type { Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { MAX_TEAM_SIZE } from "../../../tournament/limits.ts";
import {
  type Contest,
  type Division,
  type EventRules,
  eventRules,
  type List,
  MAX_BEST_GAMES,
} from "../../../tournament/rules.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Checkbox, NumberField, TextField } from "../../ui/fields.tsx";
import { Form, FormDialog } from "../../ui/form.tsx";
import { MoneyField, readAmount } from "../../ui/money-field.tsx";
import type { Work } from "../../ui/mutation.ts";
import type { TournamentEvent } from "../queries.ts";
import { StageFields } from "./stage-fields.tsx";

interface Props {
  readonly tournament: Tournament;
  onClose(): void;
}

type Amount = "fee" | "prizeFee" | "addedMoney";

/** Rules with their amounts as they are typed. */
type Typed<Rules> = Omit<Rules, Amount> & Record<Amount, string>;

function typedFrom<Rules extends Contest>(
  { fee, prizeFee, addedMoney, ...rest }: Rules,
  currency: Currency,
): Typed<Rules> {
  return {
    ...rest,
    fee: plainAmount(fee, currency),
    prizeFee: plainAmount(prizeFee, currency),
    addedMoney: plainAmount(addedMoney, currency),
  };
}

function amountsOf({ fee, prizeFee, addedMoney }: Typed<Contest>, currency: Currency): Pick<Contest, Amount> {
  const read = (text: string): number => readAmount(text, currency);
  return { fee: read(fee), prizeFee: read(prizeFee), addedMoney: read(addedMoney) };
}

export function EventDialog({
  tournament,
  event,
  onClose,
}: Props & { readonly event: TournamentEvent | undefined }): JSX.Element {
  const { id, etag } = tournament;
  const { currency } = tournament.rules;
  const draft = useDraft(
    event
      ? {
          key: `rules of ${event.id}`,
          title: `The rules of ${event.rules.name}`,
          stored: typedFrom<EventRules>(event.rules, currency),
          etag,
        }
      : {
          key: "new event",
          title: "A new event",
          blank: typedFrom({ ...eventRules({ name: "New" }), name: "" }, currency),
        },
  );
  const { values: rules, change: set } = draft;
  function save({ tournaments }: Client): Promise<unknown> {
    const given = { ...rules, ...amountsOf(rules, currency) };
    return event ? tournaments.changeEvent(id, event.id, given) : tournaments.addEvent(id, given);
  }
  return (
    <Dialog title={event?.rules.name ?? "New event"} onClose={onClose}>
      <Form submit="Save the event" draft={draft} onSubmit={save} onSaved={onClose}>
        <div class="fields">
          <TextField label="Name" required {...draft.field("name")} />
          <NumberField
            label="Bowlers in an entry"
            value={rules.teamSize}
            min={1}
            max={MAX_TEAM_SIZE}
            required
            onChange={(size) => set({ teamSize: size ?? 1 })}
          />
        </div>
        <StageFields stages={rules.stages} isForTeams={rules.teamSize > 1} onInput={(stages) => set({ stages })} />
        <ContestFields currency={currency} contest={rules} onInput={set} />
      </Form>
      {event && (
        <ActionButton
          label="Remove the event"
          warning="Its entries and its squads go with it."
          onPress={(api) => api.tournaments.removeEvent(id, event.id)}
          onDone={onClose}
        />
      )}
    </Dialog>
  );
}

export function ListDialog({ tournament, list, onClose }: Props & { readonly list: List }): JSX.Element {
  const { id, etag } = tournament;
  const { currency } = tournament.rules;
  const { kind, name, rules } = list;
  const draft = useDraft({
    key: `list ${kind}`,
    title: `The rules of ${name}`,
    stored: typedFrom(rules, currency),
    etag,
  });
  const save: Work = (api) =>
    api.tournaments.change(id, { rules: { [kind]: { ...draft.values, ...amountsOf(draft.values, currency) } } });
  return (
    <FormDialog title={name} submit="Save" draft={draft} onSubmit={save} onClose={onClose}>
      {kind === "bestGames" && (
        <NumberField
          label="Games that count"
          value={draft.values.games ?? null}
          min={1}
          max={MAX_BEST_GAMES}
          required
          onChange={(games) => draft.change({ games: games ?? 1 })}
        />
      )}
      <Checkbox label="Only those who opt in are in it, and pay its fee" {...draft.field("optIn")} />
      <ContestFields
        currency={currency}
        contest={draft.values}
        isScratch={kind === "scratchAllEvents"}
        onInput={draft.change}
      />
    </FormDialog>
  );
}

const NEW_DIVISION: Division = { name: "", minAverage: null, maxAverage: null, category: null, prizes: [] };

function ContestFields({
  contest,
  currency,
  isScratch,
  onInput,
}: {
  readonly isScratch?: boolean;
  readonly contest: Typed<Contest>;
  readonly currency: Currency;
  onInput(change: Partial<Typed<Contest>>): void;
}): JSX.Element {
  const { fee, prizeFee, addedMoney, divisions, scratch } = contest;
  return (
    <>
      {!isScratch && (
        <Checkbox
          label="Scratch, whatever the tournament's handicap"
          value={scratch}
          onChange={(scratch) => onInput({ scratch })}
        />
      )}
      <div class="fields">
        <MoneyField
          currency={currency}
          label="Entry fee"
          value={fee}
          onChange={(now) => onInput({ fee: now, prizeFee: prizeFee === fee ? now : prizeFee })}
        />
        <MoneyField
          currency={currency}
          label="Of that, for prizes"
          value={prizeFee}
          onChange={(prizeFee) => onInput({ prizeFee })}
        />
        <MoneyField
          currency={currency}
          label="Added money"
          value={addedMoney}
          onChange={(addedMoney) => onInput({ addedMoney })}
        />
      </div>
      {divisions.map((division, index) => {
        const set = (change: Partial<Division>): void =>
          onInput({ divisions: divisions.with(index, { ...division, ...change }) });
        return (
          <fieldset key={index} class="part fields" aria-label={`Division ${index + 1}`}>
            <TextField label="Division" value={division.name} required onChange={(name) => set({ name })} />
            <NumberField
              label="Lowest average"
              value={division.minAverage}
              onChange={(minAverage) => set({ minAverage })}
            />
            <NumberField
              label="Highest average"
              value={division.maxAverage}
              onChange={(maxAverage) => set({ maxAverage })}
            />
            <TextField
              label="Only the category"
              value={division.category ?? ""}
              onChange={(text) => set({ category: text || null })}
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
