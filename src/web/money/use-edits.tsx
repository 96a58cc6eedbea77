import type { JSX } from "preact";
import { useState } from "preact/hooks";

export interface Edits<Typed> {
  readonly typed: Typed;
  readonly isEdited: boolean;
  /** Another device has changed what these edits began from. */
  readonly isOvertaken: boolean;
  change(more: Partial<Typed>): void;
  forget(): void;
}

/** A form shows what is stored, as that changes, until somebody types in it. */
export function useEdits<Typed>(stored: Typed): Edits<Typed> {
  const [edits, setEdits] = useState<{ readonly from: string; readonly typed: Typed }>();
  const now = JSON.stringify(stored);
  return {
    typed: edits?.typed ?? stored,
    isEdited: edits !== undefined,
    isOvertaken: edits !== undefined && edits.from !== now,
    change: (more) => setEdits((old = { from: now, typed: stored }) => ({ ...old, typed: { ...old.typed, ...more } })),
    forget: () => setEdits(undefined),
  };
}

export function checkNotOvertaken({ isOvertaken }: Edits<unknown>): void {
  if (isOvertaken) throw new Error("Nothing was saved, since that would undo the other change.");
}

export function Overtaken({ edits }: { readonly edits: Edits<unknown> }): JSX.Element | null {
  if (!edits.isOvertaken) return null;
  return (
    <p class="actions small behind" role="alert">
      Somebody else has changed this since you began.
      <button type="button" onClick={edits.forget}>
        Start again from theirs
      </button>
    </p>
  );
}
