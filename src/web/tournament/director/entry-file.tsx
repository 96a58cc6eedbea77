import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EntriesPreview, Tournament } from "../../../protocol/schemas/tournament-views.ts";
import { words } from "../../../reports/table.ts";
import { entryName } from "../../../tournament/entrants.ts";
import { listsOf } from "../../../tournament/rules.ts";
import { api } from "../../app/session.ts";
import { useQuery } from "../../data/cache.ts";
import { Figures } from "../../league/sections.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bytesOf, FileOrPaste, keyOfFile, SPREADSHEETS } from "../../ui/file-field.tsx";
import { Form } from "../../ui/form.tsx";
import { Loading, Refusal } from "../../ui/notice.tsx";
import { forPickers, useTablePicks } from "../../upload/table-pickers.tsx";

const ROWS_SHOWN = 30;

interface Props {
  readonly tournament: Tournament;
  onClose(): void;
}

/** Shows what a file holds before any of it is entered. */
export function EntryFile({ tournament, onClose }: Props): JSX.Element {
  const [file, setFile] = useState<File>();
  const { query, watch, pickers } = useTablePicks(file);
  const asked = JSON.stringify([keyOfFile(file), query]);
  const readFile = async (chosen: File): Promise<EntriesPreview> =>
    watch(api().tournaments.previewEntries(tournament.id, await bytesOf(chosen), query));
  const { value, error } = useQuery({
    key: ["entries from a file", asked],
    isSettled: true,
    read: async () => ({ asked, preview: file && (await readFile(file)) }),
  });
  const current = value?.asked === asked && !error ? value : undefined;
  return (
    <Dialog title="Entries from a file" onClose={onClose}>
      <p class="muted">
        A row is a bowler, with the columns event, entry, bowler and average, and if you like category and squad. The
        entry names a pair or a team. An empty average is taken from the house's leagues. A column such as all-events
        says yes for those who opt in.
      </p>
      <FileOrPaste label="A CSV or xlsx file" accept={SPREADSHEETS} onChange={setFile} />
      {pickers}
      {file && !current && !error && <Loading />}
      <Refusal error={error && forPickers(error)} />
      {current?.preview && <Found tournament={tournament} preview={current.preview} onClose={onClose} />}
    </Dialog>
  );
}

function Found({ tournament, preview, onClose }: Props & { readonly preview: EntriesPreview }): JSX.Element {
  const { id, events } = tournament;
  const { entries, warnings } = preview;
  const eventNames = new Map(events.map(({ id, rules }) => [id, rules.name]));
  const leagues = new Map(preview.offered.map(({ name, league }) => [name, ` (${league})`]));
  const lists = listsOf(tournament.rules).filter(({ rules }) => rules.optIn);
  const rows = entries.slice(0, ROWS_SHOWN).map((entry) => {
    const averages = entry.bowlers.map(({ name, average }) => `${average ?? "none"}${leagues.get(name) ?? ""}`);
    const optIns = lists.map(({ kind }) =>
      entry.bowlers.map(({ optsInto }) => (optsInto?.includes(kind) ? "yes" : "no")).join(", "),
    );
    return [eventNames.get(entry.event) ?? "", entryName(entry), averages.join(", "), ...optIns];
  });
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="caution">
          {forPickers(warning)}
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
              table={{
                columns: [
                  words("Event"),
                  words("Entry"),
                  { heading: "Average", align: "right" },
                  ...lists.map(({ name }) => words(name)),
                ],
                rows,
              }}
            />
          </div>
          {entries.length > ROWS_SHOWN && <p class="muted">And {entries.length - ROWS_SHOWN} more.</p>}
        </Form>
      )}
    </>
  );
}
