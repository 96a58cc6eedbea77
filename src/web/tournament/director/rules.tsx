import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Currency, formatMoney } from "../../../competition/currency.ts";
import type { Client } from "../../../protocol/index.ts";
import type { Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { MAX_PINS } from "../../../tournament/limits.ts";
import { LIST_KINDS, type List, type ListKind, listsOf } from "../../../tournament/rules.ts";
import { RulesSelect } from "../../app/rules-select.tsx";
import { useHouse } from "../../app/session.ts";
import { counted, joined } from "../../app/words.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Checkbox, DateField, NumberField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { CurrencyField, RoundingField, readCurrency } from "../../ui/money-field.tsx";
import type { Shown, TournamentEvent } from "../queries.ts";
import { EventDialog, ListDialog } from "./event-dialog.tsx";

export function Rules({ tournament }: Shown): JSX.Element {
  const [editing, setEditing] = useState<number | "new" | ListKind>();
  const isDesk = useHouse().value?.role === "desk";
  const onClose = (): void => setEditing(undefined);
  const edited = tournament.events.find(({ id }) => id === editing);
  const lists = listsOf(tournament.rules);
  const editedList = lists.find(({ kind }) => kind === editing);
  const row = (key: number | ListKind, name: string, summary: string): JSX.Element => (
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
          {tournament.events.map((event) =>
            row(event.id, event.rules.name, summaryOf(event, tournament.rules.currency)),
          )}
          {lists.map((list) => row(list.kind, list.name, summaryOfList(list, tournament.rules.currency)))}
        </ul>
        <button type="button" onClick={() => setEditing("new")}>
          Add an event
        </button>
      </section>
      <section class="card stack">
        <h2>The tournament</h2>
        <TournamentForm tournament={tournament} />
        {isDesk && (
          <ActionButton
            label="Delete the tournament"
            warning="It goes to the bin with its entries, scores, side pots and keys, and the desk can bring it back. Its games on the lanes are kept as ordinary games."
            onPress={(api) => api.tournaments.delete(tournament.id).then(() => location.assign("/tournaments"))}
          />
        )}
      </section>
      {(edited || editing === "new") && <EventDialog tournament={tournament} event={edited} onClose={onClose} />}
      {editedList && <ListDialog list={editedList} tournament={tournament} onClose={onClose} />}
    </div>
  );
}

function summaryOf({ rules: { stages, teamSize, fee, divisions } }: TournamentEvent, currency: Currency): string {
  const steps = stages.map(({ kind, name, games, cut }) =>
    [name, kind === "qualifying" && `of ${counted(games, "game")}`, cut && `cut to ${cut}`].filter(Boolean).join(" "),
  );
  const parts = [teamSize > 1 && `teams of ${teamSize}`, fee > 0 && `fee ${formatMoney(fee, currency)}`];
  return joined(steps.join(", then "), ...parts, divisions.length > 0 && counted(divisions.length, "division"));
}

function summaryOfList({ rules: { optIn, fee } }: List, currency: Currency): string {
  return joined(optIn ? "those who opt in" : "everybody who bowls", fee > 0 && `fee ${formatMoney(fee, currency)}`);
}

/** Only what is changed is sent. */
function TournamentForm({ tournament }: { readonly tournament: Tournament }): JSX.Element {
  const { id, name, date, etag } = tournament;
  const { allEvents, scratchAllEvents, bestGames, ...rules } = tournament.rules;
  const runs = { allEvents: !!allEvents, scratchAllEvents: !!scratchAllEvents, bestGames: !!bestGames };
  const stored = { ...rules, name, date, currency: rules.currency ?? "", ...runs };
  const draft = useDraft({ key: "rules", title: "The tournament's rules", stored, etag });
  function save(api: Client): Promise<unknown> {
    const { name, date, allEvents, scratchAllEvents, bestGames, currency, ...changed } = draft.changes;
    const switched = LIST_KINDS.filter((kind) => kind in draft.changes);
    const added = Object.fromEntries(switched.map((kind) => [kind, draft.values[kind] ? {} : null]));
    const named = currency === undefined ? {} : { currency: readCurrency(currency) };
    return api.tournaments.change(id, { name, date, rules: { ...changed, ...added, ...named } });
  }
  return (
    <Form submit={draft.isUnsaved ? "Save" : "Saved"} draft={draft} onSubmit={save}>
      <TextField label="Name" required {...draft.field("name")} />
      <div class="fields">
        <DateField label="Date" required {...draft.field("date")} />
        <RulesSelect {...draft.field("discipline")} />
        <NumberField label="Handicap base" max={MAX_PINS} placeholder="scratch" {...draft.field("base")} />
        <NumberField
          label="Handicap percent"
          value={draft.values.percent}
          max={100}
          required
          onChange={(percent) => draft.change({ percent: percent ?? rules.percent })}
        />
        <NumberField label="Highest handicap" max={MAX_PINS} placeholder="no cap" {...draft.field("maxHandicap")} />
        <CurrencyField placeholder="none" {...draft.field("currency")} />
        <RoundingField {...draft.field("rounding")} />
      </div>
      <Checkbox label="Add up all events for each bowler" {...draft.field("allEvents")} />
      <Checkbox label="Add them up without handicap too" {...draft.field("scratchAllEvents")} />
      <Checkbox label="Rank each bowler's best games of all events" {...draft.field("bestGames")} />
    </Form>
  );
}
