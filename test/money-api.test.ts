import { expect, it } from "vitest";
import { house, refusal } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";

const TERMS = { currency: "EUR", fees: [{ fee: 1200 }, { fromWeek: 3, fee: 1500, lineage: 900 }], arrearsWeeks: 1 };
const PAYMENT = { entries: [{ kind: "payment", bowlerId: 1, amount: 5000 }] };

async function withBook() {
  const pinfall = await house();
  await pinfall.leagues.create(DOUBLES);
  await pinfall.money.setTerms(1, TERMS);
  return pinfall;
}

it("refuses fees or prizes that would undo another officer's, but not because of a payment", async () => {
  const { money } = await withBook();
  const seen = { ifMatch: (await money.book(1)).etag };
  await money.record(1, PAYMENT);
  const prizes = await money.proposePrizes(1);
  await money.setPrizes(1, prizes, seen);
  expect(await refusal(money.setPrizes(1, prizes, seen))).toBe("412 stale");
  expect(await refusal(money.setTerms(1, TERMS, seen))).toBe("412 stale");
});

it("settles with a team once, when two officers do so", async () => {
  const { money } = await withBook();
  await money.record(1, PAYMENT);
  const { teams, etag } = await money.payouts(1);
  const settle = () => refusal(money.record(1, { entries: teams[0].bowlers[0].settlement }, { ifMatch: etag }));
  expect((await Promise.all([settle(), settle()])).sort()).toEqual(["412 stale", "accepted"]);
});

it("refuses a settlement that was read before a correction", async () => {
  const { money, leagues } = await withBook();
  await money.setPrizes(1, await money.proposePrizes(1, { specialsPercent: 0 }));
  async function bowl(team, score) {
    const lines = DOUBLES.teams[team - 1].roster.map((bowler, slot) => ({
      bowler,
      slot: slot + 1,
      games: [score, score],
    }));
    for (const week of [1, 2, 3]) await leagues.typeScores(1, week, team, { lines });
  }
  await bowl(1, 250);
  await bowl(2, 150);
  const { teams, etag } = await money.payouts(1);
  const entries = teams[0].bowlers[0].settlement;
  await bowl(1, 50);
  expect(await refusal(money.record(1, { entries }, { ifMatch: etag }))).toBe("412 stale");
  expect(await refusal(money.record(1, { entries }))).toBe("409 unconfirmed");
});

it("gives a league's side pots the currency of its book", async () => {
  const { leaguePots } = await withBook();
  const { id } = await leaguePots.open(1, { round: 1, pots: [{ kind: "high-game", fee: 200, prizes: [1000] }] });
  expect((await leaguePots.books(1, id)).currency).toBe("EUR");
});

it("opens the next season's book with the last fee, and none for a league that kept none", async () => {
  const { money, leagues } = await withBook();
  await money.record(1, PAYMENT);
  const next = await money.book((await leagues.nextSeason(1, { name: "Next" })).id);
  expect(next.terms).toMatchObject({ ...TERMS, fees: [{ fromWeek: 1, fee: 1500, lineage: 900 }] });
  expect(next.totals.balance).toBe(0);

  const plain = await leagues.create({ ...DOUBLES, name: "Plain" });
  const { id } = await leagues.nextSeason(plain.id, { name: "Plain again" });
  expect(await refusal(money.book(id))).toBe("404 book-not-found");
});
