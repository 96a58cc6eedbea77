import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { positionRound, schedule } from "../index.ts";

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const meetings = (weeks) => weeks.flat().map(({ teams }) => teams.toSorted((a, b) => a - b).join());

function mostVisits(weeks) {
  const visits = new Map();
  for (const { lane, teams } of weeks.flat())
    for (const team of teams) visits.set(`${team} ${lane}`, (visits.get(`${team} ${lane}`) ?? 0) + 1);
  return Math.max(...visits.values());
}

describe("a schedule", () => {
  it.each(numbers(48).slice(1))(
    "of %i teams has each pairing once a cycle, each team once a week, and spreads the lanes",
    (teams) => {
      const pairs = Math.ceil(teams / 2);
      const cycle = 2 * pairs - 1;
      const weeks = schedule({ teams, weeks: 2 * cycle });
      for (const week of weeks) {
        expect(week.flatMap((pairing) => pairing.teams).sort((a, b) => a - b)).toEqual(numbers(teams));
        expect(week.map(({ lane }) => lane)).toEqual(numbers(pairs).map((pair) => 2 * pair - 1));
      }
      for (const half of [weeks.slice(0, cycle), weeks.slice(cycle)])
        expect(new Set(meetings(half)).size).toBe(cycle * pairs);
      expect(mostVisits(weeks)).toBeLessThanOrEqual(Math.ceil(weeks.length / pairs) + 1);
    },
  );

  it("of 16 teams puts none on a pair more than twice in 11 weeks", () =>
    expect(mostVisits(schedule({ teams: 16, weeks: 11 }))).toBe(2));

  it("loses no pairing to its position rounds", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 9 }),
        fc.uniqueArray(fc.integer({ min: 2, max: 12 }), { maxLength: 3 }),
        (teams, positionRounds) => {
          const weeks = schedule({ teams, weeks: 12, positionRounds, firstLane: 5 });
          expect(numbers(12).filter((week) => weeks[week - 1] === null)).toEqual(
            positionRounds.toSorted((a, b) => a - b),
          );
          const cycle = meetings(weeks.filter(Boolean).slice(0, teams - 1 + (teams % 2)));
          expect([new Set(cycle).size, weeks[0][0].lane]).toEqual([cycle.length, 5]);
        },
      ),
      { numRuns: 25 },
    );
  });

  it("goes on from weeks already bowled with the teams that have not met", () => {
    const played = [
      [
        [1, 2],
        [3, 4],
        [5, 6],
      ],
      [
        [1, 3],
        [2, 5],
        [4, 6],
      ],
    ].map((week) => week.map((teams, pair) => ({ lane: 2 * pair + 1, teams })));
    const weeks = schedule({ teams: 6, weeks: 5, played });
    expect([weeks.slice(0, 2), new Set(meetings(weeks)).size]).toEqual([played, 15]);
  });

  it("has no teams meet in successive weeks, whatever was bowled before", () => {
    const orders = (teams) => fc.array(fc.shuffledSubarray(numbers(teams), { minLength: teams }), { minLength: 1 });
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 10 }).chain(orders), (bowled) => {
        const played = bowled.map((order) => positionRound(order));
        const weeks = schedule({ teams: bowled[0].length, weeks: played.length + 8, played });
        for (let week = played.length; week < weeks.length; week++) {
          const both = meetings(weeks.slice(week - 1, week + 1));
          expect(new Set(both).size).toBe(both.length);
        }
      }),
      { numRuns: 40 },
    );
  });

  it.each([{ teams: 1 }, { weeks: 0 }, { firstLane: 2 }, { positionRounds: [9] }])("cannot have %j", (options) => {
    expect(() => schedule({ teams: 4, weeks: 3, ...options })).toThrow(
      expect.objectContaining({ code: "invalid-schedule" }),
    );
  });
});

it("a position round pairs neighbours in the standings", () => {
  expect(positionRound([3, 1, 2], 5)).toEqual([
    { lane: 5, teams: [3, 1] },
    { lane: 7, teams: [2] },
  ]);
});
