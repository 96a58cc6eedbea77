import type { JSX } from "preact";
import {
  AWARD_KINDS,
  AWARD_NAMES,
  type Award,
  MAX_AWARD_MARK,
  MAX_AWARDS,
  takesMark,
} from "../../league/honours/awards.ts";
import type { League } from "../../protocol/index.ts";
import { Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { NumberField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import type { Work } from "../ui/mutation.ts";

interface Props {
  readonly league: League;
  readonly offered: readonly Award[];

  onClose(): void;
}

/** Changes which awards the league gives, for the whole season. */
export function AwardSettings({ league, offered, onClose }: Props): JSX.Element {
  const stored = { awards: league.rules.awards ?? offered };
  const draft = useDraft({ key: "awards", title: "The awards", stored, etag: league.etag });
  const { value: rows, onChange: setRows } = draft.field("awards");
  const awards = rows.map((award) => (takesMark(award.kind) ? award : { ...award, mark: undefined }));
  const save: Work = (api) => api.leagues.change(league.id, { rules: { awards } });
  return (
    <FormDialog
      title="The league's awards"
      submit="Save for the whole season"
      draft={draft}
      onSubmit={save}
      onClose={onClose}
    >
      {rows.map((award, index) => (
        <AwardFields
          key={index}
          award={award}
          onChange={(changed) => setRows(changed ? rows.with(index, changed) : rows.toSpliced(index, 1))}
        />
      ))}
      <button type="button" disabled={rows.length >= MAX_AWARDS} onClick={() => setRows([...rows, { kind: "game" }])}>
        Add an award
      </button>
    </FormDialog>
  );
}

function AwardFields({ award, onChange }: { readonly award: Award; onChange(award?: Award): void }): JSX.Element {
  const limits = { min: 1, max: MAX_AWARD_MARK };
  return (
    <div class="award-row">
      <Select
        label="Award"
        value={award.kind}
        options={AWARD_KINDS.map((kind) => [kind, AWARD_NAMES[kind].replace("#", "N")])}
        onChange={(chosen) => onChange({ ...award, kind: chosen })}
      />
      {takesMark(award.kind) && (
        <NumberField
          label="N"
          required
          {...limits}
          value={award.mark}
          onChange={(mark) => onChange({ ...award, mark: mark ?? undefined })}
        />
      )}
      <NumberField
        label="Average up to"
        placeholder="Any"
        {...limits}
        value={award.maxAverage}
        onChange={(most) => onChange({ ...award, maxAverage: most ?? undefined })}
      />
      <button type="button" class="quiet" aria-label="Remove this award" onClick={() => onChange()}>
        ✕
      </button>
    </div>
  );
}
