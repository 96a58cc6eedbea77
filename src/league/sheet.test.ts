import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { leagueSheet, schedule } from "./index.ts";

const NINETY_OF_220 = { base: 220, percent: 90 };

/** A team from its bowlers' games. Its bowlers are named A1, A2 and so on. */
const side = (team, ...nights) => ({
  team,
  lane: 1,
  lines: nights.map((games, slot) => ({ bowler: `${team}${slot + 1}`, slot: slot + 1, games })),
});
const match = (week, ...sides) => ({ week, sides });
const entering = (averages) => Object.entries(averages).map(([name, enteringAverage]) => ({ name, enteringAverage }));
const firstTeam = (league) => leagueSheet(league).matches.at(-1).teams[0];
const pointsIn = (league) =>
  leagueSheet(league)
    .matches.at(-1)
    .teams.map(({ points, lost, unearned }) => [points, lost, unearned]);

describe("averages and handicaps", () => {
  it("drop the fraction, and explain themselves", () => {
    const matches = [
      [150, 150, 150],
      [149, 149, 149],
      [150, 150, 150],
    ].map((games, week) => match(week + 1, side("A", games)));
    expect(leagueSheet({ rules: NINETY_OF_220, matches }).bowlers).toMatchObject([
      {
        games: 9,
        pins: 1347,
        average: 149,
        handicap: 63,
        why: { average: "1347 / 9 = 149", handicap: "90% of (220 - 149) = 63" },
      },
    ]);
  });

  it.each([
    [{ base: 200, percent: 70 }, 110, 63],
    [NINETY_OF_220, 231, 0],
    [{ ...NINETY_OF_220, negativeHandicap: true }, 231, -9],
    [{ ...NINETY_OF_220, maxHandicap: 50 }, 100, 50],
    [{ ...NINETY_OF_220, maxHandicap: 0 }, 100, 0],
    [{}, 100, 0],
  ])("under %j an average of %i gets %i", (rules, average, handicap) => {
    expect(leagueSheet({ rules, bowlers: entering({ A1: average }), matches: [] }).bowlers[0].handicap).toBe(handicap);
  });

  it("use the entering average until enough games are bowled, or else the first night's own", () => {
    const matches = [1, 2, 3].map((week) =>
      match(week, side("A", [200, 200, 200], week === 1 ? [127, 125, 82] : [150, 150, 150])),
    );
    const sheet = leagueSheet({ rules: { enteringGames: 6 }, bowlers: entering({ A1: 150 }), matches });
    expect(sheet.matches.map(({ teams }) => teams[0].lines.map(({ rating }) => rating.average))).toEqual([
      [150, 111],
      [150, 111],
      [200, 130],
    ]);
  });

  it("follow a correction, except in a locked week", () => {
    const league = (pins, locks) => ({
      rules: NINETY_OF_220,
      locks,
      matches: [match(1, side("A", [pins])), match(2, side("A", [150]))],
    });
    const lock = { week: 2, bowler: "A1", average: 120, handicap: 90 };
    expect([league(120), league(170), league(170, [lock])].map((each) => firstTeam(each).games)).toEqual([
      [240],
      [195],
      [240],
    ]);
  });
});

describe("a lineup", () => {
  it("counts the absent, the vacant and the late for the team, but for no average", () => {
    const late = { pins: 100, missedFrames: 3 };
    const league = {
      rules: { ...NINETY_OF_220, legalLineup: 1 },
      bowlers: entering({ A1: 128, A3: 150 }),
      matches: [match(1, side("A", ["absent"], ["vacant"], [late], ["absent"]))],
    };
    expect(firstTeam(league)).toMatchObject({ scratch: [118 + 120 + 142 + 120], games: [500 + 82 + 90 + 63 + 90] });
    expect(firstTeam(league).lines[2].why).toEqual(["100 + 3/10 of 140 = 142"]);
    expect(leagueSheet(league).bowlers.map(({ games }) => games)).toEqual([0, 0, 0, 0]);
  });

  it("gives a substitute between games their own handicap", () => {
    const lines = [
      { bowler: "Ann", slot: 1, games: [100, null] },
      { bowler: "Sub", slot: 1, games: [null, 100] },
    ];
    const league = {
      rules: { base: 200 },
      teams: [{ name: "A", roster: ["Ann"] }],
      bowlers: entering({ Ann: 150, Sub: 190 }),
      matches: [match(1, { team: "A", lane: 1, lines })],
    };
    expect(firstTeam(league).games).toEqual([150, 110]);
    expect(leagueSheet(league).bowlers.map(({ team, highSeries }) => [team, highSeries])).toEqual([
      ["A", null],
      [null, null],
    ]);
  });

  it.each([
    [[match(1, side("A", [301]))], "invalid-score"],
    [[match(1, side("A", [1])), match(1, side("A", [1]))], "invalid-schedule"],
    [[match(1, { team: "A", lines: [...side("A", [1]).lines, ...side("B", [1]).lines] })], "invalid-lineup"],
  ])("that cannot be is refused %#", (matches, code) =>
    expect(() => leagueSheet({ matches })).toThrow(expect.objectContaining({ code })),
  );
});

