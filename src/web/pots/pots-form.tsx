import type { ComponentChildren, JSX } from "preact";
import { parseAmount } from "../../competition/currency.ts";
import { formatMoney } from "../../competition/money.ts";
import type { Client } from "../../protocol/index.ts";
import { MAX_POTS } from "../../protocol/limits.ts";
import type { GivenPot } from "../../protocol/schemas/pots.ts";
import { optionsOf, Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { Checkbox, NumberField, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { MoneyField } from "../ui/money-field.tsx";

const BRACKETS: GivenPot = { kind: "brackets", fee: 500, prizes: [2500, 1000] };
export const USUAL_POTS: readonly GivenPot[] = [{ ...BRACKETS, handicap: true }, BRACKETS];

const KINDS = {
  brackets: "Brackets",
  "high-game": "High game",
  "high-series": "High series",
  eliminator: "Eliminator",
};
const TIES = { "both-go-on": "Both go on", "next-game": "The next game decides" };
const ROUNDINGS = { cent: "To the cent", down: "Rounded down", up: "Rounded up" };

/** A pot with its amounts as they are typed. */
type Typed = Required<Omit<GivenPot, "id" | "fee" | "prizes">> & {
  readonly id: number | undefined;
  readonly fee: string;
  readonly prizes: string;
};

function typedOf(pot: GivenPot): Typed {
  // A night's books say more of each pot, such as what it has sold, and that is no part of this form.
  const { id, kind, handicap = false, rounding = "cent", reverse = false, ties = "both-go-on", lives = 1 } = pot;
  const prizes = pot.prizes.map((prize) => formatMoney(prize)).join(" / ");
  return { id, kind, handicap, rounding, reverse, ties, lives, fee: formatMoney(pot.fee), prizes };
}

function centsIn(text: string): number {
  const cents = parseAmount(text);
  if (cents === null) throw new Error(`“${text.trim()}” is not an amount. Write 5 or 2.50, with / between prizes.`);
  return cents;
}

function potOf(typed: Typed): GivenPot {
  const { id, kind, handicap, rounding, reverse, ties, lives } = typed;
  return {
    ...(id !== undefined && { id }),
    kind,
    handicap,
    rounding,
    fee: centsIn(typed.fee),
    prizes: typed.prizes.split(/[/;]|,\s/).map(centsIn),
    ...(kind === "brackets" && { reverse, ties }),
    ...(kind === "eliminator" && { lives }),
  };
}

interface Props {
  readonly pots: readonly GivenPot[];
  readonly submit: string;
  /** Without it, the pots are new. */
  readonly etag?: string;
  onSubmit(api: Client, pots: GivenPot[]): unknown;
  readonly onSaved?: () => void;
}

export function PotsForm({ pots, submit, etag, onSubmit, onSaved }: Props): JSX.Element {
  const first = { rows: pots.map(typedOf) };
  const draft = useDraft({
    key: "pots",
    title: "Pots and prizes",
    ...(etag ? { stored: first, etag } : { blank: first }),
  });
  const { value: rows, onChange: setRows } = draft.field("rows");
  return (
    <Form submit={submit} draft={draft} onSubmit={(api) => onSubmit(api, rows.map(potOf))} onSaved={onSaved}>
      {rows.map((row, index) => (
        <PotFields key={index} pot={row} number={index + 1} onChange={(pot) => setRows(rows.with(index, pot))}>
          <button type="button" disabled={rows.length === 1} onClick={() => setRows(rows.toSpliced(index, 1))}>
            Remove
          </button>
        </PotFields>
      ))}
      <button type="button" disabled={rows.length >= MAX_POTS} onClick={() => setRows([...rows, typedOf(BRACKETS)])}>
        Add a pot
      </button>
    </Form>
  );
}

interface FieldsProps {
  readonly pot: Typed;
  readonly number: number;
  readonly children: ComponentChildren;
  onChange(pot: Typed): void;
}

function PotFields({ pot, number, children, onChange }: FieldsProps): JSX.Element {
  const field = <Name extends keyof Typed>(name: Name): { value: Typed[Name]; onChange(value: Typed[Name]): void } => ({
    value: pot[name],
    onChange: (value) => onChange({ ...pot, [name]: value }),
  });
  return (
    <fieldset class="fields pot-fields" aria-label={`Pot ${number}`}>
      <Select label="Kind" options={optionsOf(KINDS)} {...field("kind")} />
      <MoneyField label="Fee" currency={null} required {...field("fee")} />
      <TextField label={pot.kind === "high-game" ? "Prizes, each game" : "Prizes"} required {...field("prizes")} />
      <Select label="Shared prizes" options={optionsOf(ROUNDINGS)} {...field("rounding")} />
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
