import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  AWARD_KINDS,
  AWARD_NAMES,
  type Award,
  type AwardKind,
  MAX_AWARD_MARK,
  MAX_AWARDS,
  takesMark,
} from "../../league/awards.ts";
import { api } from "../app/session.ts";
import { reread } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { NumberField } from "../entry/number-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";

interface Props {
  readonly id: number;
  readonly offered: readonly Award[];
  onClose(): void;
}

/** Changes which awards the league gives, for the whole season. */
export function AwardSettings({ id, offered, onClose }: Props): JSX.Element {
  const [seen] = useState(offered);
  const [rows, setRows] = useState(new Map(offered.entries()));
  const nextKey = useRef(offered.length);

  function put(key: number, award: Award | undefined): void {
    const changed = new Map(rows);
    if (award) changed.set(key, award);
    else changed.delete(key);
    setRows(changed);
  }
  async function save(): Promise<void> {
    if (JSON.stringify(seen) !== JSON.stringify(offered))
      throw new Error("Somebody else has changed the awards since you opened them. Close this and look again.");
    const awards = Array.from(rows.values(), (award) =>
      takesMark(award.kind) ? award : { ...award, mark: undefined },
    );
    await api().leagues.change(id, { rules: { awards } });
    reread(subjects.league(id));
    onClose();
  }
  return (
    <Dialog title="The league's awards" onClose={onClose}>
      <Form submit="Save for the whole season" onSubmit={save}>
        {Array.from(rows, ([key, award]) => (
          <AwardFields key={key} award={award} onChange={(changed) => put(key, changed)} />
        ))}
        <button
          type="button"
          disabled={rows.size >= MAX_AWARDS}
          onClick={() => put(nextKey.current++, { kind: "game" })}
        >
          Add an award
        </button>
      </Form>
    </Dialog>
  );
}

function AwardFields({ award, onChange }: { readonly award: Award; onChange(award?: Award): void }): JSX.Element {
  const limits = { min: 1, max: MAX_AWARD_MARK };
  return (
    <div class="award-row">
      <label>
        Award
        <select
          value={award.kind}
          onChange={(event) => onChange({ ...award, kind: event.currentTarget.value as AwardKind })}
        >
          {AWARD_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {AWARD_NAMES[kind].replace("#", "N")}
            </option>
          ))}
        </select>
      </label>
      {takesMark(award.kind) && (
        <NumberField
          label="N"
          required
          {...limits}
          value={award.mark}
          onInput={(mark) => onChange({ ...award, mark: mark ?? undefined })}
        />
      )}
      <NumberField
        label="Average up to"
        placeholder="Any"
        {...limits}
        value={award.maxAverage}
        onInput={(most) => onChange({ ...award, maxAverage: most ?? undefined })}
      />
      <button type="button" class="quiet" aria-label="Remove this award" onClick={() => onChange()}>
        ✕
      </button>
    </div>
  );
}
