import type { JSX } from "preact";

export const SPREADSHEETS = ".csv,.tsv,.txt,.xlsx";

interface Props {
  readonly label: string;
  readonly accept?: string;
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

/** A browser will not read a file that has been saved again since it was chosen. */
export async function bytesOf(file: File): Promise<Blob> {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new Error(`${file.name} has been changed or moved since you chose it. Choose it again.`);
  }
}

export const keyOfFile = (file: File | undefined): unknown[] => [file?.name, file?.size, file?.lastModified];
