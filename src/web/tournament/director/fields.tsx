import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { parseAmount } from "../../../competition/currency.ts";
import { type Cents, formatMoney } from "../../../competition/money.ts";
import type { Client } from "../../../protocol/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { useMutation, type Work } from "../../ui/mutation.ts";
import { Refusal } from "../../ui/notice.tsx";

interface Field<Value> {
  readonly label: string;
  readonly value: Value;
  onInput(value: Value): void;
}

type TextProps = Field<string> & {
  readonly type?: "date" | "time";
  readonly required?: boolean;
  readonly first?: boolean;
};

export function TextField({ label, value, type, required, first, onInput }: TextProps): JSX.Element {
  return (
    <label>
      {label}
      <input
        type={type as "date"}
        value={value}
        required={required}
        data-first={first || undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function CheckField({ label, value, onInput }: Field<boolean>): JSX.Element {
  return (
    <label>
      <input type="checkbox" checked={value} onChange={(event) => onInput(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

type ChoiceProps<Value> = Field<Value> & { readonly choices: readonly (readonly [Value, string])[] };

export function ChoiceField<Value>({ label, value, choices, onInput }: ChoiceProps<Value>): JSX.Element {
  function choose({ selectedIndex }: HTMLSelectElement): void {
    const choice = choices[selectedIndex];
    if (choice) onInput(choice[0]);
  }
  return (
    <label>
      {label}
      <select value={choices.findIndex(([own]) => own === value)} onChange={(event) => choose(event.currentTarget)}>
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** An amount that cannot be read keeps its form from being sent. */
export function MoneyField({ label, value, onInput }: Field<Cents>): JSX.Element {
  const [typed, setTyped] = useState<string>();
  function take(input: HTMLInputElement): void {
    const amount = input.value.trim() === "" ? 0 : parseAmount(input.value);
    input.setCustomValidity(amount === null ? "Write an amount, such as 25 or 12.50." : "");
    setTyped(input.value);
    if (amount !== null) onInput(amount);
  }
  const isCurrent = typed !== undefined && (parseAmount(typed) ?? value) === value;
  return (
    <label>
      {label}
      <input
        inputMode="decimal"
        value={isCurrent ? typed : formatMoney(value)}
        onInput={(event) => take(event.currentTarget)}
      />
    </label>
  );
}

interface ButtonProps {
  readonly label: string;
  readonly primary?: boolean;
  /** What cannot be undone is asked about first. */
  readonly warning?: ComponentChildren;
  readonly onPress: Work;
}

/** A button that makes a change, and shows why it was refused. */
export function Do({ label, primary, warning, onPress }: ButtonProps): JSX.Element {
  const action = useMutation();
  const [asking, setAsking] = useState(false);
  async function confirm(client: Client): Promise<void> {
    await onPress(client);
    setAsking(false);
  }
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        aria-busy={action.busy}
        onClick={() => (warning ? setAsking(true) : action.run(onPress))}
      >
        {label}
      </button>
      <Refusal error={action.error} />
      {asking && (
        <Dialog title={`${label}?`} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <Form submit={label} danger onSubmit={confirm} />
        </Dialog>
      )}
    </>
  );
}
