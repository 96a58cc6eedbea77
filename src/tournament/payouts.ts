import { type Currency, formatMoney } from "../competition/currency.ts";
import type { Cents } from "../competition/money.ts";
import type { Payout } from "./results.ts";

/** One prize or refund. */
export interface Payment<Key = string> {
  readonly name: Key;
  readonly kind: "prize" | "refund";
  readonly amount: Cents;
  /** What it is for, such as "Bracket 4, 1st". */
  readonly reason: string;
}

export const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Nets prizes and refunds, of any number of pots, into one line for each name. */
export function payoutList<Key>(payments: Iterable<Payment<Key>>, currency: Currency = null): Payout<Key>[] {
  const payouts = new Map<Key, { prizes: Cents; refunds: Cents; why: string[] }>();
  for (const { name, kind, amount, reason } of payments) {
    if (amount === 0) continue;
    const payout = payouts.get(name) ?? { prizes: 0, refunds: 0, why: [] };
    payout[kind === "prize" ? "prizes" : "refunds"] += amount;
    payout.why.push(`${reason}: ${formatMoney(amount, currency, "en")}`);
    payouts.set(name, payout);
  }
  const list = Array.from(payouts, ([name, own]) => ({ name, ...own, total: own.prizes + own.refunds }));
  return list.sort((a, b) => byName(String(a.name), String(b.name)));
}
