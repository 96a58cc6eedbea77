import { describe, expect, it } from "vitest";
import { aLeague, given, onLeague, typed } from "../../../test/support/given.ts";
import { titleChances } from "../../league/honours/title-race.ts";
import { changeGroups } from "../leagues/commands/groups.ts";
import { findLeague } from "../leagues/log/league-log.ts";
import { changeWeek } from "../leagues/schedule/weeks.ts";
import { leagueForecast } from "./league.ts";

const NAMES = { 1: ["Ann", "Ben"], 2: ["Cy", "Dee"], 3: ["Eli", "Fay"], 4: ["Gus", "Hal"] };

/** Both of a team's bowlers have these scores. */
const scored = (week, team, ...games) => typed(week, team, ...NAMES[team].map((name) => [name, ...games]));
const beats = (week, winner, loser) => [scored(week, winner, 200), scored(week, loser, 100)];
const paired = (week, ...matches) =>
  onLeague(changeWeek, week, { pairings: matches.map((teams, index) => ({ lane: 2 * index + 1, teams })) });

async function race({ draft }) {
  const { state } = await findLeague(draft, 1);
  const { weeksLeft, teams } = await leagueForecast(state, async (race) => titleChances(race));
  for (const { chance, status } of teams)
    expect([chance === 1, chance === 0]).toEqual([status === "clinched", status === "out"]);
  const by = (field) => Object.fromEntries(teams.map((team) => [team.name, team[field]]));
  return { weeksLeft, status: by("status"), chance: by("chance") };
}

const OPEN = { Reds: "open", Blues: "open" };
const DECIDED = { Reds: "clinched", Blues: "out" };

describe("the race for first place", () => {
  it("counts slot points among those on offer", async () => {
    const house = await given(aLeague({ weeks: 2, rules: { base: 200, matchGamePoints: 2 } }));
    await house.when(typed(1, 1, ["Ann", 250], ["Ben", 140]), scored(1, 2, 150));
    expect((await race(house)).status).toEqual(OPEN);
    await house.when(...beats(2, 1, 2));
    expect(await race(house)).toMatchObject({ weeksLeft: 0, status: DECIDED });
  });

  it("stays open between level teams until their playoff, which decides it", async () => {
    const levelOnPoints = [...beats(1, 2, 1), scored(2, 1, 160), scored(2, 2, 150)];
    const house = await given(aLeague({ weeks: 3 }), onLeague(changeWeek, 3, { playoff: true }), ...levelOnPoints);
    expect((await race(house)).status).toEqual(OPEN);
    await house.when(...beats(3, 1, 2));
    expect((await race(house)).status).toEqual(DECIDED);
  });

  it("is run in each division, and waits for a match that has not begun", async () => {
    const divisions = [1, 2, 3, 4].map((team) => ({ team, division: team < 3 ? "East" : "West" }));
    const house = await given(aLeague({ teams: 4, weeks: 1 }), onLeague(changeGroups, { divisions }));
    await house.when(...beats(1, 1, 2));
    const { status, chance } = await race(house);
    expect(status).toEqual({ ...DECIDED, Golds: "open", Greys: "open" });
    expect(chance.Golds + chance.Greys).toBeCloseTo(1, 5);
  });

  it("starts again with each part of a split season", async () => {
    const house = await given(aLeague({ weeks: 5, rules: { base: 200, segmentStarts: [4] } }));
    await house.when(...beats(1, 1, 2), ...beats(2, 1, 2));
    expect(await race(house)).toMatchObject({ weeksLeft: 1, status: DECIDED });
    await house.when(...beats(3, 1, 2), ...beats(4, 2, 1));
    const { weeksLeft, status, chance } = await race(house);
    expect([weeksLeft, status, chance.Blues > 0.8]).toEqual([1, OPEN, true]);
  });

  it("waits for a bye, whose points go to a team that reaches its target", async () => {
    const house = await given(aLeague({ teams: 3, weeks: 1 }), paired(1, [1, 2], [3]));
    await house.when(scored(1, 1, 120), scored(1, 2, 100));
    const { status, chance } = await race(house);
    expect(status).toEqual({ Reds: "open", Blues: "out", Golds: "open" });
    expect(chance.Golds).toBeCloseTo(0.69, 1);
  });

  it("sets a target for the team whose rival has forfeited", async () => {
    const house = await given(aLeague({ weeks: 1 }), scored(1, 2, "absent"));
    const { chance } = await race(house);
    expect(chance.Reds).toBeGreaterThan(0.6);
    expect(chance.Reds).toBeLessThan(1);
  });

  it("counts a late bowler's credit for the frames missed", async () => {
    const house = await given(aLeague({ weeks: 1, gamesPerNight: 2 }), scored(1, 2, 150, null));
    await house.when(typed(1, 1, ["Ann", { pins: 130, missedFrames: 5 }, null], ["Ben", 150, null]));
    const { status, chance } = await race(house);
    expect([status, chance.Reds > 0.7]).toEqual([OPEN, true]);
  });

  it("gives the title to neither of two teams that end level", async () => {
    const house = await given(aLeague({ weeks: 1 }), scored(1, 1, 150), scored(1, 2, 150));
    expect(await race(house)).toEqual({ weeksLeft: 0, status: OPEN, chance: { Reds: 0.5, Blues: 0.5 } });
  });

  it("is open while a newcomer's last game can take back the first two", async () => {
    const rules = { base: 200, seriesPoints: 0 };
    const house = await given(aLeague({ weeks: 1, gamesPerNight: 3, rules, newcomers: ["Ann"] }));
    const annEndsWith = (last) => typed(1, 1, ["Ann", 100, 100, last], ["Ben", 160, 160, 100]);
    await house.when(annEndsWith(null), scored(1, 2, 150, 150, 200));
    expect((await race(house)).status).toEqual(OPEN);
    await house.when(annEndsWith(200));
    expect((await race(house)).status).toEqual({ Reds: "out", Blues: "clinched" });
  });

  it("is open while a make-up can change the handicaps of the weeks after it", async () => {
    const house = await given(aLeague({ weeks: 3, rules: { base: 200, enteringGames: 1 } }));
    for (const week of [2, 3]) await house.when(scored(week, 1, 151), scored(week, 2, 149));
    expect(await race(house)).toMatchObject({ weeksLeft: 1, status: OPEN });
  });
});
