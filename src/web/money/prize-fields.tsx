import type { ComponentChildren, JSX } from "preact";
import { ordinal } from "../../competition/numbers.ts";
import { FEAT_NAMES, nameOfTable } from "../../league/money/prize-names.ts";
import { optionsOf, Select } from "../ui/choices.tsx";
import { MoneyField } from "../ui/money-field.tsx";
import type { TypedSpecial, TypedTable } from "./typed-prizes.ts";

interface Props<Value> {
  readonly value: Value;
  readonly currency: string;
  /** Null removes it. */
  onChange(value: Value | null): void;
}

/** There is always one more place to fill in. */
function Places<Value extends { readonly places: readonly string[] }>(
  props: Props<Value> & { readonly children: ComponentChildren },
): JSX.Element {
  const { value, currency, onChange, children } = props;
  const places = value.places.at(-1) === "" ? value.places : [...value.places, ""];
  const change = (index: number, text: string): void =>
    onChange({ ...value, places: places.map((old, place) => (place === index ? text : old)) });
  return (
    <div class="prize-row small">
      {children}
      {places.map((text, index) => (
        <MoneyField
          key={index}
          label={ordinal(index + 1)}
          currency={currency}
          value={text}
          onChange={(now) => change(index, now)}
        />
      ))}
      <button type="button" onClick={() => onChange(null)}>
        Remove
      </button>
    </div>
  );
}

export function TableFields(props: Props<TypedTable>): JSX.Element {
  const { value, currency, onChange } = props;
  return (
    <fieldset>
      <legend>{nameOfTable(value)}</legend>
      <Places {...props}>
        <MoneyField
          label="Each team"
          currency={currency}
          value={value.base}
          onChange={(base) => onChange({ ...value, base })}
        />
        <MoneyField
          label="By points"
          currency={currency}
          value={value.pointsPool}
          onChange={(pointsPool) => onChange({ ...value, pointsPool })}
        />
      </Places>
    </fieldset>
  );
}

export function SpecialFields(props: Props<TypedSpecial> & { readonly categories: readonly string[] }): JSX.Element {
  const { value, categories, onChange } = props;
  const groups = [
    { of: "bowlers", category: null, name: "All bowlers" } as const,
    ...categories.map((category) => ({ of: "bowlers", category, name: category }) as const),
    { of: "teams", category: null, name: "Teams" } as const,
  ];
  function choose(index: number): void {
    const group = groups[index];
    if (group) onChange({ ...value, of: group.of, category: group.category });
  }
  return (
    <Places {...props}>
      <Select
        label="For"
        value={value.feat}
        options={optionsOf(FEAT_NAMES)}
        onChange={(feat) => onChange({ ...value, feat })}
      />
      <Select
        label="Among"
        value={groups.findIndex(({ of, category }) => of === value.of && category === value.category)}
        options={groups.map(({ name }, index) => [index, name])}
        onChange={choose}
      />
    </Places>
  );
}
