import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableQuery } from "../../../protocol/schemas/columns.ts";
import type { StartPreview } from "../../../protocol/schemas/league/files.ts";
import { counted } from "../../app/words.ts";
import { TextArea } from "../../ui/fields.tsx";
import { bytesOf, FileField, keyOfFile, SPREADSHEETS } from "../../ui/file-field.tsx";
import { useTablePicks } from "../../upload/table-pickers.tsx";
import type { Answers } from "./name-questions.tsx";

/** Starting figures as a file, or as they were typed. */
export interface StartSource {
  /** Changes whenever they would be read differently. */
  readonly key: unknown;
  /** Null while there are none. */
  read(preview: (bytes: Blob, query: TableQuery) => Promise<StartPreview>): Promise<StartPreview | null>;
  /** Who is meant by the names that are on no roster. `read` puts them in. */
  readonly answers: Answers;
  setAnswers(answers: Answers): void;
}

const EXAMPLE = "team, won, lost\nAlley Cats, 30.5, 13.5\n\nbowler, games, pins\nAnn, 33, 4917";

export function inWords({ week, bowlers = [], teams = [] }: StartPreview["start"]): string {
  return `${counted(bowlers.length, "bowler")} and ${counted(teams.length, "team")}${week ? `, after week ${week}` : ""}`;
}

/** The fields for starting figures, and what they hold. Typing counts when the box is left, so that half a row is never refused. */
export function useStartFields(typed: {
  readonly value: string;
  onChange(text: string): void;
}): [StartSource, JSX.Element] {
  const [file, setFile] = useState<File>();
  const [beforeTyping, setBeforeTyping] = useState<string>();
  const { query, watch, pickers } = useTablePicks(file);
  const text = beforeTyping ?? typed.value;
  const [answers, setAnswers] = useState<Answers>(new Map());
  function answered({ start, ...read }: StartPreview): StartPreview {
    const bowlers = start.bowlers?.map((row) => ({ ...row, name: answers.get(row.name) ?? row.name }));
    return { ...read, start: { ...start, bowlers } };
  }
  const source: StartSource = {
    key: [file ? [keyOfFile(file), query] : text, [...answers]],
    answers,
    setAnswers,
    async read(preview) {
      if (file) return answered(await watch(preview(await bytesOf(file), query)));
      return text.trim() ? answered(await preview(new Blob([text]), {})) : null;
    },
  };
  function type(typing: string): void {
    setBeforeTyping(beforeTyping ?? typed.value);
    typed.onChange(typing);
  }
  const fields = (
    <>
      <FileField label="Starting figures" accept={SPREADSHEETS} onChange={setFile} />
      {pickers}
      {!file && (
        <TextArea
          label="Or type or paste them"
          class="typed-figures"
          rows={6}
          wrap="off"
          placeholder={EXAMPLE}
          value={typed.value}
          onChange={type}
          onBlur={() => setBeforeTyping(undefined)}
        />
      )}
      <p class="muted">
        The last standings sheet of your old program, as a PDF or as its text. Or else rows of bowler, games and pins,
        and rows of team, won and lost, each under its heading. A team may have pins too, and a bowler their last
        scores.
      </p>
    </>
  );
  return [source, fields];
}
