import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Rules } from "../../bowling/index.ts";
import { Select } from "../ui/choices.tsx";
import { RULE_NAMES } from "./words.ts";

interface Props {
  readonly label?: string;
  readonly value: Rules;
  readonly among?: readonly Rules[];
  onChange(rules: Rules): void;
}

export const ALL_RULES = Object.keys(RULE_NAMES) as Rules[];

/** Nobody bowls doubled fill balls, so a form offers them only to what already has them. */
export function RulesSelect({ label = "Rules", value, among, onChange }: Props): JSX.Element {
  const first = useRef(value).current;
  const offered = among ?? ALL_RULES.filter((rules) => rules !== "doubled-fill" || [first, value].includes(rules));
  return (
    <Select
      label={label}
      value={value}
      options={offered.map((rules) => [rules, RULE_NAMES[rules]])}
      onChange={onChange}
    />
  );
}
