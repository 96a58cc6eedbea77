import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { parseAmount } from "../../competition/currency.ts";
import { formatMoney } from "../../competition/money.ts";
import { MAX_POTS } from "../../protocol/limits.ts";
import type { GivenPot } from "../../protocol/schemas/pots.ts";
import { Form } from "../ui/form.tsx";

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
type Typed = Omit<GivenPot, "fee" | "prizes"> & { readonly fee: string; readonly prizes: string };

function typedOf(pot: GivenPot): Typed {
  return { ...pot, fee: formatMoney(pot.fee), prizes: pot.prizes.map((prize) => formatMoney(prize)).join(" / ") };
}

function centsIn(text: string): number {
  const cents = parseAmount(text);
  if (cents === null) throw new Error(`“${text.trim()}” is not an amount. Write 5 or 2.50, with / between prizes.`);
  return cents;
}

function potOf(typed: Typed): GivenPot {
  const { id, kind, handicap = false, rounding = "cent", reverse = false, ties = "both-go-on", lives = 1 } = typed;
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
  onSubmit(pots: GivenPot[]): unknown;
}

export function PotsForm({ pots, submit, onSubmit }: Props): JSX.Element {
  const [rows, setRows] = useState(() => pots.map(typedOf));
  return (
    <Form submit={submit} onSubmit={() => onSubmit(rows.map(potOf))}>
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
  const choice = (label: string, field: "kind" | "ties" | "rounding", words: Record<string, string>): JSX.Element => (
    <label>
      {label}
      <select
        value={pot[field] ?? Object.keys(words)[0]}
        onChange={(event) => onChange({ ...pot, [field]: event.currentTarget.value })}
      >
        {Object.entries(words).map(([value, word]) => (
          <option key={value} value={value}>
            {word}
          </option>
        ))}
      </select>
    </label>
  );
  const amount = (label: string, field: "fee" | "prizes"): JSX.Element => (
    <label>
      {label}
      <input
        required
        value={pot[field]}
        onInput={(event) => onChange({ ...pot, [field]: event.currentTarget.value })}
      />
    </label>
  );
  const flag = (label: string, field: "handicap" | "reverse"): JSX.Element => (
    <label>
      <input
        type="checkbox"
        checked={pot[field] === true}
        onChange={(event) => onChange({ ...pot, [field]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
  return (
    <fieldset class="fields pot-fields" aria-label={`Pot ${number}`}>
      {choice("Kind", "kind", KINDS)}
      {amount("Fee", "fee")}
      {amount(pot.kind === "high-game" ? "Prizes, each game" : "Prizes", "prizes")}
      {choice("Shared prizes", "rounding", ROUNDINGS)}
      {pot.kind === "brackets" && choice("Ties", "ties", TIES)}
      {pot.kind === "eliminator" && (
        <label>
          Lives
          <input
            type="number"
            min="1"
            required
            value={pot.lives ?? 1}
            onChange={(event) => onChange({ ...pot, lives: event.currentTarget.valueAsNumber })}
          />
        </label>
      )}
      {flag("With handicap", "handicap")}
      {pot.kind === "brackets" && flag("Reverse order", "reverse")}
      {children}
    </fieldset>
  );
}
