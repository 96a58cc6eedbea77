import type { JSX } from "preact";
import type { LeagueRules } from "../../league/index.ts";
import { NUMERIC_RULES } from "../../league/rules.ts";
import { RulesSelect } from "../app/rules-select.tsx";
import { NumberField } from "../entry/number-field.tsx";

export function WeeksField({
  label,
  value,
  onInput,
}: {
  readonly label: string;
  readonly value: readonly number[];
  onInput(weeks: number[]): void;
}): JSX.Element {
  return (
    <label>
      {label}
      <input
        placeholder="none"
        pattern="[\d,\s]*"
        title="Week numbers, such as 8, 16"
        defaultValue={value.join(", ")}
        onInput={(event) => onInput(event.currentTarget.value.match(/\d+/g)?.map(Number) ?? [])}
      />
    </label>
  );
}

/** The handicap first, and the rules that most leagues leave alone behind a fold. */
export function RuleFields({
  rules,
  onChange,
}: {
  readonly rules: LeagueRules;
  onChange(rules: LeagueRules): void;
}): JSX.Element {
  const fields = NUMERIC_RULES.map(({ name, label, most, unset }) => (
    <NumberField
      key={name}
      label={label}
      value={rules[name]}
      max={most}
      required={!unset}
      placeholder={unset}
      onInput={(value) => onChange({ ...rules, [name]: value })}
    />
  ));
  return (
    <>
      <div class="fields">
        {fields.slice(0, 2)}
        <RulesSelect value={rules.discipline} onChange={(discipline) => onChange({ ...rules, discipline })} />
      </div>
      <details>
        <summary>More rules</summary>
        <div class="fields wide">
          {fields.slice(2)}
          <WeeksField
            label="Weeks in which points start again"
            value={rules.segmentStarts}
            onInput={(segmentStarts) => onChange({ ...rules, segmentStarts })}
          />
          <label>
            <input
              type="checkbox"
              checked={rules.negativeHandicap}
              onChange={(event) => onChange({ ...rules, negativeHandicap: event.currentTarget.checked })}
            />
            Handicaps may be negative
          </label>
        </div>
      </details>
    </>
  );
}
