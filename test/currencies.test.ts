import { expect, it } from "vitest";
import { house } from "./support/house.ts";

const entries = ["Ann", "Bén", "Cy"].map((name) => ({ event: 1, bowlers: [{ name }] }));
const SINGLES = { name: "Singles", fee: 1000, prizes: [2000, 1000] };
const POTS = [{ kind: "high-series", fee: 1000, prizes: [2000] }];

it("keeps a tournament's amounts and its pots in its currency", async () => {
  const { tournaments, tournamentPots } = await house();
  await tournaments.create({ name: "Open", rules: { currency: "JPY" }, events: [SINGLES] });
  await tournaments.addEntries(1, entries);
  await tournaments.addSquad(1, { event: 1, firstLane: 1, pairs: 1 });
  expect(await tournaments.payouts(1)).toMatchObject({ currency: "JPY", balance: { taken: 3000 } });

  const overpaid = [{ kind: "brackets", fee: 1000, prizes: [9000] }];
  await expect(tournamentPots.open(1, { round: 1, pots: overpaid })).rejects.toThrow("takes ¥8,000");
  await expect(tournamentPots.open(1, { round: 1, currency: "YEN", pots: POTS })).rejects.toThrow("YEN is not");
  await tournamentPots.open(1, { round: 1, pots: POTS });
  expect((await tournamentPots.books(1, 1)).currency).toBe("JPY");
});

it("changes a tournament's currency only where its amounts keep their meaning", async () => {
  const { tournaments } = await house();
  await tournaments.create({ name: "Open", events: [SINGLES] });
  await expect(tournaments.change(1, { rules: { currency: "JPY" } })).rejects.toThrow("misread in JPY");
  await expect(tournaments.change(1, { rules: { currency: "YEN" } })).rejects.toThrow("a currency's code");
  await tournaments.change(1, { rules: { currency: "EUR" } });
  expect((await tournaments.get(1)).rules.currency).toBe("EUR");
});

it("starts every downloaded spreadsheet with the mark that Excel needs", async () => {
  const { url, leagues, money } = await house();
  const teams = ["Ann", "Bén"].map((name) => ({ name, roster: [name] }));
  await leagues.create({ name: "Singles", weeks: 2, teams });
  await money.setTerms(1, { currency: "JPY", fees: [{ fee: 1000, lineage: 500 }] });
  const league = ["averages.csv", "money/report.csv?report=statement"].map((path) => `leagues/1/${path}`);
  for (const path of [...league, "usage.csv", "bowlers/1/csv", "export?format=csv"]) {
    const bytes = await (await fetch(`${url}/api/v1/${path}`)).arrayBuffer();
    expect(Buffer.from(bytes).toString(), path).toMatch(/^\ufeff[a-z]/i);
  }
});
