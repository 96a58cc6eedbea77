import type { JSX } from "preact";
import { parseAmount, plainAmount } from "../../competition/currency.ts";
import type { Cents } from "../../competition/money.ts";

/** What has been typed for an amount. An empty field is 0, and null is no amount. */
export const amountIn = (text: string, currency: string): Cents | null =>
  text.trim() === "" ? 0 : parseAmount(text, currency);

/** The same for a form that is being sent, which is refused in the user's words. */
export function readAmount(text: string, currency: string): Cents {
  const amount = amountIn(text, currency);
  if (amount !== null) return amount;
  throw new Error(`"${text}" is not clearly an amount in ${currency}. Write it like ${plainAmount(125000, currency)}.`);
}

export const textOfAmount = (amount: Cents, currency: string): string => (amount ? plainAmount(amount, currency) : "");

interface Props {
  readonly label: string;
  /** The label is only spoken, since a table's headings show it. */
  readonly isBare?: boolean;
  readonly currency: string;
  readonly text: string;
  onInput(text: string): void;
}

export function AmountField({ label, isBare, currency, text, onInput }: Props): JSX.Element {
  return (
    <label>
      <span class={isBare ? "spoken" : undefined}>{label}</span>
      <input
        class="amount"
        inputMode="decimal"
        autocomplete="off"
        value={text}
        aria-invalid={amountIn(text, currency) === null}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
