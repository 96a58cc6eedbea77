import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Mapping } from "../../../protocol/schemas/columns.ts";
import type { EntriesPreview, Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { ApiError } from "../../../protocol/transport.ts";
import { words } from "../../../reports/table.ts";
import { entryName } from "../../../tournament/entrants.ts";
import { messageOf } from "../../app/errors.ts";
import { api } from "../../app/session.ts";
import { useQuery } from "../../data/cache.ts";
import { Figures } from "../../league/sections.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bytesOf, FileField, keyOfFile, SPREADSHEETS } from "../../ui/file-field.tsx";
import { Form } from "../../ui/form.tsx";
import { Loading, Refusal } from "../../ui/notice.tsx";
import { type Choices, ColumnPickers, columnsOf, forPickers } from "../../upload/column-pickers.tsx";

const ROWS_SHOWN = 30;

interface Props {
  readonly tournament: Tournament;
  onClose(): void;
}

interface Reading {
  readonly mapping?: Mapping | undefined;
  readonly preview?: EntriesPreview;
  readonly refusal?: string;
}

async function readFile(id: number, file: File, choices: Choices): Promise<Reading> {
  try {
    const preview = await api().tournaments.previewEntries(id, await bytesOf(file), { columns: columnsOf(choices) });
    return { preview, mapping: preview.mapping };
  } catch (error) {
    return { refusal: forPickers(messageOf(error)), mapping: error instanceof ApiError ? error.mapping : undefined };
  }
}

/** Shows what a file holds before any of it is entered. */
export function EntryFile({ tournament, onClose }: Props): JSX.Element {
  const [file, setFile] = useState<File>();
  const [choices, setChoices] = useState<Choices>({});
  const asked = JSON.stringify([keyOfFile(file), choices]);
  const { value } = useQuery<Reading & { asked: string }>({
    key: ["entries from a file", asked],
    isSettled: true,
    read: async () => ({ asked, ...(file && (await readFile(tournament.id, file, choices))) }),
  });
  const current = value?.asked === asked ? value : undefined;
  function choose(chosen: File | undefined): void {
    setFile(chosen);
    setChoices({});
  }
  return (
    <Dialog title="Entries from a file" onClose={onClose}>
      <p class="muted">
        A row is a bowler, with the columns event, entry, bowler and average, and if you like category and squad. The
        entry names a pair or a team. An empty average is taken from the house's leagues.
      </p>
      <FileField label="A CSV or xlsx file" accept={SPREADSHEETS} onChange={choose} />
      {value?.mapping && <ColumnPickers mapping={value.mapping} choices={choices} onChange={setChoices} />}
      {file && !current && <Loading />}
      <Refusal error={current?.refusal} />
      {current?.preview && <Found tournament={tournament} preview={current.preview} onClose={onClose} />}
    </Dialog>
  );
}

function Found({ tournament, preview, onClose }: Props & { readonly preview: EntriesPreview }): JSX.Element {
  const { id, events } = tournament;
  const { entries, warnings } = preview;
  const eventNames = new Map(events.map(({ id, rules }) => [id, rules.name]));
  const leagues = new Map(preview.offered.map(({ name, league }) => [name, ` (${league})`]));
  const rows = entries.slice(0, ROWS_SHOWN).map((entry) => {
    const averages = entry.bowlers.map(({ name, average }) => `${average ?? "none"}${leagues.get(name) ?? ""}`);
    return [eventNames.get(entry.event) ?? "", entryName(entry), averages.join(", ")];
  });
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="caution">
          {warning}
        </p>
      ))}
      {entries.length > 0 && (
        <Form
          submit={entries.length === 1 ? "Add 1 entry" : `Add ${entries.length} entries`}
          onSubmit={(api) => api.tournaments.addEntries(id, entries)}
          onSaved={onClose}
        >
          <div class="tables">
            <Figures
              table={{ columns: [words("Event"), words("Entry"), { heading: "Average", align: "right" }], rows }}
            />
          </div>
          {entries.length > ROWS_SHOWN && <p class="muted">And {entries.length - ROWS_SHOWN} more.</p>}
        </Form>
      )}
    </>
  );
}
