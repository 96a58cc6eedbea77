import type { JSX } from "preact";
import type { NewResult } from "../../protocol/schemas/results.ts";
import { counted } from "../app/words.ts";
import { Checkbox } from "../ui/fields.tsx";
import { ResultTable } from "./result-table.tsx";

interface Props {
  readonly repeats: readonly NewResult[];
  readonly kept: ReadonlySet<NewResult>;
  readonly isLocked: boolean;
  onChange(kept: ReadonlySet<NewResult>): void;
}

/** The games that would be left out, each of which the user may keep. */
export function Repeats({ repeats, kept, isLocked, onChange }: Props): JSX.Element {
  const areAllKept = kept.size === repeats.length;

  function control(result: NewResult, label: string): JSX.Element {
    function toggle(): void {
      const now = new Set(kept);
      if (!now.delete(result)) now.add(result);
      onChange(now);
    }
    return <Checkbox label={label} hideLabel value={kept.has(result)} disabled={isLocked} onChange={toggle} />;
  }

  return (
    <>
      <p>
        <b>Already there: {counted(repeats.length, "game")}.</b> These are left out. Keep any that is another game with
        the same score.
      </p>
      <ResultTable results={repeats} choice={{ heading: "Keep", control }} />
      <div class="actions small">
        <button type="button" disabled={isLocked} onClick={() => onChange(new Set(areAllKept ? [] : repeats))}>
          {areAllKept ? "Keep none" : "Keep them all"}
        </button>
      </div>
    </>
  );
}
