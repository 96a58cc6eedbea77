import type { JSX } from "preact";
import type { Rules } from "../../bowling/index.ts";
import { Select } from "../ui/choices.tsx";
import { RULE_NAMES } from "./words.ts";

interface Props {
  readonly value: Rules;
  readonly among?: readonly Rules[];
  onChange(rules: Rules): void;
}

export function RulesSelect({ value, among = Object.keys(RULE_NAMES) as Rules[], onChange }: Props): JSX.Element {
  return (
    <Select
      label="Rules"
      value={value}
      options={among.map((rules) => [rules, RULE_NAMES[rules]])}
      onChange={onChange}
    />
  );
}
