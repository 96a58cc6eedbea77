import type { ComponentChildren, JSX } from "preact";
import { type Currency, plainAmount } from "../../competition/currency.ts";
import type { Client } from "../../protocol/index.ts";
import { MAX_POTS } from "../../protocol/limits.ts";
import type { GivenPot } from "../../protocol/schemas/pots.ts";
import { optionsOf, Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { Checkbox, NumberField, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { CurrencyField, currencyIn, MoneyField, RoundingField, readAmount, readCurrency } from "../ui/money-field.tsx";
import { readPrizes } from "./prize-list.ts";

const BRACKETS: GivenPot = { kind: "brackets", fee: 500, prizes: [2500, 1000] };
export const USUAL_POTS: readonly GivenPot[] = [{ ...BRACKETS, handicap: true }, BRACKETS];

const KINDS = {
  brackets: "Brackets",
  "high-game": "High game",
  "high-series": "High series",
  eliminator: "Eliminator",
};
const TIES = { "both-go-on": "Both go on", "next-game": "The next game decides" };

/** A pot with its amounts as they are typed. */
type Typed = Required<Omit<GivenPot, "id" | "fee" | "prizes">> & {
  readonly id: number | undefined;
  readonly fee: string;
  readonly prizes: string;
};

function typedOf(pot: GivenPot, currency: Currency): Typed {
  // A night's books say more of each pot, such as what it has sold, and that is no part of this form.
  const { id, kind, handicap = false, rounding = "cent", reverse = false, ties = "both-go-on", lives = 1 } = pot;
  const prizes = pot.prizes.map((prize) => plainAmount(prize, currency)).join(" / ");
  return { id, kind, handicap, rounding, reverse, ties, lives, fee: plainAmount(pot.fee, currency), prizes };
}

function potOf(typed: Typed, currency: Currency): GivenPot {
  const { id, kind, handicap, rounding, reverse, ties, lives } = typed;
  return {
    ...(id !== undefined && { id }),
    kind,
    handicap,
    rounding,
    fee: readAmount(typed.fee, currency),
    prizes: readPrizes(typed.prizes, currency),
    ...(kind === "brackets" && { reverse, ties }),
    ...(kind === "eliminator" && { lives }),
  };
}

interface Props {
  readonly pots: readonly GivenPot[];
  readonly currency: Currency;
  readonly submit: string;
  /** Without it, the pots are new. */
  readonly etag?: string;
  onSubmit(api: Client, pots: GivenPot[], currency: Currency): unknown;
  readonly onSaved?: () => void;
}

export function PotsForm({ pots, currency: first, submit, etag, onSubmit, onSaved }: Props): JSX.Element {
  const typed = { currency: first ?? "", rows: pots.map((pot) => typedOf(pot, first)) };
  const draft = useDraft({
    key: "pots",
    title: "Pots and prizes",
    ...(etag ? { stored: typed, etag } : { blank: typed }),
  });
  const { value: rows, onChange: setRows } = draft.field("rows");
  const currency = currencyIn(draft.values.currency);
  const send = (api: Client): unknown =>
    onSubmit(
      api,
      rows.map((row) => potOf(row, currency)),
      readCurrency(draft.values.currency),
    );
  return (
    <Form submit={submit} draft={draft} onSubmit={send} onSaved={onSaved}>
      {rows.map((row, index) => (
        <PotFields
          key={index}
          pot={row}
          currency={currency}
          number={index + 1}
          onChange={(pot) => setRows(rows.with(index, pot))}
        >
          <button type="button" disabled={rows.length === 1} onClick={() => setRows(rows.toSpliced(index, 1))}>
            Remove
          </button>
        </PotFields>
      ))}
      <button
        type="button"
        disabled={rows.length >= MAX_POTS}
        onClick={() => setRows([...rows, typedOf(BRACKETS, currency)])}
      >
        Add a pot
      </button>
      {!etag && <CurrencyField placeholder="none" {...draft.field("currency")} />}
    </Form>
  );
}

interface FieldsProps {
  readonly pot: Typed;
  readonly currency: Currency;
  readonly number: number;
  readonly children: ComponentChildren;
  onChange(pot: Typed): void;
}

function PotFields({ pot, currency, number, children, onChange }: FieldsProps): JSX.Element {
  const field = <Name extends keyof Typed>(name: Name): { value: Typed[Name]; onChange(value: Typed[Name]): void } => ({
    value: pot[name],
    onChange: (value) => onChange({ ...pot, [name]: value }),
  });
  return (
    <fieldset class="fields pot-fields" aria-label={`Pot ${number}`}>
      <Select label="Kind" options={optionsOf(KINDS)} {...field("kind")} />
      <MoneyField label="Fee" currency={currency} required {...field("fee")} />
      <TextField
        label={pot.kind === "high-game" ? "Prizes, each game" : "Prizes"}
        required
        placeholder="25 / 10"
        {...field("prizes")}
      />
      <RoundingField {...field("rounding")} />
      {pot.kind === "brackets" && <Select label="Ties" options={optionsOf(TIES)} {...field("ties")} />}
      {pot.kind === "eliminator" && (
        <NumberField
          label="Lives"
          min={1}
          required
          value={pot.lives}
          onChange={(lives) => onChange({ ...pot, lives: lives ?? 1 })}
        />
      )}
      <Checkbox label="With handicap" {...field("handicap")} />
      {pot.kind === "brackets" && <Checkbox label="Reverse order" {...field("reverse")} />}
      {children}
    </fieldset>
  );
}
