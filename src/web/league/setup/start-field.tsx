import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bytesOf, FileField, keyOfFile, SPREADSHEETS } from "../../ui/file-field.tsx";

/** Starting figures as a file, or as they were typed. */
export type StartSource = File | string | undefined;

const EXAMPLE = "team, won, lost\nAlley Cats, 30.5, 13.5\n\nbowler, games, pins\nAnn, 33, 4917";

export const keyOfStart = (source: StartSource): unknown => (typeof source === "string" ? source : keyOfFile(source));

export async function startBytes(source: StartSource): Promise<Blob | undefined> {
  if (source instanceof File) return bytesOf(source);
  return source?.trim() ? new Blob([source]) : undefined;
}

/** What is typed is handed on when the box is left, so that half a row is never refused. */
export function StartField({
  typed: first = "",
  onChange,
}: {
  readonly typed?: string;
  onChange(source: StartSource): void;
}): JSX.Element {
  const [file, setFile] = useState<File>();
  const [typed, setTyped] = useState(first);
  function choose(chosen: File | undefined): void {
    setFile(chosen);
    onChange(chosen ?? typed);
  }
  return (
    <>
      <FileField label="Starting figures" accept={SPREADSHEETS} onChange={choose} />
      {!file && (
        <label>
          Or type or paste them
          <textarea
            class="typed-figures"
            rows={6}
            wrap="off"
            placeholder={EXAMPLE}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onChange={(event) => onChange(event.currentTarget.value)}
          />
        </label>
      )}
      <p class="muted">
        From the last sheet of your old program: rows of bowler, games and pins, and rows of team, won and lost, each
        under its heading. A team may have pins too, and a bowler their last scores.
      </p>
    </>
  );
}
