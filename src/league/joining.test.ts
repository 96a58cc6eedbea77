import fc from "fast-check";
import { expect, test } from "vitest";
import { leagueSheet, schedule } from "./index.ts";

const WEEKS = 6;
const score = fc.oneof(
  { weight: 12, arbitrary: fc.integer({ min: 60, max: 280 }) },
  fc.constantFrom("absent", "vacant", { pins: 90, missedFrames: 3 }),
);
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const orNull = (value) => fc.constantFrom(null, value);

const rules = fc.record({
  base: orNull(210),
  percent: fc.constantFrom(80, 100),
  enteringGames: fc.constantFrom(3, 9),
  matchGamePoints: fc.constantFrom(0, 1),
  segmentStarts: fc.constantFrom([], [4]),
  rollingGames: orNull(5),
  rounding: fc.constantFrom("down", "nearest"),
  defaultAverage: orNull(120),
  newcomerScore: orNull(219),
  absenteeWinsSlot: fc.boolean(),
  missedByePoints: fc.constantFrom("unearned", "lost"),
  rankPoints: fc.constantFrom([], [3, 1.5]),
  teamDifference: fc.boolean(),
  dropLimit: orNull(10),
});

/** Three to five teams of two, of whom the first has an entering average. */
const leagues = fc
  .record({ rules, teams: fc.integer({ min: 3, max: 5 }), nights: exactly(WEEKS * 5 * 2, exactly(2, score)) })
  .map(({ rules, teams, nights }) => {
    const unbowled = [...nights];
    const side = (team, lane) => ({
      team: `Team ${team}`,
      lane,
      lines: [1, 2].map((slot) => ({ bowler: `Bowler ${team}.${slot}`, slot, games: unbowled.pop() })),
    });
    const matches = schedule({ teams, weeks: WEEKS }).flatMap((pairings, index) =>
      pairings.map(({ lane, teams }) => ({ week: index + 1, sides: teams.map((team, at) => side(team, lane + at)) })),
    );
    const bowlers = Array.from({ length: teams }, (_, index) => ({
      name: `Bowler ${index + 1}.1`,
      enteringAverage: 170,
    }));
    return { rules, bowlers, matches };
  });

/** What the sheet of a week prints, and each bowler's scores. */
function startAfter(league, week) {
  const { standings, bowlers, matches } = leagueSheet(league, { week });
  const lines = matches.flatMap(({ teams }) => teams.flatMap(({ lines }) => lines));
  const scoresOf = (name) =>
    lines.flatMap(({ bowler, games }) => (bowler === name ? games.filter(Number.isInteger) : []));
  return {
    teams: standings.map(({ team, ...figures }) => ({ name: team, ...figures })),
    bowlers: bowlers.map(({ name, games, pins, points }) => ({ name, games, pins, points, scores: scoresOf(name) })),
  };
}

function outcome({ standings, bowlers }) {
  return {
    standings: Object.fromEntries(standings.map(({ why: _, ...row }) => [row.team, row])),
    bowlers: Object.fromEntries(bowlers.map(({ highGame: _, highSeries: __, ...row }) => [row.name, row])),
  };
}

test("a season joined at any week ends with the averages and standings of the whole season", () => {
  fc.assert(
    fc.property(leagues, fc.integer({ min: 2, max: WEEKS }), (league, first) => {
      const matches = league.matches.filter(({ week }) => week >= first);
      const joined = leagueSheet({ ...league, matches, start: startAfter(league, first - 1) });
      expect(outcome(joined)).toEqual(outcome(leagueSheet(league)));
    }),
  );
});

test.each([1e308, Number.NaN, -10_000])("refuses a locked handicap of %d", (handicap) => {
  const locks = [{ week: 2, bowler: "Ann", average: 150, handicap }];
  expect(() => leagueSheet({ rules: { base: 200 }, matches: [], locks })).toThrow(
    "Ann's locked average and handicap in week 2 are not numbers up to 9999.",
  );
});
