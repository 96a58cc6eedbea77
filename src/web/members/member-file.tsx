import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberDetails, MembersPreview } from "../../protocol/schemas/league/members.ts";
import { counted } from "../../reports/words.ts";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { Dialog } from "../ui/dialog.tsx";
import { bytesOf, FileOrPaste, keyOfFile, SPREADSHEETS } from "../ui/file-field.tsx";
import { Form } from "../ui/form.tsx";
import { Loading, Refusal } from "../ui/notice.tsx";
import { Table } from "../ui/table.tsx";
import { forPickers, useTablePicks } from "../upload/table-pickers.tsx";
import { LABELS } from "./details.ts";

interface Props {
  readonly leagueId: number;
  onClose(): void;
}

/** Shows what a file would change before any of it is saved. */
export function MemberFile({ leagueId, onClose }: Props): JSX.Element {
  const [file, setFile] = useState<File>();
  const { query, watch, pickers } = useTablePicks(file);
  const asked = JSON.stringify([keyOfFile(file), query]);
  const readFile = async (chosen: File): Promise<MembersPreview> =>
    watch(api().leagueMembers.preview(leagueId, await bytesOf(chosen), query));
  const { value, error } = useQuery({
    key: ["members from a file", asked],
    isSettled: true,
    read: async () => ({ asked, preview: file && (await readFile(file)) }),
  });
  const current = value?.asked === asked && !error ? value : undefined;
  return (
    <Dialog title="Members from a file" onClose={onClose}>
      <p class="muted">
        A row is a bowler, with any of the columns membership number, gender, year of birth, e-mail and phone. A known
        number says who is meant, and otherwise the name does. An empty cell changes nothing.
      </p>
      <FileOrPaste label="A CSV or xlsx file" accept={SPREADSHEETS} onChange={setFile} />
      {pickers}
      {file && !current && !error && <Loading />}
      <Refusal error={error && forPickers(error)} />
      {current?.preview && <Found leagueId={leagueId} preview={current.preview} onClose={onClose} />}
    </Dialog>
  );
}

function Found({ leagueId, preview, onClose }: Props & { readonly preview: MembersPreview }): JSX.Element {
  const { changes, unchanged, warnings } = preview;
  const rows = changes.map(({ bowlerId, details }) => ({ bowlerId, details }));
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="caution">
          {forPickers(warning)}
        </p>
      ))}
      {unchanged > 0 && <p class="muted">Nothing changes for {counted(unchanged, "bowler")}.</p>}
      {changes.length > 0 && (
        <Form
          submit={`Save the details of ${counted(changes.length, "bowler")}`}
          onSubmit={(api) => api.leagueMembers.changeMany(leagueId, rows)}
          onSaved={onClose}
        >
          <Table
            class="members"
            rows={changes}
            columns={[
              { head: "Bowler", namesRow: true, cell: ({ name }) => name },
              { head: "What changes", cell: (change) => <Changed {...change} /> },
            ]}
          />
        </Form>
      )}
    </>
  );
}

function Changed({ details, replaced }: MembersPreview["changes"][number]): JSX.Element {
  return (
    <>
      {(Object.keys(details) as (keyof MemberDetails)[]).map((field) => (
        <div key={field}>
          <span class="muted">{LABELS[field]}</span> {details[field]}
          {replaced[field] && <b>, in place of {replaced[field]}</b>}
        </div>
      ))}
    </>
  );
}
