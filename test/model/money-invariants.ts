import { expect } from "vitest";

const total = (rows, part) => rows.reduce((sum, row) => sum + row[part], 0);

/** Null for a league that keeps no money. */
export async function readMoney({ money }, id) {
  const book = await money.book(id).catch((error) => (error.code === "book-not-found" ? null : Promise.reject(error)));
  return book && { book, ...(await money.entries(id)), payouts: await money.payouts(id) };
}

export function expectBalanced({ book, entries, payouts }) {
  const { totals, budget, accounts } = book;
  const amount = (...kinds) =>
    total(
      entries.filter(({ kind, reversal }) => kinds.includes(kind) && !reversal),
      "amount",
    );
  expect(amount("payment", "income"), "Money in").toBe(
    amount("refund", "lineage", "expense", "prize") + totals.balance,
  );
  expect(total(accounts, "paid"), "Each payment is on one account").toBe(amount("payment") - amount("refund"));

  // Paying everybody their net prize, and the house and the expenses, leaves just what nobody has won.
  const bowlers = payouts.teams.flatMap((team) => team.bowlers);
  const toCome = budget.otherIncome - totals.income;
  const toPay = budget.lineage - totals.lineage + (budget.expenses - totals.expenses) + total(bowlers, "net");
  const over = payouts.rounding + payouts.unwon + payouts.left;
  expect(totals.balance + toCome - toPay, "What the payouts leave").toBe(over);
  expect(total(bowlers, "prize") + over, "Payouts add up to the fund").toBe(budget.fund);
  expect(payouts.unwon, "No prize is paid twice").toBeGreaterThanOrEqual(0);
}

export function booksBalance({ leagues }) {
  for (const { money } of leagues) if (money) expectBalanced(money);
}
