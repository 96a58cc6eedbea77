import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inHalves } from "../../../league/score-text.ts";
import type { Client } from "../../../protocol/index.ts";
import { MAX_BODY_BYTES } from "../../../protocol/limits.ts";
import type { NameAnswer, WeekImport, WeekPreview } from "../../../protocol/schemas/this-week.ts";
import { api } from "../../app/session.ts";
import { counted } from "../../app/words.ts";
import { useQuery } from "../../data/cache.ts";
import { base64Of, bytesOf, FileOrPaste, keyOfFile, SPREADSHEETS } from "../../ui/file-field.tsx";
import { FormDialog } from "../../ui/form.tsx";
import { Refusal } from "../../ui/notice.tsx";
import { Table } from "../../ui/table.tsx";
import { forPickers, useTablePicks } from "../../upload/table-pickers.tsx";
import type { DialogProps } from "../tab.ts";
import { Warnings } from "../warnings.tsx";
import { ImportQuestions } from "./import-questions.tsx";
import { LaterResults } from "./score-grid.tsx";

/** The file travels in base64, which is a third longer, and beside the answers. */
const MOST_KIBIBYTES = Math.floor((0.7 * MAX_BODY_BYTES) / 102_400) * 100;

export function ImportWeek({ league, week, onClose }: DialogProps & { readonly week: number }): JSX.Element {
  const [file, setFile] = useState<File>();
  const [answers, setAnswers] = useState<readonly NameAnswer[]>([]);
  const table = useTablePicks(file, { hasDates: true });

  async function read(): Promise<{ asked: string; body: WeekImport; preview: WeekPreview } | null> {
    if (!file) return null;
    if (file.size > MOST_KIBIBYTES * 1024) throw new Error(`A night's file is at most ${MOST_KIBIBYTES} KB.`);
    const body = { scores: await base64Of(await bytesOf(file)), fileName: file.name, ...table.query, answers };
    return { asked, body, preview: await table.watch(api().thisWeek.preview(league.id, week, body)) };
  }
  const asked = JSON.stringify([keyOfFile(file), table.query, answers, league.etag]);
  const { value, error } = useQuery({ key: ["week preview", week, asked], isSettled: true, read });
  const preview = error ? undefined : value?.preview;

  /** Only what the page has shown is confirmed, and the tag sees to it that this is still so. */
  function send(client: Client): unknown {
    if (!file) throw new Error("Choose the night's file first.");
    if (value?.asked !== asked || !preview) throw new Error(error ? "Nothing was imported." : "Wait for the preview.");
    if (preview.questions.length > 0) throw new Error("Answer the questions above first.");
    return client.thisWeek.import(league.id, week, value.body, {
      ifMatch: preview.etag,
      confirm: preview.atStake.length > 0,
    });
  }
  const isRisky = Boolean(preview?.atStake.length);
  return (
    <FormDialog
      title={`Import week ${week}`}
      submit={isRisky ? "Import all the same" : "Import these scores"}
      danger={isRisky}
      onSubmit={send}
      onClose={onClose}
    >
      <FileOrPaste label="The night's file" accept={SPREADSHEETS} onChange={setFile} />
      {!file && (
        <p class="muted">
          The lane system's file or a captain's, with each bowler's name and games. Write A for absent and V for vacant.
          You see the points before anything is stored.
        </p>
      )}
      {file && (
        <details open={Boolean(error) || Object.values(table.query).some(Boolean)}>
          <summary>How the file is read</summary>
          <div class="stack">{table.pickers}</div>
        </details>
      )}
      <Refusal error={error && forPickers(error)} />
      {preview && <ImportQuestions league={league} preview={preview} answers={answers} onChange={setAnswers} />}
      {preview?.questions.length === 0 && <Outcome preview={preview} />}
    </FormDialog>
  );
}

function Outcome({ preview }: { readonly preview: WeekPreview }): JSX.Element {
  const { teams, matches, atStake, warnings, otherWeeks } = preview;
  const changed = matches.filter((match) => match.teams.some(({ teamId }) => teams.includes(teamId)));
  return (
    <section class="stack" aria-label="Preview" aria-live="polite">
      <h3>{teams.length > 0 ? `New scores for ${counted(teams.length, "team")}` : "No score would change"}</h3>
      {atStake.length > 0 && (
        <div class="caution" role="alert">
          <ul class="plan">
            {atStake.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </div>
      )}
      {otherWeeks.length > 0 && <LaterResults results={otherWeeks} />}
      <Warnings warnings={warnings.map(forPickers)} />
      {changed.length > 0 && (
        <Table
          class="imported-points"
          rows={changed.flatMap((match) => match.teams)}
          marksOf={(row) => ({ "data-last": changed.some((match) => match.teams.at(-1) === row) || undefined })}
          columns={[
            { head: "Team", namesRow: true, class: "words", cell: ({ team }) => team },
            { head: "Totals", cell: ({ games }) => games.map((total) => total ?? "–").join(" ") },
            { head: "Points", cell: ({ why, points }) => (why.length > 0 ? inHalves(points) : "–") },
          ]}
        />
      )}
    </section>
  );
}
