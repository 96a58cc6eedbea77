import type { JSX } from "preact";

interface Props {
  readonly label: string;
  readonly value: number | null | undefined;
  readonly min?: number;
  readonly max?: number;
  readonly required?: boolean;
  readonly placeholder?: string;
  /** An empty field is null, which is not the same as 0. */
  onInput(value: number | null): void;
}

export function NumberField({ label, value, min = 0, onInput, ...limits }: Props): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="number"
        min={min}
        {...limits}
        defaultValue={String(value ?? "")}
        onInput={({ currentTarget }) => onInput(currentTarget.value === "" ? null : currentTarget.valueAsNumber)}
      />
    </label>
  );
}
