import { describe, expect, test } from "vitest";
import { sectionsOf } from "../reports/league/sheet.ts";
import { textOf } from "../reports/table.ts";
import { leagueSheet } from "./index.ts";

/** Each row is a bowler and their games. */
const side = (team, rows, more = {}) => ({
  team,
  lane: team === "Reds" ? 1 : 2,
  lines: rows.map(([bowler, ...games], index) => ({ bowler, slot: index + 1, games })),
  ...more,
});
const match = (week, reds, blues) => ({ week, sides: [side("Reds", reds), ...(blues ? [side("Blues", blues)] : [])] });
const entering = (averages) => Object.entries(averages).map(([name, enteringAverage]) => ({ name, enteringAverage }));
const bowler = ({ bowlers }, name) => bowlers.find((row) => row.name === name);
const reds = ({ matches }, index = 0) => matches[index].teams[0];
const table = ({ standings }) => standings.map(({ team, won, lost, unearned }) => [team, won, lost, unearned]);

describe("averages", () => {
  test("a rolling average drops the oldest of the scores carried in", () => {
    const start = { bowlers: [{ name: "Ann", games: 3, pins: 420, scores: [100, 150, 170] }] };
    const sheet = leagueSheet({ rules: { rollingGames: 3 }, start, matches: [match(1, [["Ann", 190]])] });
    expect(bowler(sheet, "Ann")).toMatchObject({ games: 4, pins: 610, average: 170 });
    expect(bowler(sheet, "Ann").why.average).toBe("The last 3 games: 510 / 3 = 170");
  });

  test("games carried in without their scores roll off at their own average", () => {
    const start = { bowlers: [{ name: "Ann", games: 30, pins: 4500 }] };
    const sheet = leagueSheet({ rules: { rollingGames: 4 }, start, matches: [match(1, [["Ann", 190]])] });
    expect(bowler(sheet, "Ann").average).toBe(160);
  });

  test("rounding to the nearest takes the handicap from the exact average", () => {
    const matches = [match(1, [["Ann", 150, 151]])];
    const rated = (rounding) => bowler(leagueSheet({ rules: { base: 200, percent: 100, rounding }, matches }), "Ann");
    expect(rated("nearest")).toMatchObject({ average: 151, handicap: 50 });
    expect(rated("down")).toMatchObject({ average: 150, handicap: 50 });
  });

  test("a drop limit holds the handicap, and not the average", () => {
    const league = { bowlers: entering({ Ann: 180 }), matches: [match(1, [["Ann", 160, 160, 160]])] };
    const sheet = leagueSheet({ ...league, rules: { base: 200, dropLimit: 10 } });
    expect(bowler(sheet, "Ann")).toMatchObject({ average: 160, handicap: 30 });
  });

  test("a rule and an entering average change from their week on", () => {
    const { matches } = leagueSheet({
      rules: { base: 200, enteringGames: 9 },
      bowlers: entering({ Ann: 150 }),
      ruleChanges: [{ fromWeek: 2, rules: { base: 210 } }],
      averageChanges: [{ fromWeek: 3, name: "Ann", enteringAverage: 170 }],
      matches: [1, 2, 3].map((week) => match(week, [["Ann", 100]])),
    });
    expect(matches.map(({ teams }) => teams[0].lines[0].rating.handicap)).toEqual([50, 60, 40]);
  });

  test("a bowler who changes slots has one night", () => {
    const lines = [
      { bowler: "Ann", slot: 1, games: [100, null] },
      { bowler: "Ann", slot: 2, games: [null, 200] },
      { bowler: "Ben", slot: 2, games: [120, null] },
      { bowler: "Cy", slot: 1, games: [null, 130] },
    ];
    const sheet = leagueSheet({ matches: [{ week: 1, sides: [{ team: "Reds", lane: 1, lines }] }] });
    expect(reds(sheet).lines.map(({ rating }) => rating.average)).toEqual([150, 150, 120, 130]);
    expect(bowler(sheet, "Ann").highSeries).toBe(300);
  });
});

describe("what a game counts", () => {
  const rules = { base: 220, percent: 90, legalLineup: 0 };
  const totals = (more, rows, averages = {}) =>
    reds(leagueSheet({ rules: { ...rules, ...more }, bowlers: entering(averages), matches: [match(1, rows)] })).games;

  test("an absentee without an average has the default one, even beside a first average", () => {
    expect(totals({ defaultAverage: 120 }, [["Ann", "absent", 200]])).toEqual([110 + 90, 200 + 18]);
  });

  test("an absence by percentage", () => {
    expect(totals({ base: null, absentPercent: 10 }, [["Ann", "absent"]], { Ann: 155 })).toEqual([139]);
  });

  test("a vacancy with a handicap of its own", () => {
    expect(totals({ vacantScore: 199, vacantHandicap: 0 }, [[null, "vacant"]])).toEqual([199]);
  });

  test("a newcomer counts a fixed score for one night, and the real games start the average", () => {
    const matches = [match(1, [["Ann", 100, 250]]), match(2, [["Ann", 100, 100]])];
    const sheet = leagueSheet({ rules: { ...rules, newcomerScore: 219 }, matches });
    expect([reds(sheet).games, reds(sheet, 1).games]).toEqual([
      [219, 219],
      [140, 140],
    ]);
  });

  test("by team difference only the weaker team has a handicap", () => {
    const { matches } = leagueSheet({
      rules: { teamDifference: true, percent: 90 },
      bowlers: entering({ Ann: 100, Ben: 105, Cy: 140, Dee: 140 }),
      matches: [
        match(
          1,
          [
            ["Ann", 100],
            ["Ben", 100],
          ],
          [
            ["Cy", 100],
            ["Dee", 100],
          ],
        ),
      ],
    });
    expect(matches[0].teams.map(({ games }) => games)).toEqual([[267], [200]]);
    expect(matches[0].teams[0].why[0]).toBe("Game 1 handicap: 90% of (280 - 205) = 67");
  });
});

