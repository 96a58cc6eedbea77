import Type from "typebox";
import { MAX_CENTS } from "../../competition/money.ts";
import { MAX_EXTRA_QUANTITY, MAX_EXTRAS, MAX_NOTE_LENGTH, MAX_PRICE, MAX_RATES } from "../limits.ts";
import { Currency, Day, Exactly, Id, LaneNumber, List, Moment, Name, OrNull } from "./common.ts";

const Amount = (description: string): Type.TInteger => Type.Integer({ minimum: 0, description });
const Price = Type.Integer({ minimum: 0, maximum: MAX_PRICE, description: "In minor units, such as cents" });
const Words = Type.String({ ...Name, maxLength: MAX_NOTE_LENGTH, examples: ["Shoes"] });
const TimeOfDay = (description: string): Type.TString =>
  Type.String({ pattern: "^(([01]\\d|2[0-3]):[0-5]\\d|24:00)$", description, examples: ["18:00"] });

const Weekday = Type.Enum(["mon", "tue", "wed", "thu", "fri", "sat", "sun"]);
export type Weekday = Type.Static<typeof Weekday>;

const Rate = Exactly({
  per: Type.Enum(["game", "hour"], { description: "One bowler's game, or an hour of a lane" }),
  price: Price,
  name: Type.Optional(Words),
  days: Type.Optional(List(Weekday, { minItems: 1, uniqueItems: true, description: "On which its hours begin" })),
  from: Type.Optional(TimeOfDay("By default, midnight")),
  to: Type.Optional(TimeOfDay("By default, midnight. Unless it is after `from`, it is on the next day.")),
});
export type Rate = Type.Static<typeof Rate>;

const Extra = Exactly({ name: Words, price: Price });

export const RatesChange = Exactly(
  {
    rates: List(Rate, { maxItems: MAX_RATES, description: "With none, the house makes no bills" }),
    extras: Type.Optional(List(Extra, { maxItems: MAX_EXTRAS, description: "By default they stay as they are" })),
  },
  {
    examples: [
      {
        rates: [
          { per: "game", price: 450 },
          { per: "hour", price: 3000 },
          { per: "hour", price: 4200, name: "Weekend nights", days: ["fri", "sat"], from: "18:00", to: "02:00" },
        ],
        extras: [{ name: "Shoes", price: 350 }],
      },
    ],
  },
);
export type RatesChange = Type.Static<typeof RatesChange>;

export const Rates = Type.Object(
  { currency: Currency, rates: List(Rate), extras: List(Extra) },
  { title: "Rates", description: "What the house charges" },
);
export type Rates = Type.Static<typeof Rates>;

const Quantities = List(Exactly({ name: Words, quantity: Type.Integer({ minimum: 0, maximum: MAX_EXTRA_QUANTITY }) }), {
  maxItems: MAX_EXTRAS,
  description: "How many of each the bill now has. Those that are not named stay as they are.",
});
export type Quantities = Type.Static<typeof Quantities>;

export const BillExtras = Exactly({ extras: Quantities }, { examples: [{ extras: [{ name: "Shoes", quantity: 2 }] }] });

const Method = Type.Enum(["cash", "card", "other"], { description: "How it was paid" });
export type Method = Type.Static<typeof Method>;

const Discount = Exactly({ amount: Type.Integer({ minimum: 1, maximum: MAX_CENTS }), reason: Words });

export const BillPayment = Exactly(
  {
    method: Type.Optional(Method),
    discount: Type.Optional(Discount),
    due: Type.Optional(Amount("What the party was asked for. It is refused if the bill now comes to anything else.")),
  },
  {
    description: "It needs a `method`, unless nothing is due",
    examples: [{ method: "cash" }, { method: "card", discount: { amount: 100, reason: "Birthday" } }],
  },
);
export type BillPayment = Type.Static<typeof BillPayment>;

export const BillMending = Exactly(
  { reason: Words, extras: Type.Optional(Quantities), payment: OrNull(BillPayment) },
  {
    description: "The payment as it should have been, on the same day. With null, the bill is unpaid again.",
    examples: [
      { reason: "It was a card", payment: { method: "card" } },
      { reason: "Wrong lane", payment: null },
    ],
  },
);
export type BillMending = Type.Static<typeof BillMending>;

const BillLine = Type.Object({
  kind: Type.Enum(["games", "time", "extra"]),
  name: OrNull(Type.String(), { description: "Of the rate or the extra" }),
  quantity: Type.Integer({ description: "Games, minutes or items" }),
  price: OrNull(Type.Integer(), { description: "Of a game, an hour or an item. Null where no rate applied." }),
  amount: Type.Integer(),
});
export type BillLine = Type.Static<typeof BillLine>;

export const Bill = Type.Object(
  {
    id: OrNull(Id, { description: "Null for a lane that is not charged for" }),
    status: Type.Enum(["running", "unpaid", "paid", "free"]),
    lane: LaneNumber,
    gameIds: List(Id),
    startedAt: Moment,
    endedAt: OrNull(Moment),
    currency: Currency,
    lines: List(BillLine),
    total: Amount("The sum of the lines"),
    discount: OrNull(Discount),
    deposit: Amount("What it takes from its booking's deposit. Until it is paid, what it could take."),
    depositLeft: Amount("What is then left of that deposit"),
    due: Amount("The total, less the discount and the deposit"),
    method: OrNull(Method),
    paidAt: OrNull(Moment),
    mendings: List(
      Type.Object({ at: Moment, reason: Type.String(), due: Amount("As it was before"), method: OrNull(Method) }),
    ),
  },
  { title: "Bill", description: "What a party owes for its stay on a lane, in minor units" },
);
export type Bill = Type.Static<typeof Bill>;

export const UnpaidBills = Type.Object(
  { bills: List(Bill), count: Type.Integer({ description: "Of them all, of which the newest 200 are given" }) },
  { title: "UnpaidBills", description: "The bills of parties that left without paying" },
);
export type UnpaidBills = Type.Static<typeof UnpaidBills>;

export const TakingsQuery = Exactly({ date: Type.Optional(Type.String({ ...Day, description: "By default, today" })) });

const TakingsTotals = Type.Object({
  currency: Currency,
  games: Amount("Charged for games on paid bills"),
  time: Amount("Charged for time on paid bills"),
  extra: Amount("Charged for extras on paid bills"),
  total: Amount("The sum of those three"),
  discounts: Amount("Taken off the total"),
  deposits: Amount("Paid beforehand"),
  taken: Amount("The total, less discounts and deposits"),
  cash: Amount("Of what was taken"),
  card: Amount("Of what was taken"),
  other: Amount("Of what was taken"),
  unpaid: Amount("The totals of the day's unpaid bills"),
});
export type TakingsTotals = Type.Static<typeof TakingsTotals>;

export const Takings = Type.Object(
  { date: Day, bills: List(Bill), totals: List(TakingsTotals, { description: "One for each currency of the bills" }) },
  { title: "Takings", description: "The bills that were paid on a day, and those that were left unpaid on it" },
);
export type Takings = Type.Static<typeof Takings>;
