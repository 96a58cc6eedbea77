import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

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
  const input = useRef<HTMLInputElement>(null);
  // What is being typed is left alone. A value that changes for any other reason is shown.
  useLayoutEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = String(value ?? "");
  }, [value]);
  return (
    <label>
      {label}
      <input
        ref={input}
        type="number"
        min={min}
        {...limits}
        onInput={({ currentTarget }) => onInput(currentTarget.value === "" ? null : currentTarget.valueAsNumber)}
      />
    </label>
  );
}
