import { describe, expect, it } from "vitest";
import { aLeague, bowledOut, given, nextStarted, opened, teamChanged, typed } from "../../../../test/support/given.ts";

const both = (...totals) => ({ lane: totals, league: totals });
const namesIn = ({ players }) => players.map(({ name }) => name);

describe("a team has the same slots on the lanes as in the league", () => {
  it("so a score for a slot that the lanes do not have is refused", async () => {
    const house = await given(aLeague(), opened(), bowledOut());
    await expect(house.when(typed(1, 1, ["Ann", 100], ["Ben", 100], ["Kit", 100]))).rejects.toThrow(
      "Week 1: Reds has no slot 3 on the lanes.",
    );
    expect(await house.totals()).toEqual(both("Reds 280", "Blues 280"));
  });

  it("when a score was typed for a slot beyond the roster", async () => {
    const house = await given(aLeague({ gamesPerNight: 2 }), typed(1, 1, ["Ann"], ["Ben"], ["Kit", 200]));
    await house.when(opened(), bowledOut(), nextStarted(), bowledOut(2));
    expect(namesIn(await house.game(1))).toEqual(["Ann", "Ben", "Kit", "Cy", "Dee"]);
    expect(await house.totals(1)).toEqual(both("Reds 480", "Blues 280"));
    expect(await house.totals(2)).toEqual(both("Reds 480", "Blues 280"));
  });

  it("when its roster has shrunk since a pre-bowl", async () => {
    const house = await given(aLeague(), typed(1, 1, ["Ann", 100]), teamChanged(1, "Reds", ["Ann"], 1));
    await house.when(opened(), bowledOut());
    expect(await house.totals()).toEqual(both("Reds 150", "Blues 280"));
  });

  it("when its roster has grown since the night began", async () => {
    const house = await given(aLeague(), opened(), teamChanged(1, "Reds", ["Ann", "Ben", "Kit"], 1));
    await house.when(typed(1, 1, ["Ann", 100]), bowledOut());
    expect(await house.totals()).toEqual(both("Reds 290", "Blues 280"));
  });
});
