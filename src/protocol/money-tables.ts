import type { Cents } from "../competition/money.ts";
import { ordinal, sum } from "../competition/numbers.ts";
import { nameOfSpecial, nameOfTable } from "../league/money/prize-names.ts";
import type { EntryKind, PrizeList } from "./schemas/money.ts";
import type { Account, Book, BookEntry, Collection, Payouts, Statement } from "./schemas/money-views.ts";

// The treasurer's reports as plain tables, so that the page, the printout and the CSV show the same thing.

export type MoneyCell = string | number | { readonly amount: Cents } | { readonly day: string };

export interface MoneyTable {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly MoneyCell[])[];
  /** The columns that a phone leaves out. */
  readonly onWideScreens?: readonly number[];
}

export const KIND_NAMES: Readonly<Record<EntryKind, string>> = {
  payment: "Payment",
  refund: "Refund",
  waiver: "Fees waived",
  prize: "Prize paid",
  income: "Other income",
  expense: "Expense",
  lineage: "Lineage paid",
  count: "Cash counted",
};

/** These belong to somebody's account. The others are the league's own. */
export const OF_AN_ACCOUNT: readonly EntryKind[] = ["payment", "refund", "waiver", "prize"];

/** What each kind of entry does to the cash. */
const SIGNS: Readonly<Record<EntryKind, number>> = {
  payment: 1,
  income: 1,
  refund: -1,
  prize: -1,
  expense: -1,
  lineage: -1,
  waiver: 0,
  count: 0,
};

const money = (amount: Cents): MoneyCell => ({ amount });

/** The totals of some columns. */
const totals = <Part extends string>(rows: readonly Record<Part, Cents>[], parts: readonly Part[]): MoneyCell[] =>
  parts.map((part) => money(sum(rows.map((row) => row[part]))));

/** A list of amounts under their names. With a `total`, it ends in their sum. */
function summary(title: string, figures: Readonly<Record<string, Cents | null>>, total?: string): MoneyTable {
  const lines = Object.entries(figures).filter((line): line is [string, Cents] => line[1] !== null);
  if (total) lines.push([total, sum(lines.map(([, amount]) => amount))]);
  return { title, header: ["Item", "Amount"], rows: lines.map(([name, amount]) => [name, money(amount)]) };
}

function accountsTable(title: string, accounts: readonly Account[]): MoneyTable {
  const parts = ["due", "paid", "waived", "owes"] as const;
  const rows = accounts.map((account) => [
    account.name,
    account.team ?? "",
    ...parts.map((part) => money(account[part])),
    account.weeksBehind,
    account.pastLimit ? "Past the limit" : "",
  ]);
  const header = ["Bowler", "Team", "Due", "Paid", "Waived", "Owes", "Weeks behind", "Warning"];
  return {
    title,
    header,
    rows: [...rows, ["Total", "", ...totals(accounts, parts), "", ""]],
    onWideScreens: [2, 3, 4],
  };
}

export const accountsReport = ({ accounts }: Book): MoneyTable[] => [
  accountsTable(
    "All accounts",
    accounts.filter(({ season, paid, waived }) => season || paid || waived),
  ),
];

export const arrearsReport = ({ accounts }: Book): MoneyTable[] => [
  accountsTable(
    "Arrears",
    accounts.filter(({ owes }) => owes > 0).sort((a, b) => b.owes - a.owes),
  ),
];

export function statementReport({ account, lines }: Statement): MoneyTable[] {
  const rows = lines.map(({ date, what, amount, owes }) => [
    date ? { day: date } : "",
    what,
    money(amount),
    money(owes),
  ]);
  return [{ title: `Statement of ${account.name}`, header: ["Date", "Item", "Amount", "Owes"], rows }];
}

