import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

export interface FieldProps<Value> {
  readonly label: string;
  /** The label is only spoken, since what is around the field says what it is. */
  readonly hideLabel?: boolean | undefined;
  readonly value: Value;
  readonly disabled?: boolean | undefined;
  onChange(value: Value): void;
}

export interface InputProps<Value> extends FieldProps<Value> {
  /** It has the focus when its dialog opens. */
  readonly first?: boolean | undefined;
  readonly required?: boolean | undefined;
  readonly placeholder?: string | undefined;
  readonly invalid?: boolean | undefined;
  readonly class?: string | undefined;
}

export function Labelled({
  label,
  hideLabel,
  children,
}: Pick<FieldProps<unknown>, "label" | "hideLabel"> & { readonly children: ComponentChildren }): ComponentChildren {
  return hideLabel ? (
    children
  ) : (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label>
      {label}
      {children}
    </label>
  );
}

type Attributes = Pick<
  JSX.IntrinsicElements["input"],
  | "min"
  | "max"
  | "step"
  | "maxLength"
  | "pattern"
  | "title"
  | "inputMode"
  | "autocomplete"
  | "autocapitalize"
  | "spellcheck"
  | "readOnly"
  | "onFocus"
  | "onBlur"
>;

export interface TextProps extends InputProps<string>, Attributes {
  readonly type?: "password" | "time" | "date" | "number" | "search";
  readonly suggestions?: readonly string[];
}

export function TextField(props: TextProps): JSX.Element {
  const { label, hideLabel, first, invalid, type, suggestions, onChange, ...attributes } = props;
  const list = useId();
  return (
    <Labelled {...props}>
      <input
        type={type as "text"}
        autocomplete="off"
        aria-label={hideLabel ? label : undefined}
        aria-invalid={invalid}
        data-first={first || undefined}
        list={suggestions && list}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...attributes}
      />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </Labelled>
  );
}

/** Its value is such as 2026-01-31, or empty. */
export const DateField = (props: TextProps): JSX.Element => <TextField type="date" {...props} />;

export const SearchField = (props: TextProps): JSX.Element => <TextField type="search" {...props} />;

export function TextToCopy({ label, text }: { readonly label: string; readonly text: string }): JSX.Element {
  return (
    <Labelled label={label}>
      <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
    </Labelled>
  );
}

interface ParsedProps<Value> extends Omit<TextProps, "value" | "onChange"> {
  /** The value, as it is written. */
  readonly text: string;
  parse(text: string): Value;
  onChange(value: Value): void;
}

/** What is typed is left as it is, until the value changes for some other reason. */
export function ParsedField<Value>({ text, parse, onChange, ...props }: ParsedProps<Value>): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const typingGave = useRef<string | undefined>(undefined);
  typingGave.current ??= text;
  const isOutdated = typingGave.current !== text;
  if (isOutdated && typed !== undefined) setTyped(undefined);
  function take(now: string): void {
    typingGave.current = now === typed ? typingGave.current : undefined;
    setTyped(now);
    onChange(parse(now));
  }
  return <TextField {...props} value={isOutdated ? text : (typed ?? text)} onChange={take} />;
}

interface NumberProps extends Omit<TextProps, "value" | "onChange"> {
  readonly value: number | null | undefined;
  /** An empty field is null, which is not the same as 0. */
  onChange(value: number | null): void;
}

export function NumberField({ value, ...props }: NumberProps): JSX.Element {
  const parse = (text: string): number | null => (text === "" ? null : Number(text));
  return <ParsedField type="number" min={0} text={String(value ?? "")} parse={parse} {...props} />;
}

interface AreaProps extends Omit<InputProps<string>, "first" | "hideLabel"> {
  readonly rows: number;
  readonly maxLength?: number;
  readonly wrap?: "off";
  onBlur?(): void;
}

export function TextArea({ label, invalid, onChange, ...attributes }: AreaProps): JSX.Element {
  return (
    <Labelled label={label}>
      <textarea aria-invalid={invalid} onInput={(event) => onChange(event.currentTarget.value)} {...attributes} />
    </Labelled>
  );
}

interface CheckboxProps extends FieldProps<boolean> {
  /** What a screen reader says, where the label alone does not tell it from its neighbours. */
  readonly spoken?: string;
  readonly class?: string;
}

export function Checkbox({
  label,
  hideLabel,
  spoken,
  class: kind,
  value,
  disabled,
  onChange,
}: CheckboxProps): JSX.Element {
  return (
    <label class={kind}>
      <input
        type="checkbox"
        aria-label={hideLabel ? label : spoken}
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {!hideLabel && label}
    </label>
  );
}
