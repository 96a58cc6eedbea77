import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatMoney } from "../../competition/currency.ts";
import type { Client, League } from "../../protocol/index.ts";
import type { MoneyTerms } from "../../protocol/schemas/league/money.ts";
import type { Book } from "../../protocol/schemas/league/money-views.ts";
import { useHouse } from "../app/session.ts";
import { optionsOf } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { amountIn, CurrencyField, currencyIn, MoneyField, readAmount, textOfAmount } from "../ui/money-field.tsx";

const PARTS = {
  fee: "Weekly fee",
  lineage: "Lineage",
  expenses: "For expenses",
  vacancyFee: "A vacancy's fee",
  vacancyLineage: "A vacancy's lineage",
};
type TypedFees = Record<keyof typeof PARTS | "fromWeek", string>;

interface Typed {
  readonly currency: string;
  readonly fees: readonly TypedFees[];
  readonly lastWeeks: string;
  readonly byWeek: string;
  readonly arrearsWeeks: string;
  readonly reservesPay: boolean;
  readonly expectedIncome: string;
  readonly expectedExpenses: string;
}

const NO_FEES = { fromWeek: 1, fee: 0, lineage: 0, expenses: 0, vacancyFee: 0, vacancyLineage: 0 };
const FIRST_TERMS: Book["terms"] = {
  currency: "USD",
  fees: [NO_FEES],
  advance: null,
  arrearsWeeks: 2,
  reservesPay: false,
  expectedIncome: 0,
  expectedExpenses: 0,
};

const eachPart = <Value,>(valueFor: (part: keyof typeof PARTS) => Value): Record<keyof typeof PARTS, Value> =>
  Object.fromEntries(optionsOf(PARTS).map(([part]) => [part, valueFor(part)])) as Record<keyof typeof PARTS, Value>;

function typedFrom(terms: Book["terms"]): Typed {
  const text = (amount: number): string => textOfAmount(amount, terms.currency);
  return {
    ...terms,
    fees: terms.fees.map((fees) => ({ fromWeek: String(fees.fromWeek), ...eachPart((part) => text(fees[part])) })),
    lastWeeks: String(terms.advance?.lastWeeks ?? ""),
    byWeek: String(terms.advance?.byWeek ?? ""),
    arrearsWeeks: String(terms.arrearsWeeks ?? ""),
    expectedIncome: text(terms.expectedIncome),
    expectedExpenses: text(terms.expectedExpenses),
  };
}

function termsFrom(typed: Typed): MoneyTerms {
  const { currency, lastWeeks, byWeek, arrearsWeeks, reservesPay } = typed;
  if (!currencyIn(currency)) throw new Error("Write the currency as its three letters, such as USD or EUR.");
  if (!lastWeeks !== !byWeek) throw new Error("Say both how many last weeks are paid in advance, and by which week.");
  const read = (text: string): number => readAmount(text, currency);
  return {
    currency,
    fees: typed.fees.map((fees) => ({ fromWeek: Number(fees.fromWeek), ...eachPart((part) => read(fees[part])) })),
    advance: lastWeeks ? { lastWeeks: Number(lastWeeks), byWeek: Number(byWeek) } : null,
    arrearsWeeks: arrearsWeeks ? Number(arrearsWeeks) : null,
    reservesPay,
    expectedIncome: read(typed.expectedIncome),
    expectedExpenses: read(typed.expectedExpenses),
  };
}

export function Fees({ league, book }: { readonly league: League; readonly book: Book | null }): JSX.Element {
  const usualCurrency = useHouse().value?.currency ?? FIRST_TERMS.currency;
  const draft = useDraft({
    key: "fees",
    title: "The fees",
    stored: typedFrom(book?.terms ?? { ...FIRST_TERMS, currency: usualCurrency }),
    etag: book?.etag,
  });
  const { values: typed, change } = draft;
  const [hasSaved, setHasSaved] = useState(false);
  const currency = currencyIn(typed.currency) ?? usualCurrency;

  function save(api: Client): Promise<unknown> {
    if (!book && !typed.fees[0]?.fee.trim()) throw new Error("Type the weekly fee, or 0 if bowlers pay none.");
    return api.money.setTerms(league.id, termsFrom(typed));
  }
  const addFees = (): void =>
    change({
      fees: [
        ...typed.fees,
        ...typed.fees.slice(-1).map((last) => ({ ...last, fromWeek: String((book?.week ?? 1) + 1) })),
      ],
    });
  const count = (name: "lastWeeks" | "byWeek" | "arrearsWeeks", label: string): JSX.Element => (
    <TextField type="number" min={0} label={label} {...draft.field(name)} />
  );
  const amount = (name: "expectedIncome" | "expectedExpenses", label: string): JSX.Element => (
    <MoneyField label={label} currency={currency} {...draft.field(name)} />
  );

  return (
    <section class="card stack">
      <h2>{book ? "Fees" : "This league keeps no money yet"}</h2>
      {!book && (
        <p class="muted">
          Type what one bowler pays each week, and how much of that is lineage, which goes to the house for the lanes.
          You can leave the rest as it is.
        </p>
      )}
      <Form
        submit={book ? "Save the fees" : "Open the book"}
        draft={draft}
        onSubmit={save}
        onSaved={() => setHasSaved(true)}
      >
        {typed.fees.map((fees, index) => (
          <FeeFields
            key={index}
            fees={fees}
            currency={currency}
            onChange={(now) => change({ fees: typed.fees.map((old) => (old === fees ? now : old)) })}
            onRemove={index > 0 ? () => change({ fees: typed.fees.filter((old) => old !== fees) }) : undefined}
          />
        ))}
        <div class="actions small">
          <button type="button" onClick={addFees}>
            Change the fee from a week
          </button>
        </div>
        <div class="fields">
          <CurrencyField {...draft.field("currency")} />
          {count("lastWeeks", "Last weeks paid in advance")}
          {count("byWeek", "Those are due by week")}
          {count("arrearsWeeks", "Warn past this many weeks behind")}
          {amount("expectedIncome", "Other income expected")}
          {amount("expectedExpenses", "Other expenses expected")}
        </div>
        <Checkbox label="Reserves pay the fee too" {...draft.field("reservesPay")} />
        {hasSaved && !draft.isUnsaved && <p role="status">Saved.</p>}
      </Form>
    </section>
  );
}

interface FeeProps {
  readonly fees: TypedFees;
  readonly currency: string;
  onChange(fees: TypedFees): void;
  readonly onRemove: (() => void) | undefined;
}

function FeeFields({ fees, currency, onChange, onRemove }: FeeProps): JSX.Element {
  const { fee, lineage, expenses } = eachPart((part) => amountIn(fees[part], currency));
  const forPrizes = fee === null || lineage === null || expenses === null ? null : fee - lineage - expenses;
  return (
    <div class="stack">
      <div class="fields">
        <TextField
          type="number"
          min={0}
          label="From week"
          value={fees.fromWeek}
          onChange={(fromWeek) => onChange({ ...fees, fromWeek })}
        />
        {optionsOf(PARTS).map(([part, label]) => (
          <MoneyField
            key={part}
            label={label}
            currency={currency}
            value={fees[part]}
            onChange={(text) => onChange({ ...fees, [part]: text })}
          />
        ))}
      </div>
      <div class="actions small">
        {forPrizes !== null && (
          <span class="muted">{formatMoney(forPrizes, currency)} of each fee goes to the prize fund.</span>
        )}
        {onRemove && (
          <button type="button" onClick={onRemove}>
            Remove this change
          </button>
        )}
      </div>
    </div>
  );
}