describe("points", () => {
  const split = (total) => [total.map((pins) => pins - 630), ...Array(3).fill([210, 210, 210])];
  const night = [match(1, side("A", ...split([930, 887, 882])), side("B", ...split([855, 921, 890])))];

  it("go by game and series", () => {
    expect(pointsIn({ matches: night })).toEqual([
      [2, 2, 0],
      [2, 2, 0],
    ]);
    expect(pointsIn({ rules: { gamePoints: 2 }, matches: night })).toEqual([
      [3, 4, 0],
      [4, 3, 0],
    ]);
  });

  it("are split on a tie, slot against slot too", () => {
    const matches = [match(1, side("A", [150], [100]), side("B", [150], [90]))];
    expect(pointsIn({ rules: { matchGamePoints: 1, matchSeriesPoints: 2 }, matches })).toEqual([
      [6.5, 1.5, 0],
      [1.5, 6.5, 0],
    ]);
  });

  it("against a bye or a forfeit must be earned", () => {
    const bowlers = entering({ A1: 150, A2: 150, A3: 150, A4: 150 });
    const present = side("A", [140, 139], ...Array(3).fill([140, 140]));
    const short = side("B", [300, 300], ...Array(3).fill(["absent", "absent"]));
    expect(pointsIn({ bowlers, matches: [match(1, present)] })).toEqual([[1, 0, 2]]);
    expect(pointsIn({ bowlers, matches: [match(1, present, short)] })).toEqual([
      [1, 0, 2],
      [0, 3, 0],
    ]);
    expect(leagueSheet({ bowlers, matches: [match(1, present)] }).standings[0].percentage).toBe(33.3);
  });

  it("wait for games that are still to be bowled", () => {
    expect(pointsIn({ matches: [match(1, side("A", [150, 150, null]), side("B", [100, null, null]))] })).toEqual([
      [1, 0, 0],
      [0, 1, 0],
    ]);
  });

  it("start again in each segment, and ties in the standings go to pins", () => {
    const matches = [match(1, side("A", [200]), side("B", [100])), match(2, side("A", [150]), side("B", [160]))];
    const table = (standings) => standings.map(({ team, won }) => `${team} ${won}`);
    expect(table(leagueSheet({ matches }).standings)).toEqual(["A 2", "B 2"]);
    const { standings, segments, bowlers } = leagueSheet({ rules: { segmentStarts: [2] }, matches });
    expect([table(standings), table(segments[0].standings), bowlers[0].average]).toEqual([
      ["B 2", "A 0"],
      ["A 2", "B 0"],
      175,
    ]);
  });
});

it("honours go to bowlers with enough games", () => {
  const matches = [
    match(1, side("A", [180, 190], [280, "absent"])),
    match(2, side("A", [200, 150], ["absent", "absent"])),
  ];
  const { highs, mostImproved } = leagueSheet({
    rules: { base: 200, minGames: 3 },
    bowlers: entering({ A1: 170, A2: 100 }),
    matches,
  });
  expect(highs.bowlers).toMatchObject({
    scratchGame: [{ name: "A1", score: 200, week: 2 }],
    scratchSeries: [{ score: 370 }],
    handicapSeries: [{ score: 430 }],
  });
  expect([highs.teams.scratchGame[0].score, mostImproved]).toEqual([
    460,
    [{ name: "A1", from: 170, to: 180, gain: 10 }],
  ]);
});

it("points won, lost and unearned add up to those on offer", () => {
  const score = fc.oneof(
    { weight: 3, arbitrary: fc.integer({ min: 148, max: 152 }) },
    fc.constantFrom("absent", "vacant", { pins: 60, missedFrames: 5 }),
  );
  const points = fc.nat(3);
  const rules = fc.record({
    base: fc.option(fc.constant(200)),
    gamePoints: points,
    seriesPoints: points,
    matchGamePoints: points,
    matchSeriesPoints: points,
  });
  fc.assert(
    fc.property(rules, fc.integer({ min: 2, max: 5 }), fc.infiniteStream(score), (given, teams, scores) => {
      const night = () => [1, 2, 3].map(() => scores.next().value);
      const matches = schedule({ teams, weeks: 3 }).flatMap((pairings, week) =>
        pairings.map((pairing) => match(week + 1, ...pairing.teams.map((team) => side(`T${team}-`, night(), night())))),
      );
      const sheet = leagueSheet({ rules: given, matches });
      const offered =
        3 * (given.gamePoints + 2 * given.matchGamePoints) + given.seriesPoints + 2 * given.matchSeriesPoints;
      for (const { won, lost, unearned } of sheet.standings) expect(won + lost + unearned).toBe(3 * offered);
      for (const {
        teams: [one, other],
      } of sheet.matches)
        expect(one.points + (other?.points ?? 0)).toBeLessThanOrEqual(offered);
    }),
  );
});
