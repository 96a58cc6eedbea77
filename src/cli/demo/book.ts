import type { Client } from "../../protocol/index.ts";

const FEES = { fee: 1500, lineage: 950, expenses: 50 };

/** Keeps the book for the weeks bowled. One bowler has paid only the first of them. */
export async function keepDemoBook(
  money: Client["money"],
  id: number,
  weeksBowled: number,
  nightOf: (weeksAgo: number) => string,
): Promise<void> {
  await money.setTerms(id, { currency: "USD", fees: [FEES], arrearsWeeks: 2 });
  const bowlerIds = (await money.book(id)).accounts.flatMap(({ bowlerId }) => bowlerId ?? []);
  for (let week = 1; week <= weeksBowled; week++) {
    const night = { week, date: nightOf(weeksBowled + 1 - week) };
    const payers = bowlerIds.slice(week === 1 ? 0 : 1);
    const payments = payers.map((bowlerId) => ({ kind: "payment" as const, bowlerId, amount: FEES.fee, ...night }));
    const lineage = { kind: "lineage" as const, amount: FEES.lineage * bowlerIds.length, ...night };
    await money.record(id, { entries: [...payments, lineage] });
  }
  await money.record(id, { entries: [{ kind: "income", amount: 10000, note: "Simulated raffle" }] });
  await money.setPrizes(id, { ...(await money.proposePrizes(id)), published: true });
}
