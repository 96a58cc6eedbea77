import type { Currency } from "../competition/currency.ts";
import type { Cents } from "../competition/money.ts";
import { ordinal, sum } from "../competition/numbers.ts";
import { nameOfSpecial, nameOfTable } from "../league/money/prize-names.ts";
import type { EntryKind, PrizeList } from "../protocol/schemas/league/money.ts";
import type {
  Account,
  Book,
  BookEntry,
  Collection,
  Payout,
  Payouts,
  Statement,
} from "../protocol/schemas/league/money-views.ts";
import { type Cell, columnsOf, detail, type Table, words } from "./table.ts";
import { dayName } from "./words.ts";

// The treasurer's reports.

export const KIND_NAMES: Readonly<Record<EntryKind, string>> = {
  payment: "Payment",
  refund: "Refund",
  waiver: "Fees waived",
  prize: "Prize paid",
  repayment: "Prize paid back",
  income: "Other income",
  expense: "Expense",
  lineage: "Lineage paid",
  count: "Cash counted",
};

/** These belong to somebody's account. The others are the league's own. */
export const OF_AN_ACCOUNT: readonly EntryKind[] = ["payment", "refund", "waiver", "prize", "repayment"];

/** What each kind of entry does to the cash. */
const SIGNS: Readonly<Record<EntryKind, number>> = {
  payment: 1,
  income: 1,
  repayment: 1,
  refund: -1,
  prize: -1,
  expense: -1,
  lineage: -1,
  waiver: 0,
  count: 0,
};

const amounts = <Part extends string>(row: Record<Part, Cents>, parts: readonly Part[], currency: Currency): Cell[] =>
  parts.map((part) => ({ amount: row[part], currency }));

const totals = <Part extends string>(
  rows: readonly Record<Part, Cents>[],
  parts: readonly Part[],
  currency: Currency,
): Cell[] => parts.map((part) => ({ amount: sum(rows.map((row) => row[part])), currency }));

/** A list of amounts under their names. With a `total`, it ends in their sum. */
function summary(
  currency: Currency,
  title: string,
  figures: Readonly<Record<string, Cents | null>>,
  total?: string,
): Table {
  const lines = Object.entries(figures).filter((line): line is [string, Cents] => line[1] !== null);
  if (total) lines.push([total, sum(lines.map(([, amount]) => amount))]);
  return {
    title,
    columns: columnsOf(words("Item"), "Amount"),
    rows: lines.map(([name, amount]) => [name, { amount, currency }]),
  };
}

function accountsTable(title: string, accounts: readonly Account[], { currency }: Book["terms"]): Table {
  const anyOverpaid = accounts.some(({ overpaidPrize }) => overpaidPrize > 0);
  const parts = ["due", "paid", "waived", ...(anyOverpaid ? (["overpaidPrize"] as const) : []), "owes"] as const;
  const rows = accounts.map((account) => [
    account.name,
    account.team ?? "",
    ...amounts(account, parts, currency),
    account.weeksBehind,
    account.pastLimit ? "Past the limit" : "",
  ]);
  const figures = [...["Due", "Paid", "Waived"].map(detail), anyOverpaid && "Prize overpaid", "Owes", "Weeks behind"];
  const columns = columnsOf(words("Bowler"), words("Team"), ...figures, words("Warning"));
  return { title, columns, rows: [...rows, ["Total", "", ...totals(accounts, parts, currency), "", ""]] };
}

export const accountsReport = ({ accounts, terms }: Book): Table[] => [
  accountsTable(
    "All accounts",
    accounts.filter(({ season, paid, owes }) => season || paid || owes),
    terms,
  ),
];

export const arrearsReport = ({ accounts, terms }: Book): Table[] => [
  accountsTable(
    "Arrears",
    accounts.filter(({ owes }) => owes > 0).sort((a, b) => b.owes - a.owes),
    terms,
  ),
];

export function statementReport({ account, lines }: Statement, currency: Currency): Table[] {
  const rows = lines.map(({ date, what, amount, owes }) => [
    date ? { day: date } : "",
    what,
    { amount, currency },
    { amount: owes, currency },
  ]);
  return [
    { title: `Statement of ${account.name}`, columns: columnsOf(words("Date"), words("Item"), "Amount", "Owes"), rows },
  ];
}

/** A reversal has a row of its own, so that the column of cash adds up to the balance. */
export function entriesReport(entries: readonly BookEntry[], currency: Currency): Table[] {
  const rows: Cell[][] = [];
  for (const { id, kind, amount, date, week, name, note, reversal } of entries) {
    const row = (day: string, what: string, signed: Cents, remark: string): Cell[] => [
      id,
      { day },
      week ?? "",
      what,
      name ?? "",
      { amount: signed, currency },
      { amount: SIGNS[kind] * signed, currency },
      remark,
    ];
    rows.push(row(date, KIND_NAMES[kind], amount, note));
    if (reversal) rows.push(row(reversal.date, `${KIND_NAMES[kind]} reversed`, -amount, reversal.note));
  }
  const columns = columnsOf(
    "Entry",
    words("Date"),
    "Week",
    words("Kind"),
    words("Who"),
    "Amount",
    "Cash",
    words("Note"),
  );
  return [{ title: "Entries", columns, rows }];
}

