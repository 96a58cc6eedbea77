import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../bowling/index.ts";
import type { Client } from "../../protocol/index.ts";
import { MAX_NAME_LENGTH, MAX_PARTY_SIZE } from "../../protocol/limits.ts";
import { isOwner } from "../../protocol/roles.ts";
import type { Lobby, Party, VisitLength } from "../../protocol/schemas/desk.ts";
import { RulesSelect } from "../app/rules-select.tsx";
import { api, useHouse, useUsualRules } from "../app/session.ts";
import { counted, joined } from "../app/words.ts";
import { reread } from "../data/cache.ts";
import { useEstimates } from "../data/floor.ts";
import { subjects } from "../data/queries.ts";
import { VisitField } from "../entry/visit-field.tsx";
import { optionsOf, Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { NumberField, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";
import { lengthName, startOf } from "./words.ts";

/** The second half of a double tap would land on the next party, which has moved up. */
const SETTLING_MS = 600;

const LOBBY_SHOWS = { nothing: "shows nothing", numbers: "shows numbers only", names: "shows names to all" };

/** It takes no room while nobody waits and the lobby shows nothing. */
export function WaitingList(): JSX.Element | null {
  const { value: list } = useEstimates("waiting", () => api().waiting.list());
  const [leaving, setLeaving] = useState<Party>();
  const action = useMutation();
  const house = useHouse().value;
  if (!list || (list.parties.length === 0 && list.lobbyShows === "nothing")) return null;

  async function seat(client: Client, { id, lane }: Party): Promise<void> {
    await client.waiting.seat(id, { lane: lane ?? undefined });
    reread(subjects.floor);
    await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  }
  const show = (shows: Lobby["shows"]): void => action.run(({ waiting }) => waiting.showInLobby(shows));
  const onClose = (): void => setLeaving(undefined);

  return (
    <section class="card stack">
      <div class="page-head">
        <h2>Waiting list</h2>
        <div class="lobby-choice small">
          <a href="/lobby">Lobby screen</a>
          {isOwner(house) && (
            <Select
              label="The lobby shows"
              hideLabel
              value={list.lobbyShows}
              options={optionsOf(LOBBY_SHOWS)}
              onChange={show}
            />
          )}
        </div>
      </div>
      {list.parties.length === 0 && <p class="muted">Nobody is waiting.</p>}
      <ol class="parties">
        {list.parties.map((party) => (
          <li key={party.id}>
            <div>
              <b class="name">{party.name}</b>
              <span class="muted">
                {joined(`No. ${party.id}`, counted(party.size, "bowler"), lengthName(party.visit))}
              </span>
            </div>
            {party.lane ? (
              <button
                type="button"
                class="primary"
                aria-label={`Open lane ${party.lane} for ${party.name}`}
                aria-busy={action.busy}
                onClick={() => action.run((client) => seat(client, party))}
              >
                Open lane {party.lane}
              </button>
            ) : (
              <span>{startOf(party)}</span>
            )}
            <button type="button" class="quiet" aria-label={`Remove ${party.name}`} onClick={() => setLeaving(party)}>
              ✕
            </button>
          </li>
        ))}
      </ol>
      <Refusal error={action.error} />
      {leaving && (
        <FormDialog
          title={`Take ${leaving.name} off the list?`}
          submit="Take them off"
          danger
          onSubmit={({ waiting }) => waiting.remove(leaving.id)}
          onClose={onClose}
        />
      )}
    </section>
  );
}

export function AddParty({ onClose }: { onClose(): void }): JSX.Element {
  const draft = useDraft<{ name: string; size: number | null; visit: VisitLength; rules: Rules }>({
    key: "party",
    title: "A party for the waiting list",
    blank: { name: "", size: 2, visit: { open: true }, rules: useUsualRules() },
  });
  const { name, size, visit, rules } = draft.values;
  return (
    <FormDialog
      title="Add a party to the waiting list"
      submit="Add the party"
      draft={draft}
      onSubmit={({ waiting }) => waiting.add({ name, size: Number(size), visit, rules })}
      onClose={onClose}
    >
      <TextField label="Name" required first maxLength={MAX_NAME_LENGTH} {...draft.field("name")} />
      <div class="fields">
        <NumberField label="Bowlers" min={1} max={MAX_PARTY_SIZE} required {...draft.field("size")} />
        <VisitField {...draft.field("visit")} />
        <RulesSelect {...draft.field("rules")} />
      </div>
    </FormDialog>
  );
}
