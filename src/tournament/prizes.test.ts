import fc from "fast-check";
import { expect, it } from "vitest";
import "../../test/support/seed.ts";
import { awardPrizes, proposePrizes } from "./index.ts";

it.each([
  ["cent", 27333],
  ["up", 27400],
  ["down", 27300],
])("three who are level share their places, rounded %s", (rounding, prize) => {
  const prizes = [40050, 30000, 27000, 25000];
  expect(awardPrizes({ totals: [700, 650, 700, 720, 700], prizes, rounding })).toEqual([
    { place: 2, prize },
    { place: 5, prize: 0 },
    { place: 2, prize },
    { place: 1, prize: 40050 },
    { place: 2, prize },
  ]);
});

it("refuses money that is not in whole cents", () => {
  expect(() => awardPrizes({ totals: [1], prizes: [12.5] })).toThrow("whole cents");
  expect(() => awardPrizes({ totals: [1], prizes: [], rounding: "nearest" })).toThrow("cent, up, down");
});

it("proposes a falling list that spends the fund, within the usual bounds", () => {
  const field = fc.record({
    entries: fc.integer({ min: 1, max: 2000 }),
    ratio: fc.integer({ min: 4, max: 10 }),
    least: fc.integer({ min: 100, max: 9000 }),
    added: fc.nat(100_000),
  });
  const property = fc.property(field, ({ entries, ratio, least, added }) => {
    const fund = entries * least + added;
    const prizes = proposePrizes({ fund, entries, ratio, least });
    expect(prizes).toHaveLength(Math.ceil(entries / ratio));
    expect(prizes.reduce((sum, prize) => sum + prize)).toBe(fund);
    expect(prizes).toEqual(prizes.toSorted((a, b) => b - a));
    expect(prizes.at(-1)).toBeGreaterThanOrEqual(least);
    if (prizes.length < 5) return;
    expect(prizes[0]).toBeLessThanOrEqual(0.4 * fund);
    expect(prizes[1] / prizes[0]).toSatisfy((share) => share > 0.4 && share < 0.75);
  });
  fc.assert(property);
});

it("rounds a shared prize to a whole unit of its currency", () => {
  const shared = (currency) => awardPrizes({ totals: [700, 700, 700], prizes: [10_000], rounding: "up", currency })[0];
  expect(["JPY", "USD", "KWD"].map((currency) => shared(currency).prize)).toEqual([3334, 3400, 4000]);
});
