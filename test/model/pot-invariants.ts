import { expect } from "vitest";

/** Each competition, with its nights' books, results and brackets. */
export async function readPots(pinfall) {
  const competitions = [];
  for (const kind of ["league", "tournament"]) {
    const pots = pinfall[`${kind}Pots`];
    for (const { id } of (await pinfall[`${kind}s`].list({ limit: 200 }))[`${kind}s`]) {
      const { nights, rounds } = await pots.list(id);
      const reading = nights.map(async (night) => {
        const [books, results, drawn] = await Promise.all(
          [pots.books, pots.results, pots.brackets].map((read) => read(id, night.id)),
        );
        return { ...books, results, brackets: drawn.brackets };
      });
      competitions.push({ kind, id, rounds, nights: await Promise.all(reading) });
    }
  }
  return competitions;
}

const nightsIn = (house) => house.pots.flatMap(({ nights }) => nights);
const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);

export const POT_INVARIANTS = {
  "every night's side pots balance, and pay what they show"(house) {
    for (const { balance, bowlers, payouts, results, status } of nightsIn(house)) {
      const { taken, prizes, refunds, kept, rounding } = balance;
      expect([total(bowlers, "paid"), prizes + refunds + kept + rounding]).toEqual([taken, taken]);
      expect([total(payouts, "total"), total(results.bowlers, "won")]).toEqual([prizes + refunds, prizes]);
      if (status === "cancelled") expect(refunds).toBe(taken);
    }
  },

  "nobody is twice in a bracket or on a payout list"(house) {
    for (const { brackets, payouts } of nightsIn(house)) {
      const fields = brackets.map(({ rounds }) => rounds[0].matches.flatMap(({ bowlers }) => bowlers));
      for (const rows of [payouts, ...fields])
        expect(new Set(rows.map(({ bowlerId }) => bowlerId)).size).toBe(rows.length);
    }
  },

  "whoever bought more bracket entries has no fewer seats"(house) {
    for (const { pots, bowlers, brackets } of nightsIn(house)) {
      for (const [column, { id }] of pots.entries()) {
        const own = brackets.filter(({ pot }) => pot === id);
        const seated = own.flatMap(({ rounds }) => rounds[0].matches.flatMap((match) => match.bowlers));
        const seats = bowlers
          .map(({ bowlerId, counts }) => [counts[column], seated.filter((seat) => seat.bowlerId === bowlerId).length])
          .sort((a, b) => a[0] - b[0] || a[1] - b[1])
          .map(([, count]) => count);
        expect(seats).toEqual(seats.toSorted((a, b) => a - b));
      }
    }
  },

  "a draw stands while its night is under way"(house, { before, writes }) {
    if (writes.length > 1) return;
    for (const was of nightsIn(before).filter(({ hasBegun, seed }) => hasBegun && seed !== null)) {
      const now = nightsIn(house).find(({ id }) => id === was.id);
      if (now) expect(now.seed).toBe(was.seed);
    }
  },

  "side pots that are not final say whose games they wait for"(house) {
    for (const { status, decided, awaited } of nightsIn(house))
      if (status !== "selling") expect(awaited.length === 0).toBe(decided);
  },

  "side pots that have been ended are decided"(house) {
    for (const { status, decided } of nightsIn(house)) if (status === "ended") expect(decided).toBe(true);
  },
};