/** A reversal has a row of its own, so that the column of cash adds up to the balance. */
export function entriesReport(entries: readonly BookEntry[]): MoneyTable[] {
  const rows: MoneyCell[][] = [];
  for (const { id, kind, amount, date, week, name, note, reversal } of entries) {
    const row = (day: string, what: string, signed: Cents, remark: string): MoneyCell[] => [
      id,
      { day },
      week ?? "",
      what,
      name ?? "",
      money(signed),
      money(SIGNS[kind] * signed),
      remark,
    ];
    rows.push(row(date, KIND_NAMES[kind], amount, note));
    if (reversal) rows.push(row(reversal.date, `${KIND_NAMES[kind]} reversed`, -amount, reversal.note));
  }
  return [{ title: "Entries", header: ["Entry", "Date", "Week", "Kind", "Who", "Amount", "Cash", "Note"], rows }];
}

export const cashTable = (night: Collection): MoneyTable =>
  summary(`Week ${night.week}: the cash`, {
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

export function collectionReport(night: Collection): MoneyTable[] {
  const parts = ["fee", "paid", "owes"] as const;
  const rows = night.lines.map((line) => [line.name, line.team ?? "", ...parts.map((part) => money(line[part]))]);
  rows.push(["Total", "", ...totals(night.lines, parts)]);
  return [
    { title: `Week ${night.week}: payments`, header: ["Bowler", "Team", "Fee", "Paid", "Owes"], rows },
    cashTable(night),
  ];
}

export function prizesReport({ teams, specials }: PrizeList): MoneyTable[] {
  const byPlace = (places: readonly Cents[]): Record<string, Cents> =>
    Object.fromEntries(places.map((amount, index) => [ordinal(index + 1), amount]));
  const tables = teams.map((list) =>
    summary(nameOfTable(list), {
      ...byPlace(list.places),
      "For each team": list.base || null,
      "Shared by points won": list.pointsPool || null,
    }),
  );
  const rows = specials.flatMap((special) =>
    special.places.map((amount, index) => [nameOfSpecial(special), ordinal(index + 1), money(amount)]),
  );
  return rows.length > 0
    ? [...tables, { title: "Special prizes", header: ["Prize", "Place", "Amount"], rows }]
    : tables;
}

export function fundTable({ budget, over }: Book): MoneyTable {
  return summary(over ? "The prize fund" : "The projected prize fund", {
    "The season's fees": budget.fees,
    "Other income": budget.otherIncome,
    Lineage: -budget.lineage,
    Expenses: -budget.expenses,
    "Prize fund": budget.fund,
    Allotted: budget.allotted,
    "Left to allot": budget.left,
  });
}

export function payoutsReport({ teams, prizes, rounding, unwon, left }: Payouts): MoneyTable[] {
  const parts = ["prize", "owes", "received", "net"] as const;
  const tables = teams.map(({ team, bowlers, wins }): MoneyTable => {
    const reasons = (own: typeof wins): string => own.map(({ reason }) => reason).join("; ");
    const isOwn = ({ reason }: (typeof wins)[number]): boolean => !wins.some((win) => win.reason === reason);
    const rows = bowlers.map((one) => [
      one.name,
      ...parts.map((part) => money(one[part])),
      reasons(one.wins.filter(isOwn)),
    ]);
    rows.push(["Total", ...totals(bowlers, parts), reasons(wins)]);
    const header = ["Bowler", "Prize", "Owes", "Received", "To pay", "For"];
    return { title: team ?? "On no team", header, rows, onWideScreens: [5] };
  });
  const fund = { "Prizes won": prizes, Rounding: rounding, "Not won": unwon, "Not allotted": left };
  return [...tables, summary("Where the fund goes", fund, "Prize fund")];
}

/** The first two tables end in the same figure. The third leads from the balance to what the prize list leaves. */
export function finalReport(book: Book): MoneyTable[] {
  const { totals: cash, budget } = book;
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
    summary("Money in", { Fees: cash.payments, "Other income": cash.income }, "Total"),
    summary("Money out, and the balance", { ...spent, "Balance in hand": cash.balance }, "Total"),
    summary("Still to come", toCome, "Left to allot"),
    fundTable(book),
  ];
}
