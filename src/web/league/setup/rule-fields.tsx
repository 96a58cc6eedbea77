import type { JSX } from "preact";
import type { LeagueRules } from "../../../league/index.ts";
import { CHOICE_RULES, FLAG_RULES, NUMERIC_RULES, warningsAbout } from "../../../league/rules.ts";
import { RulesSelect } from "../../app/rules-select.tsx";
import { NumberField } from "../../entry/number-field.tsx";
import { Warnings } from "../warnings.tsx";
import { CHOICE_NAMES, type FoldedRule, HINTS, type RuleName, USUAL_RULES } from "./rule-hints.ts";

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

interface Props {
  readonly rules: LeagueRules;
  onChange(rules: LeagueRules): void;
}

const FOLDED = Object.keys(HINTS) as FoldedRule[];
const HEADINGS = [...new Set(FOLDED.map((name) => HINTS[name][0]))];

/** The usual five first, and the rules that most leagues leave alone behind a fold. */
export function RuleFields(props: Props): JSX.Element {
  const { rules, onChange } = props;
  return (
    <>
      <div class="fields rules">
        {USUAL_RULES.map((name) => (
          <RuleField key={name} name={name} {...props} />
        ))}
        <RulesSelect value={rules.discipline} onChange={(discipline) => onChange({ ...rules, discipline })} />
      </div>
      <details>
        <summary>More rules</summary>
        {HEADINGS.map((heading) => (
          <section key={heading} class="rule-group">
            <h3>{heading}</h3>
            <div class="fields wide">
              {FOLDED.filter((name) => HINTS[name][0] === heading).map((name) => (
                <div key={name}>
                  <RuleField name={name} {...props} />
                  <small class="muted">{HINTS[name][1]}</small>
                </div>
              ))}
            </div>
          </section>
        ))}
      </details>
      <Warnings warnings={warningsAbout(rules)} />
    </>
  );
}

function RuleField({ name, rules, onChange }: Props & { readonly name: RuleName }): JSX.Element {
  const set = (value: unknown): void => onChange({ ...rules, [name]: value });
  const numeric = NUMERIC_RULES.find((rule) => rule.name === name);
  if (numeric) {
    const { label, least, most, unset } = numeric;
    const limits = { min: least, max: most, required: !unset, placeholder: unset };
    return <NumberField label={label} value={rules[numeric.name]} {...limits} onInput={set} />;
  }
  const flag = FLAG_RULES.find((rule) => rule.name === name);
  if (flag) {
    return (
      <label>
        <input type="checkbox" checked={rules[flag.name]} onChange={(event) => set(event.currentTarget.checked)} />
        {flag.label}
      </label>
    );
  }
  const choice = CHOICE_RULES.find((rule) => rule.name === name);
  if (choice) {
    return (
      <label>
        {choice.label}
        <select value={rules[choice.name]} onChange={(event) => set(event.currentTarget.value)}>
          {choice.choices.map((word) => (
            <option key={word} value={word}>
              {CHOICE_NAMES[word]}
            </option>
          ))}
        </select>
      </label>
    );
  }
  if (name === "rankPoints") return <RankPoints value={rules.rankPoints} onInput={set} />;
  if (name === "categoryBases") return <CategoryBases value={rules.categoryBases} onInput={set} />;
  return <WeeksField label="Weeks in which points start again" value={rules.segmentStarts} onInput={set} />;
}

interface ListProps<List> {
  readonly value: List;
  onInput(value: List): void;
}

function RankPoints({ value, onInput }: ListProps<LeagueRules["rankPoints"]>): JSX.Element {
  return (
    <label>
      Points for the week's places
      <input
        placeholder="none"
        pattern="[,\s]*(\d+(\.5)?([,\s]+|$))*"
        title="Whole or half points, such as 3, 2, 1.5"
        defaultValue={value.join(", ")}
        onInput={(event) => onInput(event.currentTarget.value.match(/[\d.]+/g)?.map(Number) ?? [])}
      />
    </label>
  );
}

function CategoryBases({ value, onInput }: ListProps<LeagueRules["categoryBases"]>): JSX.Element {
  const basesIn = (text: string): LeagueRules["categoryBases"] =>
    Array.from(text.matchAll(/([^,\s][^,]*?)\s+(\d+)\s*(?:,|$)/g), ([, category, base]) => ({
      category: String(category),
      base: Number(base),
    }));
  return (
    <label>
      Bases of categories
      <input
        placeholder="such as Youth 180"
        pattern="([^,]*[^,\s]\s+\d+\s*(,|$))*\s*"
        title="Each category and its base, such as Youth 180, Women 200"
        defaultValue={value.map(({ category, base }) => `${category} ${base}`).join(", ")}
        onInput={(event) => onInput(basesIn(event.currentTarget.value))}
      />
    </label>
  );
}
