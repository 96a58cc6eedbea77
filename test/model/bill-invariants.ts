import { expect } from "vitest";

/** The time on a running bill grows with the clock, so only what it is for is kept. */
export async function readBills({ bills }, lanes) {
  const running = await Promise.all(lanes.filter(({ game }) => game).map(({ lane }) => bills.ofLane(lane)));
  return {
    rates: await bills.rates(),
    running: running.map(({ id, status, lane, gameIds }) => ({ id, status, lane, gameIds })),
    unpaid: (await bills.unpaid()).bills,
    today: await bills.takings(),
  };
}

const sumOf = (items, field) => items.reduce((sum, item) => sum + item[field], 0);

export const BILL_INVARIANTS = {
  "the day's report has taken what its paid bills were due"({ bills: { today } }) {
    const paid = today.bills.filter(({ status }) => status === "paid");
    expect(sumOf(today.totals, "taken")).toBe(sumOf(paid, "due"));
    for (const bill of paid)
      expect(bill.due).toBe(sumOf(bill.lines, "amount") - (bill.discount?.amount ?? 0) - bill.deposit);
  },

  "an unpaid bill keeps its games and time until it is paid, whatever becomes of them or of the rates"(
    { bills },
    { before },
  ) {
    const played = ({ lines }) => lines.filter(({ kind }) => kind !== "extra");
    for (const was of before.bills.unpaid.filter((bill) => played(bill).length > 0)) {
      const now = [...bills.unpaid, ...bills.today.bills].find(({ id }) => id === was.id);
      expect(played(now)).toEqual(played(was));
    }
  },
};