export const cashTable = (night: Collection, currency: Currency): Table =>
  summary(currency, `Week ${night.week}: the cash`, {
    Taken: night.taken,
    "Paid out": night.paidOut,
    Counted: night.counted,
    [night.difference !== null && night.difference < 0 ? "Short by" : "Over by"]: night.difference
      ? Math.abs(night.difference)
      : null,
    "Lineage due to the house": night.lineageDue,
    "Lineage paid": night.lineagePaid,
    "To bank": night.toBank,
  });

export function collectionReport(night: Collection, currency: Currency): Table[] {
  const parts = ["fee", "paid", "owes"] as const;
  const rows = night.lines.map((line) => [line.name, line.team ?? "", ...amounts(line, parts, currency)]);
  rows.push(["Total", "", ...totals(night.lines, parts, currency)]);
  return [
    {
      title: `Week ${night.week}${night.date ? `, ${dayName(night.date)}` : ""}: payments`,
      columns: columnsOf(words("Bowler"), words("Team"), "Fee", "Paid", "Owes"),
      rows,
    },
    cashTable(night, currency),
  ];
}

export function prizesReport({ teams, specials }: PrizeList, currency: Currency): Table[] {
  const byPlace = (places: readonly Cents[]): Record<string, Cents> =>
    Object.fromEntries(places.map((amount, index) => [ordinal(index + 1), amount]));
  const tables = teams.map((list) =>
    summary(currency, nameOfTable(list), {
      ...byPlace(list.places),
      "For each team": list.base || null,
      "Shared by points won": list.pointsPool || null,
    }),
  );
  const rows = specials.flatMap((special) =>
    special.places.map((amount, index) => [nameOfSpecial(special), ordinal(index + 1), { amount, currency }]),
  );
  return rows.length > 0
    ? [...tables, { title: "Special prizes", columns: columnsOf(words("Prize"), words("Place"), "Amount"), rows }]
    : tables;
}

export function fundTable({ budget, over, terms: { currency } }: Book): Table {
  return summary(currency, over ? "The prize fund" : "The projected prize fund", {
    "The season's fees": budget.fees,
    "Other income": budget.otherIncome,
    Lineage: -budget.lineage,
    Expenses: -budget.expenses,
    "Prize fund": budget.fund,
    Allotted: budget.allotted,
    "Left to allot": budget.left,
  });
}

/** What is still owed of a prize that was paid, and then lost or lowered. */
export const prizeOwedBack = ({ prize, received, net }: Payout): Cents => Math.max(0, Math.min(received - prize, -net));

function debtsTables(payouts: readonly Payout[], currency: Currency): Table[] {
  const rows = payouts
    .filter((payout) => prizeOwedBack(payout) > 0)
    .map((one) => [
      one.name,
      one.team ?? "",
      ...amounts(one, ["received", "prize"], currency),
      { amount: prizeOwedBack(one), currency },
    ]);
  const columns = columnsOf(words("Bowler"), detail(words("Team")), "Was paid", "Has won", "Owes back");
  return rows.length > 0 ? [{ title: "Prizes to be paid back", columns, rows }] : [];
}

export function payoutsReport({ teams, prizes, rounding, unwon, left }: Payouts, currency: Currency): Table[] {
  const parts = ["prize", "owes", "received", "net"] as const;
  const tables = teams.map(({ team, bowlers, wins }): Table => {
    const reasons = (own: typeof wins): string => own.map(({ reason }) => reason).join("; ");
    const isOwn = ({ reason }: (typeof wins)[number]): boolean => !wins.some((win) => win.reason === reason);
    const rows = bowlers.map((one) => [one.name, ...amounts(one, parts, currency), reasons(one.wins.filter(isOwn))]);
    rows.push(["Total", ...totals(bowlers, parts, currency), reasons(wins)]);
    const columns = columnsOf(words("Bowler"), "Prize", "Owes", "Received", "To pay", detail(words("For")));
    return { title: team ?? "On no team", columns, rows };
  });
  const fund = { "Prizes won": prizes, Rounding: rounding, "Not won": unwon, "Not allotted": left };
  return [
    ...debtsTables(
      teams.flatMap(({ bowlers }) => bowlers),
      currency,
    ),
    ...tables,
    summary(currency, "Where the fund goes", fund, "Prize fund"),
  ];
}

/** The first two tables end in the same figure. The third leads from the balance to what the prize list leaves. */
export function finalReport(book: Book): Table[] {
  const { totals: cash, budget } = book;
  const { currency } = book.terms;
  const spent = { Refunds: cash.refunds, Lineage: cash.lineage, Expenses: cash.expenses, Prizes: cash.prizes };
  const toCome = {
    "Balance in hand": cash.balance,
    "Fees still to come": budget.fees - cash.payments + cash.refunds,
    "Other income expected": budget.otherIncome - cash.income,
    "Lineage still to pay": cash.lineage - budget.lineage,
    "Kept for expenses": cash.expenses - budget.expenses,
    "Prizes still to pay": cash.prizes - budget.allotted,
  };
  return [
    summary(currency, "Money in", { Fees: cash.payments, "Other income": cash.income }, "Total"),
    summary(currency, "Money out, and the balance", { ...spent, "Balance in hand": cash.balance }, "Total"),
    summary(currency, "Still to come", toCome, "Left to allot"),
    fundTable(book),
  ];
}
