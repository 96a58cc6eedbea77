import type { JSX } from "preact";
import type { Rules } from "../../bowling/index.ts";
import { RULE_NAMES } from "./words.ts";

interface Props {
  readonly value: Rules;
  readonly among?: readonly Rules[];
  onChange(rules: Rules): void;
}

export function RulesSelect({ value, among = Object.keys(RULE_NAMES) as Rules[], onChange }: Props): JSX.Element {
  return (
    <label>
      Rules
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Rules)}>
        {among.map((rules) => (
          <option key={rules} value={rules}>
            {RULE_NAMES[rules]}
          </option>
        ))}
      </select>
    </label>
  );
}
