import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import { MAX_NAME_LENGTH, MAX_PARTY_SIZE } from "../../protocol/limits.ts";
import type { Lobby, Party, VisitLength } from "../../protocol/schemas/desk.ts";
import { api } from "../app/session.ts";
import { counted, joined } from "../app/words.ts";
import { reread } from "../data/cache.ts";
import { useEstimates } from "../data/floor.ts";
import { subjects } from "../data/queries.ts";
import { NumberField } from "../entry/number-field.tsx";
import { VisitField } from "../entry/visit-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";
import { lengthName, startOf } from "./words.ts";

/** The second half of a double tap would land on the next party, which has moved up. */
const SETTLING_MS = 600;

/** It takes no room while nobody waits and the lobby shows nothing. */
export function WaitingList(): JSX.Element | null {
  const { value: list } = useEstimates("waiting", () => api().waiting.list());
  const [leaving, setLeaving] = useState<Party>();
  const action = useMutation();
  if (!list || (list.parties.length === 0 && list.lobbyShows === "nothing")) return null;

  async function seat(client: Client, { id, lane }: Party): Promise<void> {
    await client.waiting.seat(id, { lane: lane ?? undefined });
    reread(subjects.floor);
    await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  }
  const show = (shows: string): void => action.run(() => api().waiting.showInLobby(shows as Lobby["shows"]));
  const onClose = (): void => setLeaving(undefined);

  return (
    <section class="card stack">
      <div class="page-head">
        <h2>Waiting list</h2>
        <div class="lobby-choice small">
          <a href="/lobby">Lobby screen</a>
          <select
            aria-label="The lobby shows"
            value={list.lobbyShows}
            onChange={(event) => show(event.currentTarget.value)}
          >
            <option value="nothing">shows nothing</option>
            <option value="numbers">shows numbers only</option>
            <option value="names">shows names to all</option>
          </select>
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
        <Dialog title={`Take ${leaving.name} off the list?`} onClose={onClose}>
          <Form submit="Take them off" danger onSubmit={() => api().waiting.remove(leaving.id).then(onClose)} />
        </Dialog>
      )}
    </section>
  );
}

export function AddParty({ onClose }: { onClose(): void }): JSX.Element {
  const [name, setName] = useState("");
  const [size, setSize] = useState<number | null>(2);
  const [visit, setVisit] = useState<VisitLength>({ open: true });
  const add = (): Promise<Party> => api().waiting.add({ name, size: Number(size), visit });
  return (
    <Dialog title="Add a party to the waiting list" onClose={onClose}>
      <Form submit="Add the party" onSubmit={() => add().then(onClose)}>
        <label>
          Name
          <input
            required
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            data-first
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <div class="fields">
          <NumberField label="Bowlers" value={size} min={1} max={MAX_PARTY_SIZE} required onInput={setSize} />
          <VisitField value={visit} onChange={setVisit} />
        </div>
      </Form>
    </Dialog>
  );
}
