import { describe, expect, it } from "vitest";
import {
  aLeague,
  averageEntered,
  bowledOut,
  given,
  locked,
  opened,
  rulesChanged,
  substituted,
  teamChanged,
  typed,
} from "../../../../test/support/given.ts";
import { sectionsOf } from "../../../reports/league/sheet.ts";
import { textOf } from "../../../reports/table.ts";

const bowledWeek = (week) => [typed(week, 1, ["Ann", 160], ["Ben", 140]), typed(week, 2, ["Cy", 150], ["Dee", 150])];

const totalsIn = async (house, week) =>
  (await house.week(week)).results[0].teams.map(({ team, games }) => `${team} ${games}`).sort();

const membersIn = async (house, week) =>
  (await house.sheet(week)).sheet.bowlers.map(({ name, team }) => `${name} ${team}`).sort();

describe("a locked week", () => {
  it("holds its rules, and so its vacancies and its points, until it is unlocked", async () => {
    const vacancy = typed(1, 1, ["Ann", 160], [null, "vacant"]);
    const house = await given(aLeague({ rosters: { Reds: ["Ann", null] } }), vacancy, bowledWeek(1)[1], locked(1));
    const before = (await house.week(1)).results;
    await house.when(rulesChanged({ base: 150, vacantScore: 100, gamePoints: 5 }));
    expect((await house.week(1)).results).toEqual(before);
    await house.when(locked(1, false));
    expect(await totalsIn(house, 1)).toEqual(["Blues 300", "Reds 310"]);
  });

  it("has a sheet that names the base that it was scored by", async () => {
    const house = await given(aLeague(), ...bowledWeek(1), ...bowledWeek(2), locked(1));
    await house.when(rulesChanged({ base: 240 }));
    const bases = [(await house.sheet(1)).sheet.rules.base, (await house.sheet(2)).sheet.rules.base];
    expect(bases).toEqual([200, 240]);
  });

  it("holds that an absentee had no average", async () => {
    const absent = typed(1, 1, ["Ann", 160], ["Ben", "absent"]);
    const house = await given(aLeague({ newcomers: ["Ben"] }), absent, bowledWeek(1)[1], locked(1));
    await house.when(averageEntered("Ben", 220));
    expect(await totalsIn(house, 1)).toEqual(["Blues 400", "Reds 410"]);
  });

  it("holds a substitute who comes in after the lock", async () => {
    const house = await given(aLeague(), locked(1), opened(), substituted("Ann", "Sam", 100), bowledOut());
    await house.when(averageEntered("Sam", 200));
    expect(await totalsIn(house, 1)).toEqual(["Blues 280", "Reds 330"]);
  });
});

describe("a change from a given week", () => {
  it.each([
    ["of a rule", rulesChanged({ base: 210 }, 2), ["Blues 420", "Reds 420"]],
    ["of an entering average", averageEntered("Ann", 170, 2), ["Blues 400", "Reds 380"]],
  ])("%s leaves the weeks before alone", async (_, command, second) => {
    const house = await given(aLeague(), ...bowledWeek(1), ...bowledWeek(2));
    await house.when(command);
    expect([await totalsIn(house, 1), await totalsIn(house, 2)]).toEqual([["Blues 400", "Reds 400"], second]);
  });
});

describe("a roster", () => {
  it("changes from the first week that the team has not bowled", async () => {
    const house = await given(aLeague(), ...bowledWeek(1));
    await house.when(teamChanged(1, "Reds", ["Ann", "Sam"]), averageEntered("Sam", 130));
    expect((await house.sheet(1)).rosters[0].bowlers).toEqual(["Ann", "Ben"]);
    expect(await membersIn(house, 2)).toEqual(["Ann Reds", "Ben null", "Cy Blues", "Dee Blues", "Sam Reds"]);
  });

  it("changes from an earlier week if the secretary says so, unless that puts a bowler on two", async () => {
    const house = await given(aLeague(), ...bowledWeek(1), teamChanged(2, "Blues", ["Cy", null]));
    await expect(house.when(teamChanged(1, "Reds", ["Ann", "Dee"], 1))).rejects.toThrow("In week 1 a bowler of Reds");
    await house.when(teamChanged(1, "Reds", ["Ann", "Sam"], 1));
    expect(await membersIn(house, 1)).toContain("Sam Reds");
  });

  it("of today does not hinder the correction of an old week", async () => {
    const withSam = (pins) => typed(1, 1, ["Sam", pins], ["Ben", 140]);
    const house = await given(aLeague(), opened(), bowledOut(), withSam(100), teamChanged(2, "Blues", ["Cy", "Sam"]));
    await house.when(typed(1, 2, ["Cy", 150]), withSam(110));
    expect(await totalsIn(house, 1)).toEqual(["Blues 340", "Reds 390"]);
  });

  it("shows what a bowler bowled for another team, and not their absent score", async () => {
    const house = await given(
      aLeague(),
      typed(1, 1, ["Cy", 222], ["Ben", 1]),
      typed(1, 2, ["Cy", "absent"], ["Dee", 1]),
    );
    const rows = sectionsOf((await house.sheet()).sheet)
      .at(-1)
      .tables.flatMap(({ rows }) => rows);
    expect(textOf(rows.find(([name]) => name === "Cy").at(-1))).toBe("222");
  });
});

describe("the sheet stays on its week", () => {
  const firstWeek = [...bowledWeek(1), typed(1, 3, ["Eli", 1], ["Fay", 1]), typed(1, 4, ["Gus", 1], ["Hal", 1])];

  it.each([
    ["when one bowler of most teams pre-bowls", ["Ann", "Cy", "Eli"].map((name, at) => typed(2, at + 1, [name, 150]))],
    ["when one match of a later week is bowled on the lanes", [opened(3, { team: 1 })]],
  ])("%s", async (_, commands) => {
    const house = await given(aLeague({ teams: 4 }), ...firstWeek);
    await house.when(...commands);
    expect((await house.sheet()).latestWeek).toBe(1);
  });
});
