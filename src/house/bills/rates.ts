import Type from "typebox";
import { countAlike } from "../../competition/currency.ts";
import type { Rate, Rates, RatesChange } from "../../protocol/schemas/bills.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Source } from "../ledger/log.ts";
import { eventOf, List, Optional, OrNull, Shape, Text, Whole } from "../ledger/stored.ts";
import { cleanName } from "../names.ts";
import { storedSettings } from "../settings/settings-log.ts";
import { haveSameHours, WEEKDAYS } from "./hours.ts";

const StoredRate = Shape({
  per: Type.Enum(["game", "hour"]),
  price: Whole,
  name: Optional(Text),
  days: Optional(List(Type.Enum([...WEEKDAYS]))),
  from: Optional(Text),
  to: Optional(Text),
});

export const RatesEvent = eventOf("set", {
  currency: OrNull(Text),
  rates: List(StoredRate),
  extras: List(Shape({ name: Text, price: Whole })),
});

/** The house has one such log. */
export const ratesLog: LogKind<Rates, Type.Static<typeof RatesEvent>> = {
  name: "rates",
  apply: (_before, { currency, rates, extras }) => ({ currency, rates, extras }),
  lists: () => [],
  claims: () => [],
  capacity: 2,
  weight: () => 1,
};

/** Prices follow the house to another currency only if their figures read the same in it: 4.50 must not become 450. */
export async function ratesOf(source: Source): Promise<Rates> {
  const { currency } = await storedSettings(source);
  const stored = (await source.get(ratesLog, 1))?.state ?? { currency, rates: [], extras: [] };
  return countAlike(stored.currency, currency) ? { ...stored, currency } : stored;
}

export const makesBills = async (source: Source): Promise<boolean> => (await ratesOf(source)).rates.length > 0;

export async function setRates(draft: Draft, change: RatesChange): Promise<void> {
  const { currency } = await storedSettings(draft);
  const before = await ratesOf(draft);
  if (!change.extras && before.extras.length > 0 && before.currency !== currency)
    throw invalid("The house's currency has changed, so give the prices of the extras too.");

  const rates = change.rates.map((rate) => (rate.name ? { ...rate, name: cleanName(rate.name) } : rate));
  const extras = (change.extras ?? before.extras).map(({ name, price }) => ({ name: cleanName(name), price }));
  checkNoneIsHidden(rates);
  checkNamedOnce(extras);
  await draft.appendToOnly(ratesLog, { type: "set", currency, rates, extras });
}

const invalid = (reason: string): HouseError => new HouseError("invalid-rates", reason);

function checkNoneIsHidden(rates: readonly Rate[]): void {
  for (const [index, rate] of rates.entries()) {
    if (rate.from === "24:00") throw invalid(`Rate ${index + 1} begins at 24:00. Begin it at 00:00 on the next day.`);
    const first = rates.findIndex((other) => other.per === rate.per && haveSameHours(other, rate));
    if (first < index)
      throw invalid(`Rates ${first + 1} and ${index + 1} are both by the ${rate.per} at the same times. Keep one.`);
  }
}

function checkNamedOnce(extras: Rates["extras"]): void {
  const names = new Set<string>();
  for (const { name } of extras) {
    if (names.has(name.toLowerCase())) throw invalid(`Two extras are called ${name}. Give each its own name.`);
    names.add(name.toLowerCase());
  }
}
