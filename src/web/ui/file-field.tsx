import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextArea } from "./fields.tsx";

export const SPREADSHEETS = ".csv,.tsv,.txt,.xlsx,.pdf";

interface Props {
  readonly label: string;
  readonly accept?: string | undefined;
  onChange(file: File | undefined): void;
}

export function FileField({ label, accept, onChange }: Props): JSX.Element {
  /** A browser does not tell of the same file being chosen again, which is how a corrected one comes. */
  function forget(input: HTMLInputElement): void {
    input.value = "";
    onChange(undefined);
  }
  return (
    <label>
      {label}
      <input
        type="file"
        accept={accept}
        onClick={(event) => forget(event.currentTarget)}
        onChange={(event) => onChange(event.currentTarget.files?.[0])}
      />
    </label>
  );
}

/** A file, or a table that is pasted in place of one. Whichever came last counts, and the other is emptied. */
export function FileOrPaste({ label, accept, onChange }: Props): JSX.Element {
  const [pasted, setPasted] = useState("");
  const [pastes, setPastes] = useState(0);
  function choose(file: File | undefined): void {
    setPasted("");
    onChange(file);
  }
  function paste(text: string): void {
    setPasted(text);
    setPastes(pastes + 1);
    onChange(text.trim() ? new File([text], "Pasted table") : undefined);
  }
  return (
    <>
      <FileField key={pastes} label={label} accept={accept} onChange={choose} />
      <details>
        <summary>Or paste a table</summary>
        <TextArea
          label="What you copied, with its headings"
          class="typed-figures"
          rows={8}
          wrap="off"
          value={pasted}
          onChange={paste}
        />
      </details>
    </>
  );
}

/** A browser will not read a file that has been saved again since it was chosen. */
export async function bytesOf(file: File): Promise<Blob> {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new Error(`${file.name} has been changed or moved since you chose it. Choose it again.`);
  }
}

export const keyOfFile = (file: File | undefined): unknown[] => [file?.name, file?.size, file?.lastModified];

export function base64Of(bytes: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(bytes);
  });
}
