import { describe, expect, test } from "vitest";
import { aLeague, created, given, onLeague, rulesChanged, typed } from "../../../../test/support/given.ts";
import { chunksOf } from "../../../files/bytes.ts";
import { readStart } from "../../../files/league/start.ts";
import { adjustPoints } from "../commands/adjustments.ts";
import { changeGroups } from "../commands/groups.ts";
import { nextSeasonOf } from "../commands/next-season.ts";
import { enterStart } from "../commands/starting-figures.ts";
import { typeScores } from "../commands/typed-scores.ts";
import { findLeague } from "../log/league-log.ts";
import { changeWeek } from "../schedule/weeks.ts";
import { previewLeague } from "./preview.ts";
import { parseRulesFile } from "./rules-file.ts";
import { leagueFiles } from "./spreadsheet.ts";

const startIn = (text) => readStart(chunksOf(Buffer.from(text)), 300, () => {});

/** Each night is its week and its teams in the order of their lanes, such as `Reds:Ann`. */
function file(...nights) {
  const rows = nights.flatMap(([week, ...teams]) =>
    teams.map((team, index) => `${week},${index + 1},${team.replace(":", ",")},${150 + index}`),
  );
  return `week,lane,team,bowler,game1\n${rows.join("\n")}\n`;
}

async function imported(text, rules = {}, facts = {}) {
  const { league, warnings } = await previewLeague(Buffer.from(text), rules, facts);
  const house = await given(created({ ...league, name: "Joined", weeks: 8 }));
  const rosters = async (week) => (await house.week(week)).rosters.flatMap(({ roster }) => roster).sort();
  return { house, league, warnings, rosters };
}

describe("an import", () => {
  test("gives each past week its own rosters, and keeps a regular who missed the last night", async () => {
    const reds = ["Ann", "Eve", "Eve", "Eve", "Sub"];
    const { league, rosters } = await imported(
      file(...reds.map((name, index) => [index + 1, `Reds:${name}`, "Blues:Cy"])),
    );
    expect([await rosters(1), await rosters(2), await rosters(5)]).toEqual([
      ["Ann", "Cy"],
      ["Cy", "Eve"],
      ["Cy", "Eve"],
    ]);
    expect(league.teams[1]).toEqual({ name: "Reds", roster: ["Eve"] });
  });

  test("does not schedule a team that has left", async () => {
    const stayed = ["A:Ann", "B:Ben", "C:Cy", "D:Dee"];
    const { house, warnings } = await imported(file([1, ...stayed, "E:Eli"], [2, ...stayed], [3, ...stayed]));
    expect(warnings).toEqual([expect.stringContaining("E has no scores after week 1")]);
    expect((await house.week(6)).pairings.flatMap(({ teams }) => teams).sort()).toEqual([1, 2, 3, 4]);
  });

  test("names a missing match and a missing week, which can then be typed", async () => {
    const all = ["A:Ann", "B:Ben", "C:Cy", "D:Dee"];
    const { house, warnings } = await imported(file([1, ...all], [2, "A:Ann", "B:Ben"], [4, ...all]));
    expect(warnings).toEqual([
      expect.stringContaining("for week 3."),
      expect.stringContaining("Week 2 has no scores for C, D"),
    ]);
    await house.when(typed(2, 3, ["Cy", 200]), typed(3, 3, ["Cy", 200]));
    expect((await house.sheet()).sheet.bowlers.find(({ name }) => name === "Cy").games).toBe(4);
  });

  test("reads dates either way round, a rotation, and the marks of the sheet", async () => {
    const rows = ["Reds,Ann,209,152,-", "Reds,Ben,202,-,114", "Reds,Cy,-,135,105"].map(
      (row) => `1,05/01/2026,1,${row}`,
    );
    const text = `week,date,lane,team,bowler,g1,g2,g3\n${rows.join("\n")}\n2,12/01/2026,1,Blues,Dee,a118,v120,100\n`;
    const { house } = await imported(text);
    const { date, results } = await house.week(1);
    expect([date, results[0].teams[0].games]).toEqual(["2026-01-05", [411, 287, 219]]);
    expect((await house.week(2)).results[0].teams[0].lines[0].games).toEqual(["absent", "vacant", 100]);
    expect((await house.week(3)).date).toBe("2026-01-19");
  });
});

