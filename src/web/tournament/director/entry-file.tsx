import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EntriesPreview, Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { entryName } from "../../../tournament/entrants.ts";
import { Dialog, Form } from "../../app/dialog.tsx";
import { Refusal } from "../../app/notice.tsx";
import { api } from "../../app/session.ts";
import { useAction } from "../../app/use-action.ts";
import { bytesOf, FileField, SPREADSHEETS } from "../../league/file-field.tsx";
import { Figures } from "../../league/sections.tsx";
import { direct } from "./tab.ts";

const ROWS_SHOWN = 30;

/** Shows what a file holds before any of it is entered. */
export function EntryFile({ tournament, onClose }: { readonly tournament: Tournament; onClose(): void }): JSX.Element {
  const { id, events } = tournament;
  const [preview, setPreview] = useState<EntriesPreview>();
  const reading = useAction();
  function read(file: File | undefined): void {
    setPreview(undefined);
    if (file) reading.run(async () => setPreview(await api().tournaments.previewEntries(id, await bytesOf(file))));
  }
  const count = preview?.entries.length ?? 0;
  const offered = new Map(preview?.offered.map(({ name, league }) => [name, league]));
  const rows = preview?.entries
    .slice(0, ROWS_SHOWN)
    .map((entry) => [
      events.find((event) => event.id === entry.event)?.rules.name ?? "",
      entryName(entry),
      entry.bowlers
        .map(({ name, average }) => `${average ?? "none"}${offered.has(name) ? ` (${offered.get(name)})` : ""}`)
        .join(", "),
    ]);
  return (
    <Dialog title="Entries from a file" onClose={onClose}>
      <p class="muted">
        A row is a bowler, with the columns event, entry, bowler and average, and if you like category and squad. The
        entry names a pair or a team. An empty average is taken from the house's leagues.
      </p>
      <FileField label="A CSV or xlsx file" accept={SPREADSHEETS} onChange={read} />
      <Refusal error={reading.error} />
      {preview?.warnings.map((warning) => (
        <p key={warning} class="caution">
          {warning}
        </p>
      ))}
      {preview && rows && count > 0 && (
        <Form
          submit={count === 1 ? "Add 1 entry" : `Add ${count} entries`}
          onSubmit={() => direct(id, (calls) => calls.addEntries(id, preview.entries)).then(onClose)}
        >
          <div class="tables">
            <Figures table={{ header: ["Event", "Entry", "Average"], rows, names: [0, 1] }} />
          </div>
          {count > ROWS_SHOWN && <p class="muted">And {count - ROWS_SHOWN} more.</p>}
        </Form>
      )}
    </Dialog>
  );
}
