import { describe, expect, it } from "vitest";
import {
  aLeague,
  bowledOut,
  entered,
  given,
  marked,
  nextStarted,
  onLeague,
  opened,
} from "../../../test/support/given.ts";
import { openPoints } from "../../web/forecast/open-points.ts";
import { findGame } from "../games/queries.ts";
import { changeWeek } from "../leagues/schedule/weeks.ts";
import { basisOf } from "./basis.ts";

const withoutHistory = (draft) => ({ get: (kind, id) => draft.get(kind, id), listed: async () => [] });
const SLOTS = { base: 200, matchGamePoints: 1, matchSeriesPoints: 1 };
const absent = (name, id) => marked(name, { status: "absent" }, id);

async function pointsIn(house, id = 1) {
  const basis = await basisOf(withoutHistory(house.draft), await findGame(house.draft, id));
  return Object.fromEntries(openPoints(await house.game(id), basis).map(({ name, chances }) => [name, chances]));
}

describe("tonight's points", () => {
  it("are given slot by slot, until each is settled", async () => {
    const house = await given(aLeague({ rules: SLOTS }), opened(), entered("Ann", "X X X X X X X X X XXX"));
    const points = await pointsIn(house);
    expect(points["Slot 1, game 1"][0]).toBeGreaterThan(0.999);
    expect(points["Slot 1, game 1"][0]).toBeLessThan(1);
    expect(points["Slot 2, series"][0]).toBeCloseTo(0.5, 5);
    await house.when(entered("Cy", "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-"));
    expect(Object.keys(await pointsIn(house))).toEqual(["Game 1", "Series", "Slot 2, game 1", "Slot 2, series"]);
  });

  it("credit a late bowler for the frames missed, and expect whole games afterwards", async () => {
    const late = marked("Ann", { status: "late", missedFrames: 5 });
    const points = await pointsIn(await given(aLeague({ rules: SLOTS, gamesPerNight: 2 }), opened(), late));
    expect(points["Slot 1, game 1"][0]).toBeGreaterThan(0.35);
    expect(points["Slot 1, game 1"][0]).toBeLessThan(0.5);
    expect(points["Slot 1, game 2"][0]).toBeCloseTo(0.5, 5);
  });

  it("are denied to an absentee for certain only once it is too late to come", async () => {
    const rules = { ...SLOTS, absenteeWinsSlot: false };
    const house = await given(aLeague({ rules, gamesPerNight: 2 }), opened(), absent("Ann"));
    const first = await pointsIn(house);
    const forAnn = ["Slot 1, game 1", "Slot 1, game 2", "Slot 1, series"].map((name) => first[name][0]);
    expect(forAnn).toEqual([0, 0.001, 0.001]);
    await house.when(bowledOut(), nextStarted(), absent("Ann", 2));
    expect((await pointsIn(house, 2))["Slot 1, series"][0]).toBe(0);
  });

  it("are won on a bye by reaching the target", async () => {
    const alone = onLeague(changeWeek, 1, {
      pairings: [
        { lane: 1, teams: [1] },
        { lane: 3, teams: [2, 3] },
      ],
    });
    const house = await given(aLeague({ teams: 3 }), alone, opened());
    expect((await pointsIn(house))["Game 1"]).toEqual([expect.closeTo(0.68, 1)]);
    await house.when(entered("Ann", "X X X X X X X X X X9-"));
    expect((await pointsIn(house))["Game 1"]).toEqual([1]);
  });

  it("are won against a forfeit by reaching the target", async () => {
    const house = await given(aLeague(), opened(), absent("Cy"), absent("Dee"));
    expect((await pointsIn(house))["Game 1"]).toEqual([expect.closeTo(0.68, 1), 0]);
  });
});
