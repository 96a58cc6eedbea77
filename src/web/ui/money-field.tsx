import type { JSX } from "preact";
import { CURRENCY_WANTED, type Currency, parseAmount, plainAmount } from "../../competition/currency.ts";
import type { Cents, Rounding } from "../../competition/money.ts";
import { optionsOf, Select } from "./choices.tsx";
import { type InputProps, TextField } from "./fields.tsx";

// A form holds an amount as it was typed, so that half of one is never kept as if it were the whole.

/** An empty field is 0, and null is no amount. */
export const amountIn = (text: string, currency: Currency): Cents | null =>
  text.trim() === "" ? 0 : parseAmount(text, currency);

/** The same for a form that is being sent, which is refused in the user's words. */
export function readAmount(text: string, currency: Currency): Cents {
  const amount = amountIn(text, currency);
  if (amount !== null) return amount;
  const example = plainAmount(125000, currency);
  throw new Error(`"${text}" is not clearly an amount${currency ? ` in ${currency}` : ""}. Write it like ${example}.`);
}

export const textOfAmount = (amount: Cents, currency: Currency): string =>
  amount ? plainAmount(amount, currency) : "";

export function MoneyField({ currency, ...props }: InputProps<string> & { readonly currency: Currency }): JSX.Element {
  return <TextField class="amount" inputMode="decimal" invalid={amountIn(props.value, currency) === null} {...props} />;
}

/** Null for an empty field, and until the whole code is typed. */
export const currencyIn = (text: string): Currency => (/^[A-Z]{3}$/.test(text) ? text : null);

export function readCurrency(text: string): Currency {
  if (text !== "" && currencyIn(text) === null) throw new Error(`"${text}" is not ${CURRENCY_WANTED}.`);
  return currencyIn(text);
}

export function CurrencyField({ onChange, ...props }: Omit<InputProps<string>, "label">): JSX.Element {
  return <TextField label="Currency" onChange={(text) => onChange(text.trim().toUpperCase())} {...props} />;
}

const ROUNDINGS: Record<Rounding, string> = { cent: "Exactly", up: "Rounded up", down: "Rounded down" };

export function RoundingField(props: { readonly value: Rounding; onChange(rounding: Rounding): void }): JSX.Element {
  return <Select label="Tied prizes are shared" options={optionsOf(ROUNDINGS)} {...props} />;
}
