import "../league/league.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import { FORMAT_NAMES, type FormatName, READY_FORMATS } from "../../tournament/formats.ts";
import { Page } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { dayName } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { Radios } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { DateField, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { tournamentsQuery } from "./queries.ts";

export function Tournaments(): JSX.Element {
  const house = useHouse().value;
  const { live } = useLive({ list: "tournaments" });
  const { value, error } = useQuery(tournamentsQuery());
  const [making, setMaking] = useState(false);
  const actions =
    house?.role === "desk" ? (
      <button type="button" class="primary" onClick={() => setMaking(true)}>
        New tournament
      </button>
    ) : (
      house && <SignIn house={house} />
    );
  return (
    <Page title="Tournaments" actions={actions} live={live}>
      {!value && <Loading error={error} />}
      {value?.tournaments.length === 0 && <Notice text="This house has no tournaments yet. The desk can start one." />}
      <ul class="league-list">
        {value?.tournaments.map(({ id, name, date }) => (
          <li key={id}>
            <a class="card name" href={`/tournaments/${id}`}>
              {name} <small class="muted">{dayName(date)}</small>
            </a>
          </li>
        ))}
      </ul>
      {making && <NewTournament onClose={() => setMaking(false)} />}
    </Page>
  );
}

function NewTournament({ onClose }: { onClose(): void }): JSX.Element {
  const blank = { name: "", date: "", format: "handicap" as FormatName };
  const draft = useDraft({ key: "new", title: "A new tournament", blank });
  const { name, date, format } = draft.values;
  async function create(api: Client): Promise<void> {
    const { id } = await api.tournaments.create({ name, format, ...(date && { date }) });
    location.assign(`/tournaments/${id}/director`);
  }
  return (
    <FormDialog title="New tournament" onClose={onClose} submit="Create the tournament" draft={draft} onSubmit={create}>
      <TextField label="Name" required first {...draft.field("name")} />
      <DateField label="Date, if not today" {...draft.field("date")} />
      <Radios
        label="Start from"
        options={FORMAT_NAMES.map((own) => [own, READY_FORMATS[own].label])}
        {...draft.field("format")}
      />
      <p class="muted">Every rule can be changed afterwards.</p>
    </FormDialog>
  );
}
