import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listsOf } from "../../../tournament/rules.ts";
import { joined } from "../../app/words.ts";
import { useQuery } from "../../data/cache.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { Work } from "../../ui/mutation.ts";
import { type Entry, payoutsQuery } from "../queries.ts";
import { useSelection } from "../use-selection.tsx";
import { EntryFile } from "./entry-file.tsx";
import { EntryForm } from "./entry-form.tsx";
import type { TabProps } from "./tab.ts";

export function Entries(props: TabProps): JSX.Element {
  const { tournament, event } = props;
  const [editing, setEditing] = useState<number | "file">();
  const { selection, field, more } = useSelection(tournament, event.entries.length);
  const refunded = new Set(useQuery(payoutsQuery(tournament.id)).value?.refundedEntries);
  const squads = new Map<number, string>();
  for (const { name, lineup } of tournament.squads) for (const id of lineup.flat()) squads.set(id, name);
  const hasSquads =
    event.rules.stages[0]?.kind === "qualifying" && tournament.squads.some((squad) => squad.event === event.id);
  const byOptIn = listsOf(tournament.rules).filter(({ rules }) => rules.optIn);
  const optIns = ({ bowlers }: Entry): string =>
    joined(...byOptIn.map(({ kind, name }) => bowlers.some(({ optsInto }) => optsInto.includes(kind)) && name));
  const edited = event.entries.find(({ id }) => id === editing);
  const onClose = (): void => setEditing(undefined);
  const newestFirst = event.entries.map((entry) => ({ ...entry, entry: entry.name })).reverse();

  return (
    <div class="cards">
      <section class="card stack">
        <h2>New entry in {event.rules.name}</h2>
        <EntryForm key={event.rules.teamSize} {...props} />
        <button type="button" onClick={() => setEditing("file")}>
          Take entries from a file
        </button>
      </section>
      <section class="card stack">
        <div class="page-head">
          <h2>{event.entries.length === 1 ? "1 entry" : `${event.entries.length} entries`}</h2>
          {field}
        </div>
        <ul class="rows small">
          {selection.rows(newestFirst).map((entry) => (
            <li key={entry.id}>
              <span>
                <b>{entry.name}</b>{" "}
                <small class="muted">
                  {joined(
                    describe(entry),
                    optIns(entry),
                    refunded.has(entry.id) && "refunded",
                    squads.get(entry.id) ?? (hasSquads && "no squad"),
                  )}
                </small>
              </span>
              <button type="button" aria-label={`Edit ${entry.name}`} onClick={() => setEditing(entry.id)}>
                Edit
              </button>
            </li>
          ))}
        </ul>
        {more}
      </section>
      {editing === "file" && <EntryFile tournament={tournament} onClose={onClose} />}
      {edited && (
        <Dialog title={edited.name} onClose={onClose}>
          <EntryForm {...props} entry={edited} onDone={onClose} />
          <Leaving
            id={tournament.id}
            entry={edited}
            isRefundable={event.rules.fee > 0 && !refunded.has(edited.id)}
            onDone={onClose}
          />
        </Dialog>
      )}
    </div>
  );
}

function describe({ bowlers, teamName, category, withdrawn }: Entry): string {
  const ratings = bowlers.map(({ name, average, handicap }) =>
    [teamName && name, average ?? "no average", handicap > 0 && `+${handicap}`]
      .filter((part) => part || part === 0)
      .join(" "),
  );
  return joined(ratings.join(", "), category, withdrawn && "withdrawn");
}

interface LeavingProps {
  readonly id: number;
  readonly entry: Entry;
  readonly isRefundable: boolean;
  onDone(): void;
}

function Leaving({ id, entry, isRefundable, onDone }: LeavingProps): JSX.Element {
  const change =
    (withdrawn: boolean, refunded: boolean): Work =>
    (api) =>
      api.tournaments.changeEntry(id, entry.id, { withdrawn, refunded });
  return (
    <div class="actions">
      {entry.withdrawn ? (
        <ActionButton onDone={onDone} label="Take back in" onPress={change(false, false)} />
      ) : (
        <ActionButton onDone={onDone} label="Withdraw, or no-show" onPress={change(true, false)} />
      )}
      {isRefundable && <ActionButton onDone={onDone} label="Withdraw and refund" onPress={change(true, true)} />}
      <ActionButton
        onDone={onDone}
        label="Remove the entry"
        warning="This is for an entry made by mistake. It leaves the lists and the books."
        onPress={(api) => api.tournaments.removeEntry(id, entry.id)}
      />
    </div>
  );
}