describe("points", () => {
  test("an absentee's higher score wins nothing, and the opponent still loses", () => {
    const sheet = leagueSheet({
      rules: { gamePoints: 0, seriesPoints: 0, matchGamePoints: 1, absenteeWinsSlot: false },
      bowlers: entering({ Ann: 200 }),
      matches: [
        match(
          1,
          [
            ["Ann", "absent"],
            ["Ben", 150],
          ],
          [
            ["Cy", 100],
            ["Dee", 100],
          ],
        ),
      ],
    });
    expect(table(sheet)).toEqual([
      ["Reds", 1, 0, 1],
      ["Blues", 0, 2, 0],
    ]);
    expect([bowler(sheet, "Ann").points, bowler(sheet, "Ben").points]).toEqual([0, 1]);
  });

  test("points missed on a bye may be lost", () => {
    const league = { bowlers: entering({ Ann: 200 }), matches: [match(1, [["Ann", 100]])] };
    expect(table(leagueSheet({ ...league, rules: { missedByePoints: "lost" } }))).toEqual([["Reds", 0, 2, 0]]);
  });

  test("each week's places earn points, and equal series share a place", () => {
    const matches = [match(1, [["Ann", 100]], [["Cy", 150]]), match(2, [["Ann", 100]], [["Cy", 100]])];
    const sheet = leagueSheet({ rules: { gamePoints: 0, seriesPoints: 0, rankPoints: [3, 1] }, matches });
    expect(table(sheet)).toEqual([
      ["Blues", 6, 0, 0],
      ["Reds", 4, 0, 0],
    ]);
  });

  test("a playoff moves averages and no standings, and the sheet shows an adjustment's note", () => {
    const sheet = leagueSheet({
      playoffWeeks: [2],
      adjustments: [{ week: 1, team: "Blues", points: -0.5, lost: 0.5, note: "Late fees" }],
      matches: [match(1, [["Ann", 100]], [["Cy", 150]]), match(2, [["Ann", 200]], [["Cy", 100]])],
    });
    expect(table(sheet)).toEqual([
      ["Blues", 1.5, 0.5, 0],
      ["Reds", 0, 2, 0],
    ]);
    expect(bowler(sheet, "Ann").average).toBe(150);
    const { tables } = sectionsOf(sheet).find(({ title }) => title === "Adjusted points");
    expect(tables[0].rows[0].map(textOf)).toEqual(["1", "Blues", "-½", "+½", "Late fees"]);
  });
});

test("divisions have their own places, and categories their own highs and base", () => {
  const sheet = leagueSheet({
    rules: { base: 200, categoryBases: [{ category: "youth", base: 150 }] },
    divisions: [
      { team: "Reds", division: "West" },
      { team: "Blues", division: "East" },
    ],
    categories: [{ bowler: "Ann", category: "Youth" }],
    matches: [match(1, [["Ann", 100]], [["Cy", 150]])],
  });
  expect(sheet.divisions.map(({ name, standings: [first] }) => [name, first.place])).toEqual([
    ["East", 1],
    ["West", 1],
  ]);
  expect(bowler(sheet, "Ann").handicap).toBe(50);
  expect(sheet.categories[0].highs.scratchGame).toEqual([{ name: "Ann", score: 100, week: 1 }]);
});

describe("make-ups", () => {
  const dates = [5, 12, 19, 26].map((day, index) => ({
    week: index + 1,
    date: `2026-01-${`${day}`.padStart(2, "0")}`,
  }));
  function averages(makeUps, bowledOn, weeks = dates) {
    const night = (score, index) => ({
      week: index + 1,
      sides: [side("Reds", [["Ann", score]], { bowledOn: bowledOn[index + 1] })],
    });
    const { matches } = leagueSheet({ rules: { makeUps }, dates: weeks, matches: [100, 160, 220, 150].map(night) });
    return matches.map(({ teams }) => teams[0].lines[0].rating.average);
  }

  test("as bowled, one uses the averages of its day and moves only later nights", () => {
    expect(averages("as-bowled", { 2: "2026-01-22" })).toEqual([100, 160, 100, 160]);
    expect(averages("as-scheduled", { 2: "2026-01-22" })).toEqual([100, 100, 130, 160]);
  });

  test("a pre-bowl keeps its place", () => {
    expect(averages("as-bowled", { 3: "2026-01-06" })).toEqual([100, 100, 130, 160]);
  });

  test("a postponed week is a make-up for all", () => {
    const postponed = dates.with(1, { week: 2, date: "2026-01-22", postponed: true });
    expect(averages("as-bowled", {}, postponed)).toEqual([100, 160, 100, 160]);
  });

  test("of two weeks that are put off to one day, the first counts on its own sheet", () => {
    const weeks = dates.map((given) => (given.week <= 2 ? { ...given, date: "2026-01-20", postponed: true } : given));
    const matches = [100, 160].map((score, index) => ({ week: index + 1, sides: [side("Reds", [["Ann", score]])] }));
    // An adjustment makes week 3 known, though nobody has bowled it.
    const adjustments = [{ week: 3, team: "Reds", points: 1, note: "By the board" }];
    const league = { rules: { makeUps: "as-bowled" }, dates: weeks, matches, adjustments };
    expect(leagueSheet(league, { week: 1 }).bowlers).toMatchObject([{ name: "Ann", games: 1, pins: 100 }]);
  });
});
