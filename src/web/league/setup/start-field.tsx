import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextArea } from "../../ui/fields.tsx";
import { bytesOf, FileField, keyOfFile, SPREADSHEETS } from "../../ui/file-field.tsx";

/** Starting figures as a file, or as they were typed. */
export type StartSource = File | string | undefined;

const EXAMPLE = "team, won, lost\nAlley Cats, 30.5, 13.5\n\nbowler, games, pins\nAnn, 33, 4917";

export const keyOfStart = (source: StartSource): unknown => (typeof source === "string" ? source : keyOfFile(source));

export async function startBytes(source: StartSource): Promise<Blob | undefined> {
  if (source instanceof File) return bytesOf(source);
  return source?.trim() ? new Blob([source]) : undefined;
}

/** The fields for starting figures, and what they hold. Typing counts when the box is left, so that half a row is never refused. */
export function useStartFields(typed: {
  readonly value: string;
  onChange(text: string): void;
}): [StartSource, JSX.Element] {
  const [file, setFile] = useState<File>();
  const [beforeTyping, setBeforeTyping] = useState<string>();
  function type(text: string): void {
    setBeforeTyping(beforeTyping ?? typed.value);
    typed.onChange(text);
  }
  const fields = (
    <>
      <FileField label="Starting figures" accept={SPREADSHEETS} onChange={setFile} />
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
        From the last sheet of your old program: rows of bowler, games and pins, and rows of team, won and lost, each
        under its heading. A team may have pins too, and a bowler their last scores.
      </p>
    </>
  );
  return [file ?? beforeTyping ?? typed.value, fields];
}
