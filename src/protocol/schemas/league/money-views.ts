import Type from "typebox";
import { Day, Id, List, MadeBy, OrNull } from "../common.ts";
import { EntryKind, MoneyTerms, NewBookEntries, PrizeList } from "./money.ts";

// What a treasurer reads. Every amount is in minor units of the league's currency.

const Amount = (description: string): Type.TInteger => Type.Integer({ description });
const Text = Type.String();
const { title: _title, examples: _examples, ...listOfPrizes } = PrizeList as typeof PrizeList & Type.TSchemaOptions;
const Prizes = Type.Unsafe<PrizeList>(listOfPrizes);

const Holder = {
  bowlerId: OrNull(Id, { description: "Null for a team's vacancies" }),
  teamId: OrNull(Id, { description: "The last team. Null for a bowler who is on no roster." }),
  name: Text,
  team: OrNull(Text),
};

const Account = Type.Object({
  ...Holder,
  season: Amount("The whole season's fees"),
  due: Amount("The fees so far, with those that are due in advance"),
  paid: Amount("Payments less refunds"),
  waived: Amount("Fees that need not be paid, up to those that would otherwise stay unpaid"),
  overpaidPrize: Amount("Prizes that were paid beyond what is won"),
  owes: Amount("Due and overpaid prize, less paid and waived. It is negative for somebody who is ahead."),
  weeksBehind: Type.Integer(),
  pastLimit: Type.Boolean(),
});
export type Account = Type.Static<typeof Account>;

const Totals = Type.Object({
  payments: Amount("Fees received"),
  income: Amount("Other income"),
  refunds: Amount("Fees given back"),
  lineage: Amount("Paid to the house"),
  expenses: Amount("Spent"),
  prizes: Amount("Paid out, less what was paid back"),
  balance: Amount("Money in, less money out"),
  lineageOwed: Amount("Lineage so far that has not been paid"),
});

const Budget = Type.Object({
  fees: Amount("The whole season's, less those waived"),
  otherIncome: Amount("Received, or expected if that is more and the season is not over"),
  income: Amount("Fees and other income"),
  lineage: Amount("The whole season's, or what was paid if that is more"),
  expenses: Amount("Budgeted, or spent if that is more"),
  fund: Amount("Income, less lineage and expenses"),
  allotted: Amount("What the prize list promises"),
  left: Amount("Left to allot. It is negative if the list promises too much."),
});

export const Book = Type.Object(
  {
    league: Text,
    etag: Type.String({ description: "For If-Match on the fees and the prize list. Entries do not change it." }),
    terms: Type.Required(
      Type.Object({ ...MoneyTerms.properties, fees: List(Type.Required(MoneyTerms.properties.fees.items)) }),
    ),
    week: Type.Integer({ description: "The latest that is due, or 0" }),
    night: Type.Integer({ description: "The week whose money is being collected" }),
    over: Type.Boolean({ description: "Every week is due" }),
    accounts: List(Account),
    totals: Totals,
    budget: Budget,
    prizes: Prizes,
    tables: List(Type.Object({ segment: OrNull(Id), division: OrNull(Text), teamCount: Type.Integer() }), {
      description: "The standings that a prize list can pay",
    }),
  },
  { title: "Book", description: "A league's accounts, cash and prize fund" },
);
export type Book = Type.Static<typeof Book>;

const BookEntry = Type.Object({
  id: Id,
  kind: EntryKind,
  amount: Amount("Never negative"),
  date: Day,
  week: OrNull(Id),
  bowlerId: OrNull(Id),
  teamId: OrNull(Id),
  name: OrNull(Text),
  note: Text,
  madeBy: MadeBy,
  reversal: OrNull(Type.Object({ date: Day, note: Text, madeBy: MadeBy })),
});
export type BookEntry = Type.Static<typeof BookEntry>;

export const BookEntries = Type.Object(
  { entries: List(BookEntry) },
  { title: "BookEntries", description: "Entries of a book, in the order in which they were made" },
);
export type BookEntries = Type.Static<typeof BookEntries>;

export const Collection = Type.Object(
  {
    week: Id,
    date: OrNull(Day),
    lines: List(
      Type.Object({
        ...Holder,
        fee: Amount("For this week"),
        paid: Amount("On this night"),
        owes: Amount("Up to this week, after the payments up to this night"),
        paidSince: Amount("After this night"),
        pastLimit: Type.Boolean(),
      }),
    ),
    taken: Amount("The night's payments, other income and prizes paid back"),
    paidOut: Amount("The night's refunds, expenses and prizes"),
    counted: OrNull(Amount("The latest count of the cash, before lineage is paid")),
    difference: OrNull(Amount("Counted, less what should be there")),
    lineageDue: Amount("For this week"),
    lineagePaid: Amount("On this night"),
    toBank: Amount("The cash as counted, or else as it should be, less lineage"),
  },
  { title: "Collection", description: "One night's money" },
);
export type Collection = Type.Static<typeof Collection>;

export const Statement = Type.Object(
  {
    account: Account,
    lines: List(
      Type.Object({
        date: OrNull(Day),
        week: OrNull(Id),
        what: Text,
        amount: Amount("What it adds to the debt"),
        owes: Amount("After it"),
      }),
    ),
  },
  { title: "Statement", description: "What one bowler was charged, and has paid" },
);
export type Statement = Type.Static<typeof Statement>;

const Wins = List(
  Type.Object({ reason: Text, amount: Amount("Won"), waitsFor: OrNull(Text, { description: "Why it is not final" }) }),
);

const Payout = Type.Object({
  ...Holder,
  wins: Wins,
  prize: Amount("All that was won"),
  owes: Amount("Of the whole season's fees. It is negative if they were overpaid."),
  received: Amount("Prizes that have been paid already"),
  net: Amount("The prize, less what is owed and received"),
  settlement: List(NewBookEntries.properties.entries.items, {
    description: "The entries that record it as paid. They have no prize until all scores are in.",
  }),
  onceFinal: List(NewBookEntries.properties.entries.items, {
    description: "What the settlement will be if the results stay as they are",
  }),
});
export type Payout = Type.Static<typeof Payout>;

export const Payouts = Type.Object(
  {
    teams: List(
      Type.Object({
        teamId: OrNull(Id),
        team: OrNull(Text),
        wins: Wins,
        prize: Amount("Its bowlers' prizes"),
        net: Amount("Its bowlers' net prizes"),
        bowlers: List(Payout),
      }),
    ),
    waitsFor: OrNull(Text, { description: "Why nobody is to be paid yet" }),
    ties: List(Text, { description: "The level teams whose prizes wait for a playoff, in sentences" }),
    fund: Amount("Prizes, rounding, unwon and left together"),
    prizes: Amount("Won"),
    rounding: Amount("What the rounding of shared prizes leaves, or costs"),
    unwon: Amount("Prizes that nobody has won, or that a playoff is to decide"),
    left: Amount("Not allotted"),
    etag: Type.String({
      description: "For If-Match on a settlement, so that it is made once. Any entry or score changes it.",
    }),
  },
  { title: "Payouts", description: "Who gets what, as the standings are now" },
);
export type Payouts = Type.Static<typeof Payouts>;

export const PublishedPrizes = Type.Object(
  { league: Text, published: OrNull(Type.Object({ currency: Text, prizes: Prizes })) },
  { title: "PublishedPrizes", description: "A league's prize list, if it has published one" },
);
export type PublishedPrizes = Type.Static<typeof PublishedPrizes>;
