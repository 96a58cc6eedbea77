import type { JSX } from "preact";
import { formatMoney } from "../../competition/currency.ts";
import { afterDeposit, type Cents } from "../../competition/money.ts";
import { MAX_EXTRA_QUANTITY, MAX_NOTE_LENGTH } from "../../protocol/limits.ts";
import type { Bill, BillPayment, Method } from "../../protocol/schemas/bills.ts";
import { METHOD_NAMES } from "../../reports/bills.ts";
import { optionsOf, Radios, Select } from "../ui/choices.tsx";
import type { Draft } from "../ui/draft.ts";
import { TextField } from "../ui/fields.tsx";
import { amountIn, MoneyField, readAmount, textOfAmount } from "../ui/money-field.tsx";
import { useRates } from "./queries.ts";

export interface TypedPayment {
  readonly method: Method | null;
  readonly discount: string;
  readonly discountReason: string;
}

export const typedPaymentOf = ({ method, discount, currency }: Bill): TypedPayment => ({
  method,
  discount: textOfAmount(discount?.amount ?? 0, currency),
  discountReason: discount?.reason ?? "",
});

/** What the party is asked for, with the discount as it is typed. */
export function dueWith(bill: Bill, { discount }: TypedPayment): Cents {
  const owed = Math.max(0, bill.total - (amountIn(discount, bill.currency) ?? 0));
  return afterDeposit(owed, bill.deposit + bill.depositLeft).due;
}

export function paymentFrom({ currency }: Bill, typed: TypedPayment): BillPayment {
  const amount = readAmount(typed.discount, currency);
  const reason = typed.discountReason.trim();
  if (amount > 0 && !reason) throw new Error("Say why there is a discount.");
  return { ...(typed.method && { method: typed.method }), ...(amount > 0 && { discount: { amount, reason } }) };
}

interface Props {
  readonly bill: Bill;
  readonly draft: Pick<Draft<TypedPayment>, "field">;
  readonly asksMethod: boolean;
}

export function PaymentFields({ bill, draft, asksMethod }: Props): JSX.Element {
  return (
    <>
      <div class="fields">
        <MoneyField label="Discount" currency={bill.currency} {...draft.field("discount")} />
        <TextField label="Reason for the discount" maxLength={MAX_NOTE_LENGTH} {...draft.field("discountReason")} />
      </div>
      {asksMethod && (
        <div class="methods">
          <Radios<Method | null> label="Paid by" options={optionsOf(METHOD_NAMES)} {...draft.field("method")} />
        </div>
      )}
    </>
  );
}

const QUANTITIES = Array.from({ length: MAX_EXTRA_QUANTITY + 1 }, (_, count) => [count, String(count)] as const);

interface ExtrasProps {
  readonly bill: Bill;
  /** Those that differ from the bill's. */
  readonly quantities?: ReadonlyMap<string, number>;
  readonly disabled?: boolean;
  onChange(name: string, quantity: number): void;
}

/** The house's extras, and any on the bill that it no longer sells. */
export function ExtrasFields({ bill, quantities, disabled, onChange }: ExtrasProps): JSX.Element | null {
  const extras = new Map<string, { price: Cents; quantity: number }>();
  for (const { name, price } of useRates().value?.extras ?? []) extras.set(name, { price, quantity: 0 });
  for (const { kind, name, price, quantity } of bill.lines)
    if (kind === "extra" && name !== null && price !== null) extras.set(name, { price, quantity });
  if (extras.size === 0) return null;
  return (
    <div class="fields">
      {Array.from(extras, ([name, { price, quantity }]) => (
        <Select
          key={name}
          label={`${name} at ${formatMoney(price, bill.currency)}`}
          options={QUANTITIES}
          value={quantities?.get(name) ?? quantity}
          disabled={disabled}
          onChange={(chosen) => onChange(name, chosen)}
        />
      ))}
    </div>
  );
}
