import type { Currency } from "../../competition/currency.ts";
import { MAX_UNPAID_SHOWN } from "../../protocol/limits.ts";
import type { Bill, Takings, TakingsTotals, UnpaidBills } from "../../protocol/schemas/bills.ts";
import type { Source } from "../ledger/log.ts";
import { billLists, findBill } from "./bill-log.ts";
import { billView } from "./view.ts";

async function viewsOf(source: Source, ids: readonly number[], now: number): Promise<Bill[]> {
  const bills: Bill[] = [];
  for (const id of ids) bills.push(await billView(source, await findBill(source, id), now));
  return bills;
}

export async function unpaidBills(source: Source, now: number): Promise<UnpaidBills> {
  const ids = await source.listed(billLists.unpaid);
  return { bills: await viewsOf(source, ids.slice(-MAX_UNPAID_SHOWN).reverse(), now), count: ids.length };
}

/** A bill counts on the day when it was paid, as its money is in that day's till. Until then, on the day when it ended. */
export async function takingsOn(source: Source, date: string, now: number): Promise<Takings> {
  const bills = await viewsOf(source, await source.listed(billLists.day(date)), now);
  const currencies = new Set(bills.map(({ currency }) => currency));
  return { date, bills, totals: Array.from(currencies, (currency) => totalsIn(currency, bills)) };
}

function totalsIn(currency: Currency, bills: readonly Bill[]): TakingsTotals {
  const charged = { games: 0, time: 0, extra: 0, total: 0, discounts: 0, deposits: 0 };
  const totals = { currency, ...charged, taken: 0, cash: 0, card: 0, other: 0, unpaid: 0 };
  for (const bill of bills.filter((bill) => bill.currency === currency)) {
    if (bill.status !== "paid") {
      totals.unpaid += bill.total;
      continue;
    }
    for (const { kind, amount } of bill.lines) totals[kind] += amount;
    totals.total += bill.total;
    totals.discounts += bill.discount?.amount ?? 0;
    totals.deposits += bill.deposit;
    totals.taken += bill.due;
    if (bill.method) totals[bill.method] += bill.due;
  }
  return totals;
}