describe("starting figures", () => {
  test("are read from two tables, with halves and thousands", async () => {
    expect(await startIn('Last sheet\nTeam,Won,Lost\nReds,30½,5.5\n\nName,Gms,Pins,Avg\nAnn,42,"7,657",182\n')).toEqual(
      {
        teams: [{ name: "Reds", won: 30.5, lost: 5.5 }],
        bowlers: [{ name: "Ann", games: 42, pins: 7657 }],
      },
    );
  });

  test.each([
    ["bowler,games,pins\nAnn,3,4500", "Line 2: Ann cannot have 4500 pins in 3 games"],
    ["bowler,games,pins\nAnn,3,450\nANN,3,450", "Line 3: ANN is here twice"],
    ["team,won,lost\nReds,3.3,1", "not whole or half points"],
    ["team,won\nReds,3", '"lost" is empty'],
  ])("are refused: %j", async (text, message) => {
    await expect(startIn(text)).rejects.toThrow(message);
  });

  test("put a new league at their week, and cannot cover a week that has scores", async () => {
    const start = {
      week: 2,
      teams: [{ name: "blues", won: 6, lost: 2 }],
      bowlers: [{ name: "Ann", games: 6, pins: 1080 }],
    };
    const house = await given(aLeague(), onLeague(enterStart, start));
    const { latestWeek, next, sheet } = await house.sheet();
    expect([latestWeek, next.week, sheet.standings[0].team, sheet.bowlers[0].average]).toEqual([2, 3, "Blues", 180]);
    await house.when(typed(3, 1, ["Ann", 100], ["Ben", 100]));
    await expect(house.when(onLeague(enterStart, { ...start, week: 3 }))).rejects.toThrow("include week 3");
  });
});

async function aSeason() {
  return given(
    aLeague({ teams: 4, startDate: "2026-01-05", rules: { base: 200, matchGamePoints: 1, enteringGames: 1 } }),
    onLeague(enterStart, {
      bowlers: [{ name: "Ann", games: 2, pins: 300, scores: [140, 160] }],
      teams: [{ name: "Reds", won: 1.5, lost: 0 }],
    }),
    onLeague(changeGroups, {
      divisions: [{ team: 1, division: "East" }],
      categories: [{ bowler: "Ann", category: "Women" }],
    }),
    typed(1, 1, ["Ann", 181], ["=Sub", 120]),
    typed(1, 2, ["Cy", "absent"], ["Dee", { pins: 90, missedFrames: 2 }]),
    typed(1, 3, ["Eli", 170], [null, "vacant"]),
    onLeague(adjustPoints, 1, 2, { points: 2, note: "Lane fault" }),
    rulesChanged({ percent: 80 }, 2),
    onLeague(changeWeek, 4, { playoff: true }),
  );
}

test("a league goes out as files, and reads back to the same sheet", async () => {
  const house = await aSeason();
  const files = await leagueFiles(house.draft, (await findLeague(house.draft, 1)).state);
  const { rules, facts } = parseRulesFile(files.rules, "rules.json");
  const back = await imported(files.scores, rules, { ...facts, start: await startIn(files.start) });

  async function figures({ sheet: read }) {
    const { standings, bowlers, adjustments, highs, rules } = (await read(1)).sheet;
    const rows = Object.fromEntries(bowlers.map(({ id: _, ...row }) => [row.name, row]));
    return { standings, rows, adjustments, highs, rules };
  }
  expect(await figures(back.house)).toEqual(await figures(house));
  expect((await back.house.week(4)).playoff).toBe(true);
});

test("the next season has the latest rules, and final averages to enter with", async () => {
  const { draft } = await aSeason();
  const next = await nextSeasonOf(draft, (await findLeague(draft, 1)).state, { name: "Next" });
  expect(next).toMatchObject({ weeks: 4, rules: { percent: 80 }, divisions: [{ team: "Reds", division: "East" }] });
  const entering = Object.fromEntries(next.bowlers.map(({ name, enteringAverage }) => [name, enteringAverage]));
  expect(entering).toMatchObject({ Ann: 160, Ben: 150, Eli: 170 });
});

test("a make-up as bowled leaves the weeks since alone, and follows a correction to them", async () => {
  const night = (week, score) => typed(week, 1, ["Ann", score], ["Ben", 100]);
  const rules = { base: 200, enteringGames: 1, makeUps: "as-bowled" };
  const house = await given(aLeague({ startDate: "2026-01-05", rules }), night(1, 100), night(3, 200));
  async function averageIn(week) {
    const lines = (await house.week(week)).results[0].teams.flatMap((team) => team.lines);
    return lines.find(({ bowler }) => bowler === "Ann").rating.average;
  }
  const lines = ["Ann", "Ben"].map((bowler, index) => ({ bowler, slot: index + 1, games: [300] }));
  await house.when(onLeague(typeScores, 2, 1, { bowledOn: "2026-01-21", lines }), night(4, 100));
  expect([await averageIn(2), await averageIn(3), await averageIn(4)]).toEqual([150, 100, 200]);
  await house.when(night(3, 140));
  expect([await averageIn(2), await averageIn(3), await averageIn(4)]).toEqual([120, 100, 180]);
});

test("weeks that the starting figures no longer cover get matches again", async () => {
  const after = (week) => onLeague(enterStart, { week, teams: [{ name: "Reds", won: 4, lost: 0 }] });
  const house = await given(aLeague({ teams: 4 }), after(3), after(1));
  const weeks = await Promise.all([1, 2, 3, 4].map((week) => house.week(week)));
  const meetings = weeks.map(({ pairings }) => pairings.map(({ teams }) => teams.toSorted().join()));
  expect(meetings.map(({ length }) => length)).toEqual([0, 2, 2, 2]);
  expect(new Set(meetings.flat()).size).toBe(6);
});
