import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { type FieldProps, Labelled } from "./fields.tsx";

type Plain = string | number | boolean | null | undefined;

/** Values, each with the words that stand for it. */
export type Options<Value, Words = string> = readonly (readonly [Value, Words])[];

export const optionsOf = <Value extends string>(names: Readonly<Record<Value, string>>): [Value, string][] =>
  Object.entries(names) as [Value, string][];

export function Select<Value extends Plain>(
  props: FieldProps<Value> & {
    readonly options: Options<Value>;
    readonly first?: boolean;
    readonly class?: string | undefined;
  },
): JSX.Element {
  const { label, hideLabel, value, options, disabled, first, onChange } = props;
  function choose({ selectedIndex }: HTMLSelectElement): void {
    const option = options[selectedIndex];
    if (option) onChange(option[0]);
  }
  return (
    <Labelled {...props}>
      <select
        class={hideLabel ? "inline" : props.class}
        data-first={first || undefined}
        aria-label={hideLabel ? label : undefined}
        value={String(value ?? "")}
        disabled={disabled}
        onChange={(event) => choose(event.currentTarget)}
      >
        {options.map(([own, words]) => (
          <option key={own} value={String(own ?? "")}>
            {words}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function Radios<Value extends Plain>(
  props: FieldProps<Value> & { readonly options: Options<Value, ComponentChildren>; readonly required?: boolean },
): JSX.Element {
  const { label, hideLabel, value, options, required, onChange } = props;
  const name = useId();
  return (
    <fieldset class="stack">
      <legend class={hideLabel ? "spoken" : undefined}>{label}</legend>
      {options.map(([own, words]) => (
        <label key={String(own)}>
          <input type="radio" name={name} required={required} checked={own === value} onChange={() => onChange(own)} />
          {words}
        </label>
      ))}
    </fieldset>
  );
}
