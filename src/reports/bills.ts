import { type Currency, formatMoney, type Money } from "../competition/currency.ts";
import { sum } from "../competition/numbers.ts";
import type { Bill, BillLine, Method, Takings, TakingsTotals, UnpaidBills } from "../protocol/schemas/bills.ts";
import { type Cell, columnsOf, detail, type Table, words } from "./table.ts";
import { counted, joined, momentIn, timeIn, type Zone } from "./words.ts";

export const METHOD_NAMES: Readonly<Record<Method, string>> = { cash: "Cash", card: "Card", other: "Other" };

const moneyIn =
  (currency: Currency) =>
  (amount: number): Money => ({ amount, currency });

function lineName({ kind, name, quantity, price }: BillLine, currency: Currency): string {
  const what = { games: counted(quantity, "game"), time: counted(quantity, "minute"), extra: `${quantity} × ${name}` };
  if (price === null) return `${what[kind]}, with no rate at that time`;
  const priced = `${what[kind]} at ${formatMoney(price, currency)}${kind === "time" ? " an hour" : ""}`;
  return joined(priced, kind !== "extra" && name);
}

/** A bill's lines and what is left to pay. Once it is paid, this is its receipt. */
export function receiptTable(bill: Bill): Table {
  const { lines, total, discount, deposit, depositLeft, due, method, currency } = bill;
  const money = moneyIn(currency);
  const rows: Cell[][] = lines.map((line) => [lineName(line, currency), money(line.amount)]);
  if (discount || deposit > 0) rows.push(["Total", money(total)]);
  if (discount) rows.push([`Discount: ${discount.reason}`, money(-discount.amount)]);
  if (deposit > 0) rows.push(["Deposit", money(-deposit)]);
  const ownRow = rows.length;
  rows.push([bill.status === "paid" ? joined("Paid", method && METHOD_NAMES[method]) : "To pay", money(due)]);
  if (depositLeft > 0) rows.push(["Left of the deposit", money(depositLeft)]);
  return { columns: columnsOf(words(""), ""), rows, lineAfter: lines.length - 1, ownRow };
}

/** What each mending replaced, and why. */
export const mendingNotes = ({ mendings, currency }: Bill, zone: Zone): string[] =>
  mendings.map(({ at, reason, due, method }) => {
    const was = joined(formatMoney(due, currency), method && METHOD_NAMES[method]);
    return `Mended ${momentIn(zone, at)}: ${reason}. It was ${was}.`;
  });

function totalsTables(totals: TakingsTotals, suffix: string): Table[] {
  const money = moneyIn(totals.currency);
  const table = (title: string, rows: [string, number][], lineAfter: number): Table => ({
    title: title + suffix,
    columns: columnsOf(words(""), ""),
    rows: rows.map(([name, amount]) => [name, money(amount)]),
    lineAfter,
  });
  const taken: [string, number][] = [
    [METHOD_NAMES.cash, totals.cash],
    [METHOD_NAMES.card, totals.card],
    [METHOD_NAMES.other, totals.other],
    ["Taken", totals.taken],
    ["Left unpaid", totals.unpaid],
  ];
  const charged: [string, number][] = [
    ["Games", totals.games],
    ["Lane time", totals.time],
    ["Extras", totals.extra],
    ["Discounts", -totals.discounts],
    ["Deposits paid before", -totals.deposits],
    ["Taken", totals.taken],
  ];
  return [table("How it was paid", taken, 2), table("What it was for", charged, 4)];
}

const notesOn = ({ discount, mendings }: Bill): string =>
  joined(discount?.reason, ...mendings.map(({ reason }) => `Mended: ${reason}`));

/** The day's report. `linkTo` gives the address of a bill. */
export function takingsTables({ bills, totals }: Takings, zone: Zone, linkTo: (bill: Bill) => string): Table[] {
  const rows = bills.map((bill): Cell[] => {
    const money = moneyIn(bill.currency);
    const isPaid = bill.status === "paid";
    return [
      { text: `Bill ${bill.id}`, href: linkTo(bill) },
      bill.lane,
      timeIn(zone, bill.paidAt ?? bill.endedAt ?? bill.startedAt),
      money(bill.total),
      bill.discount ? money(bill.discount.amount) : "",
      isPaid && bill.deposit > 0 ? money(bill.deposit) : "",
      isPaid ? money(bill.due) : "",
      isPaid ? joined(bill.method && METHOD_NAMES[bill.method]) : "Unpaid",
      notesOn(bill),
    ];
  });
  const figures = ["Total", detail("Discount"), detail("Deposit"), "Taken"];
  const columns = columnsOf(words("Bill"), "Lane", detail("Time"), ...figures, words("By"), detail(words("Notes")));
  const summaries = totals.flatMap((own) => totalsTables(own, totals.length > 1 ? ` (${own.currency ?? "none"})` : ""));
  return [...summaries, { title: "Bills", columns, rows }];
}

/** A row for each bill, whose columns add up to the day's figures. */
export function takingsSpreadsheet({ date, bills }: Takings): Table {
  const headings = "date bill lane status currency games time extras total discount deposit taken method notes";
  const rows = bills.map((bill): Cell[] => {
    const { id, lane, status, currency, lines, total, discount, method } = bill;
    const chargedFor = (kind: BillLine["kind"]): number =>
      sum(lines.filter((line) => line.kind === kind).map(({ amount }) => amount));
    const settled = status === "paid" ? [bill.deposit, bill.due] : [0, 0];
    const amounts = [chargedFor("games"), chargedFor("time"), chargedFor("extra"), total, discount?.amount ?? 0];
    const figures = [...amounts, ...settled].map(moneyIn(currency));
    return [date, id ?? "", lane, status, currency ?? "", ...figures, method ?? "", notesOn(bill)];
  });
  return { columns: columnsOf(...headings.split(" ")), rows };
}

export function unpaidTable({ bills, count }: UnpaidBills, zone: Zone, linkTo: (bill: Bill) => string): Table {
  return {
    title: count > bills.length ? `The newest ${bills.length} of ${count} unpaid bills` : "Still to be paid",
    columns: columnsOf(words("Bill"), "Lane", words("Came"), detail("Total"), "To pay"),
    rows: bills.map((bill) => [
      { text: `Bill ${bill.id}`, href: linkTo(bill) },
      bill.lane,
      momentIn(zone, bill.startedAt),
      ...[bill.total, bill.due].map(moneyIn(bill.currency)),
    ]),
  };
}
