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
  expect(amount("payment", "income", "repayment"), "Money in").toBe(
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

/** A debt is a bowler's, on their account, or the league's, where its prize list promises more than the fund. */
export function overpaymentsShow({ leagues }) {
  for (const { id, money } of leagues.filter(({ money }) => money)) {
    const { accounts, totals, budget } = money.book;
    const dues = total(accounts, "due") - total(accounts, "paid") - total(accounts, "waived");
    const ofBowlers = total(accounts, "owes") - dues;
    const ofLeague = Math.max(0, -money.payouts.left - money.payouts.rounding);
    expect(totals.prizes, `Prizes paid in league ${id}`).toBeLessThanOrEqual(budget.fund + ofBowlers + ofLeague);
  }
}

export function winnersHaveBowled({ leagues }) {
  const isBall = (score) => score !== null && typeof score !== "string";
  for (const { id, money, weeks, start } of leagues.filter(({ money }) => money)) {
    const lines = weeks.flatMap(({ results }) => results.flatMap(({ teams }) => teams.flatMap(({ lines }) => lines)));
    const bowled = [
      ...lines.filter(({ games }) => games.some(isBall)).map(({ bowler }) => bowler),
      ...(start?.bowlers ?? []).filter(({ games }) => games > 0).map(({ name }) => name),
    ];
    for (const { name, prize } of money.payouts.teams.flatMap(({ bowlers }) => bowlers))
      if (prize > 0) expect(bowled, `Those who have bowled in league ${id}`).toContain(name);
  }
}

export function booksBalance({ leagues }) {
  for (const { money } of leagues) if (money) expectBalanced(money);
}
