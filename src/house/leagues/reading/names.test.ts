import { describe, expect, it } from "vitest";
import { aLeague, given, marked, onLeague, opened, teamChanged, typed } from "../../../../test/support/given.ts";
import { enterAverage } from "../commands/entering-averages.ts";
import { changeGroups } from "../commands/groups.ts";
import { findLeague } from "../log/league-log.ts";
import { leagueView } from "./views.ts";

// In `aLeague`, Ann and Ben of the Reds are bowlers 1 and 2, and Cy and Dee of the Blues are 3 and 4.

const viewOf = async ({ draft }) => leagueView(draft, await findLeague(draft, 1));

describe("ids beside names", () => {
  it("gives each team its own id, division and weeks", async () => {
    const house = await given(aLeague(), onLeague(changeGroups, { divisions: [{ team: 2, division: "East" }] }));
    expect((await viewOf(house)).teams[1]).toEqual({
      id: 2,
      name: "Blues",
      roster: ["Cy", "Dee"],
      division: "East",
      firstWeek: 1,
      droppedFrom: null,
      rosterChangesFrom: 1,
    });
  });

  it("takes ids in a roster, a category and an entering average", async () => {
    const house = await given(
      aLeague(),
      teamChanged(1, "Reds", [2, "Ann"]),
      onLeague(changeGroups, { categories: [{ bowler: 3, category: "Youth" }] }),
      onLeague(enterAverage, { bowlerId: 3, enteringAverage: 171 }),
    );
    const { teams, bowlers } = await viewOf(house);
    expect(teams[0].roster).toEqual(["Ben", "Ann"]);
    expect(bowlers).toContainEqual({ id: 3, name: "Cy", enteringAverage: 171, category: "Youth" });
  });

  it("tells a bowler's id from a name that is a number", async () => {
    const house = await given(aLeague(), typed(1, 1, [2, 200], ["2", 180]));
    expect((await house.sheet(1)).sheet.highs.bowlers.scratchGame).toEqual([
      { id: 2, name: "Ben", score: 200, week: 1 },
      { id: 5, name: "2", score: 180, week: 1 },
    ]);
  });

  it("takes a substitute by id", async () => {
    const house = await given(aLeague(), teamChanged(1, "Reds", ["Ann", "Ben", "Eve"]), opened());
    await house.when(marked("Ben", { status: "present", substitute: { bowlerId: 5, enteringAverage: null } }));
    expect((await house.game()).players.map(({ name }) => name)).toContain("Eve");
  });

  it.each([
    ["an id that nobody has", typed(1, 1, [99, 200]), "no bowler 99"],
    ["a bad score under an id, by name", typed(1, 1, [2, 301]), "Ben's game 1"],
    ["both a name and an id", onLeague(enterAverage, { name: "Ann", bowlerId: 2, enteringAverage: 1 }), "not both"],
    ["neither", onLeague(enterAverage, { enteringAverage: 1 }), '"bowlerId"'],
  ])("refuses %s", async (_, command, words) => {
    await expect(given(aLeague(), command)).rejects.toThrow(words);
  });
});
