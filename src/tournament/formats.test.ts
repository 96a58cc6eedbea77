import fc from "fast-check";
import { describe, expect, it } from "vitest";
import "../../test/support/seed.ts";
import { bowlToTheEnd, resultOf, singles } from "../../test/support/tournaments.ts";
import { diceFrom } from "./pots/seats.ts";

const FORMATS = {
  qualifying: [{ kind: "qualifying" }],
  "round robin": [{ kind: "round-robin", positionRound: true }],
  stepladder: [{ kind: "stepladder", ties: ["higher-seed"] }],
  "single elimination": [{ kind: "single-elimination", games: 3, bestOf: true }],
  "double elimination": [{ kind: "double-elimination" }],
  "every stage in turn": [
    { kind: "qualifying", cut: 16, ties: ["highest-game"] },
    { kind: "qualifying", games: 2, cut: 7, carry: true },
    { kind: "round-robin", cut: 4, carry: true, positionRound: true },
    { kind: "stepladder", games: 2, ties: ["last-game"] },
  ],
};

/** So few different scores make many ties. */
function bowled(stages, size, seed) {
  const dice = diceFrom(seed);
  const rules = { name: "Open", stages, fee: 2000, prizes: [10000, 5001, 2500, 1000] };
  return bowlToTheEnd(rules, singles(size), () => 200 + dice(4));
}

describe.each(Object.entries(FORMATS))("%s", (_, stages) => {
  it("ends with one champion and a place for all, from 2 to 64 entries", { timeout: 60_000 }, () => {
    for (let size = 2; size <= 64; size++) {
      const { decided, standings, balance, stages: results } = resultOf(bowled(stages, size, size));
      const places = standings.map(({ place }) => place);
      expect([decided, new Set(standings.map(({ id }) => id)).size, places.lastIndexOf(1)]).toEqual([true, size, 0]);
      expect(places).toEqual(places.map((place) => places.indexOf(place) + 1));
      expect(results.flatMap(({ flags }) => flags)).toEqual([]);
      const paid = standings.reduce((sum, { prize }) => sum + prize, 0);
      expect(paid + balance.kept + balance.rounding).toBe(2000 * size);
    }
  });

  it("keeps every match that was bowled, and a place for all, whatever is corrected", () => {
    const property = fc.property(fc.integer({ min: 2, max: 20 }), fc.nat(), fc.nat(), (size, seed, pick) => {
      const event = bowled(stages, size, seed);
      const met = (result) => result.stages.map(({ matches }) => matches.map(({ sides }) => sides.map(({ id }) => id)));
      const before = met(resultOf(event));
      const series = event.stages.flatMap((stage) => stage.series);
      series[pick % series.length].games[0].fill(pick % 2 ? 0 : 300);
      const after = resultOf(event);
      // A corrected final may call for a second one.
      expect(met(after).map((matches, stage) => matches.slice(0, before[stage].length))).toEqual(before);
      expect(after.standings).toHaveLength(size);
    });
    fc.assert(property, { numRuns: 40 });
  });
});

it("nobody leaves double elimination with fewer than two losses", () => {
  const property = fc.property(fc.integer({ min: 2, max: 64 }), fc.nat(), (size, seed) => {
    const [champion, ...others] = resultOf(bowled(FORMATS["double elimination"], size, seed)).stages[0].standings;
    expect(champion.lost).toBeLessThan(2);
    expect(others.map(({ lost }) => lost)).toEqual(Array(size - 1).fill(2));
  });
  fc.assert(property, { numRuns: 60 });
});

it("everybody meets everybody once in a round robin", () => {
  for (const size of [2, 5, 8]) {
    const { matches } = resultOf({ rules: { name: "Open", stages: [{ kind: "round-robin" }] }, entries: singles(size) })
      .stages[0];
    const pairs = new Set(matches.map(({ sides }) => `${sides.map(({ id }) => id).sort()}`));
    expect([matches.length, pairs.size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
  }
});
