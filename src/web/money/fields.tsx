import type { JSX } from "preact";

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

/** A choice among values, each with its name. */
export function Choice<Value>(
  props: Props<Value> & { readonly among: readonly (readonly [Value, string])[] },
): JSX.Element {
  const { label, value, among, onChange } = props;
  const choose = (index: number): void => among[index] && onChange(among[index][0]);
  return (
    <label>
      {label}
      <select
        value={among.findIndex(([own]) => own === value)}
        onChange={(event) => choose(Number(event.currentTarget.value))}
      >
        {among.map(([, name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export const namesOf = <Value extends string>(names: Readonly<Record<Value, string>>): [Value, string][] =>
  Object.entries(names) as [Value, string][];

export function Tick({ label, value, onChange }: Props<boolean>): JSX.Element {
  return (
    <label>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

const KINDS = { text: { maxLength: 200 }, date: { type: "date" }, number: { type: "number", min: 0 } } as const;

export function TextField({
  label,
  value,
  onChange,
  type = "text",
}: Props<string> & { readonly type?: keyof typeof KINDS }): JSX.Element {
  return (
    <label>
      {label}
      <input
        {...KINDS[type]}
        value={value}
        onInput={(event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
