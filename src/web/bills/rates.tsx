import "./bills.css";
import type { JSX } from "preact";
import { type Currency, plainAmount } from "../../competition/currency.ts";
import type { Client } from "../../protocol/index.ts";
import { MAX_EXTRAS, MAX_NOTE_LENGTH, MAX_RATES } from "../../protocol/limits.ts";
import type { Rate, Rates, Weekday } from "../../protocol/schemas/bills.ts";
import type { TabProps } from "../settings/tab.ts";
import { optionsOf, Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { MoneyField, readAmount } from "../ui/money-field.tsx";
import { Loading, Refusal } from "../ui/notice.tsx";
import { useRates } from "./queries.ts";

const DAYS = optionsOf<Weekday>({ mon: "Mon", tue: "Tue", wed: "Wed", thu: "Thu", fri: "Fri", sat: "Sat", sun: "Sun" });
const EVERY_DAY = DAYS.map(([day]) => day);
const MEASURES = optionsOf<Rate["per"]>({ game: "A bowler's game", hour: "A lane's hour" });

type TypedRate = Required<Omit<Rate, "price">> & { readonly price: string };

const NEW_RATE: TypedRate = { per: "game", price: "", name: "", days: EVERY_DAY, from: "", to: "" };

function typedRateOf(rate: Rate, currency: Currency): TypedRate {
  // A field for a time has no 24:00.
  const to = rate.to === "24:00" ? "00:00" : (rate.to ?? "");
  return { ...NEW_RATE, ...rate, to, price: plainAmount(rate.price, currency) };
}

function rateFrom({ per, price, name, days, from, to }: TypedRate, currency: Currency): Rate {
  if (days.length === 0) throw new Error("A rate has no days. Choose at least one, or remove the rate.");
  return {
    per,
    price: readAmount(price, currency),
    ...(name.trim() && { name }),
    ...(days.length < EVERY_DAY.length && { days }),
    ...(from && { from }),
    ...(to && { to }),
  };
}

export function RatesTab({ settings }: TabProps): JSX.Element {
  const { value: rates, error } = useRates();
  return rates ? <RatesForm house={rates} currency={settings.currency} /> : <Loading error={error} />;
}

function RatesForm({ house, currency }: { readonly house: Rates; readonly currency: Currency }): JSX.Element {
  const stored = {
    rates: house.rates.map((rate) => typedRateOf(rate, house.currency)),
    extras: house.extras.map(({ name, price }) => ({ name, price: plainAmount(price, house.currency) })),
  };
  const draft = useDraft({ key: "rates", title: "the rates", stored, etag: undefined });
  const { rates, extras } = draft.values;
  const save = (api: Client): Promise<unknown> =>
    api.bills.setRates({
      rates: rates.map((rate) => rateFrom(rate, currency)),
      extras: extras.map(({ name, price }) => ({ name, price: readAmount(price, currency) })),
    });

  return (
    <section class="card rates">
      <Form submit="Save" draft={draft} onSubmit={save}>
        <h2>Rates</h2>
        <p class="hint">
          With a rate, each party gets a bill. A visit by the minute pays by the hour, and any other by the game, if you
          have both. Where rates overlap, the one with the fewest hours wins. A change also applies to the parties that
          are bowling now.
        </p>
        {house.currency !== currency && (
          <Refusal error="These prices are still in the house's former currency. Check each of them, and save." />
        )}
        {rates.map((rate, index) => (
          <RateFields
            key={index}
            number={index + 1}
            rate={rate}
            currency={currency}
            onChange={(more) => draft.change({ rates: rates.with(index, { ...rate, ...more }) })}
            onRemove={() => draft.change({ rates: rates.filter((_, other) => other !== index) })}
          />
        ))}
        {rates.length < MAX_RATES && (
          <Add label="Add a rate" onPress={() => draft.change({ rates: [...rates, NEW_RATE] })} />
        )}
        <h2>Extras</h2>
        {extras.map((extra, index) => {
          const change = (more: Partial<typeof extra>): void =>
            draft.change({ extras: extras.with(index, { ...extra, ...more }) });
          return (
            <fieldset key={index} class="extra" aria-label={`Extra ${index + 1}`}>
              <TextField
                label="Name"
                required
                placeholder="Shoes"
                maxLength={MAX_NOTE_LENGTH}
                value={extra.name}
                onChange={(name) => change({ name })}
              />
              <MoneyField
                label="Price"
                required
                currency={currency}
                value={extra.price}
                onChange={(price) => change({ price })}
              />
              <Remove
                what={`extra ${index + 1}`}
                onPress={() => draft.change({ extras: extras.filter((_, other) => other !== index) })}
              />
            </fieldset>
          );
        })}
        {extras.length < MAX_EXTRAS && (
          <Add label="Add an extra" onPress={() => draft.change({ extras: [...extras, { name: "", price: "" }] })} />
        )}
      </Form>
    </section>
  );
}

interface RateProps {
  readonly number: number;
  readonly rate: TypedRate;
  readonly currency: Currency;
  onChange(more: Partial<TypedRate>): void;
  onRemove(): void;
}

function RateFields({ number, rate, currency, onChange, onRemove }: RateProps): JSX.Element {
  const text = (name: "price" | "name" | "from" | "to") => ({
    value: rate[name],
    onChange: (typed: string) => onChange({ [name]: typed }),
  });
  const switchDay = (day: Weekday, isOn: boolean): void =>
    onChange({ days: EVERY_DAY.filter((own) => (own === day ? isOn : rate.days.includes(own))) });
  return (
    <fieldset class="rate stack" aria-label={`Rate ${number}`}>
      <div class="fields">
        <MoneyField label="Price" required currency={currency} {...text("price")} />
        <Select label="For" options={MEASURES} value={rate.per} onChange={(per) => onChange({ per })} />
        <TextField label="Name, if you like" maxLength={MAX_NOTE_LENGTH} {...text("name")} />
        <TextField label="From, if not all day" type="time" {...text("from")} />
        <TextField label="Until, even past midnight" type="time" {...text("to")} />
      </div>
      <div class="days">
        {DAYS.map(([day, name]) => (
          <Checkbox key={day} label={name} value={rate.days.includes(day)} onChange={(isOn) => switchDay(day, isOn)} />
        ))}
        <Remove what={`rate ${number}`} onPress={onRemove} />
      </div>
    </fieldset>
  );
}

function Add({ label, onPress }: { readonly label: string; onPress(): void }): JSX.Element {
  return (
    <div class="actions small">
      <button type="button" onClick={onPress}>
        {label}
      </button>
    </div>
  );
}

function Remove({ what, onPress }: { readonly what: string; onPress(): void }): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={`Remove ${what}`} onClick={onPress}>
      Remove
    </button>
  );
}
