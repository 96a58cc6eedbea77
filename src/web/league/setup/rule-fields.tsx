import type { JSX } from "preact";
import type { LeagueRules } from "../../../league/index.ts";
import { RULE_ROWS, type RuleName } from "../../../league/rule-rows.ts";
import { warningsAbout } from "../../../league/rules.ts";
import { RulesSelect } from "../../app/rules-select.tsx";
import { Select } from "../../ui/choices.tsx";
import { Checkbox, NumberField, ParsedField } from "../../ui/fields.tsx";
import { Warnings } from "../warnings.tsx";
import { CHOICE_NAMES, type FoldedRule, HINTS, USUAL_RULES } from "./rule-hints.ts";

interface ListProps<List> {
  readonly value: List;
  onChange(value: List): void;
}

export function WeeksField({ value, ...props }: ListProps<number[]> & { readonly label: string }): JSX.Element {
  return (
    <ParsedField
      placeholder="none"
      pattern="[\d,\s]*"
      title="Week numbers, such as 8, 16"
      text={value.join(", ")}
      parse={(text) => text.match(/\d+/g)?.map(Number) ?? []}
      {...props}
    />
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
  const row = RULE_ROWS[name];
  const { label, unset } = row;
  if (row.kind === "whole") {
    const limits = { min: row.least, max: row.most, required: !unset, placeholder: unset };
    return <NumberField label={label} value={rules[name] as number | null} {...limits} onChange={set} />;
  }
  if (row.kind === "flag") return <Checkbox label={label} value={rules[name] === true} onChange={set} />;
  if (row.kind === "choice") {
    const options = row.choices.map((word): [string, string] => [word, CHOICE_NAMES[word] ?? word]);
    return <Select label={label} value={String(rules[name])} options={options} onChange={set} />;
  }
  if (name === "rankPoints")
    return <RankPoints label="Points for the week's places" value={rules.rankPoints} onChange={set} />;
  if (name === "petersonPoints") return <RankPoints label={label} value={rules.petersonPoints} onChange={set} />;
  if (name === "categoryBases") return <CategoryBases value={rules.categoryBases} onChange={set} />;
  return <WeeksField label={label} value={[...rules.segmentStarts]} onChange={set} />;
}

function RankPoints({
  label,
  value,
  onChange,
}: ListProps<readonly number[]> & { readonly label: string }): JSX.Element {
  return (
    <ParsedField
      label={label}
      placeholder="none"
      pattern="[,\s]*(\d+(\.5)?([,\s]+|$))*"
      title="Whole or half points, such as 3, 2, 1.5"
      text={value.join(", ")}
      parse={(text) => text.match(/[\d.]+/g)?.map(Number) ?? []}
      onChange={onChange}
    />
  );
}

function CategoryBases({ value, onChange }: ListProps<LeagueRules["categoryBases"]>): JSX.Element {
  const basesIn = (text: string): LeagueRules["categoryBases"] =>
    Array.from(text.matchAll(/([^,\s][^,]*?)\s+(\d+)\s*(?:,|$)/g), ([, category, base]) => ({
      category: String(category),
      base: Number(base),
    }));
  return (
    <ParsedField
      label="Bases of categories"
      placeholder="such as Youth 180"
      pattern="([^,]*[^,\s]\s+\d+\s*(,|$))*\s*"
      title="Each category and its base, such as Youth 180, Women 200"
      text={value.map(({ category, base }) => `${category} ${base}`).join(", ")}
      parse={basesIn}
      onChange={onChange}
    />
  );
}
