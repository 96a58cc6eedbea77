import { describe, expect, it } from "vitest";
import {
  aLeague,
  averageEntered,
  bowled,
  bowledOut,
  changed,
  corrected,
  entered,
  given,
  marked,
  nextStarted,
  opened,
  rulesChanged,
  substituted,
  teamChanged,
  typed,
} from "../../../../test/support/given.ts";
import { deleteCompetition } from "../../bin/competitions.ts";
import { findBowler } from "../../bowlers/bowlers.ts";
import { renameBowler } from "../../bowlers/rename.ts";

const both = (...totals) => ({ lane: totals, league: totals });
const late = (name, missedFrames) => marked(name, { status: "late", missedFrames });
const gamesOf = async (house) => (await house.sheet()).sheet.bowlers.map(({ name, games }) => `${name} ${games}`);

describe("missed frames", () => {
  it("are gone once a whole game is entered", async () => {
    const house = await given(aLeague(), opened(), late("Ann", 5));
    await house.when(entered("Ann", "X7/9-X-88/-6XXX81"), bowledOut());
    expect((await house.game()).players[0]).toMatchObject({ total: 167, blind: null });
    expect(await house.totals()).toEqual(both("Reds 357", "Blues 280"));
  });

  it.each([[[3, 2, 1]], [[1, 3, 2]]])("lose their credit as they are filled in, in the order %j", async (frames) => {
    const house = await given(aLeague(), opened(), late("Ann", 3), bowledOut());
    for (const [filled, frame] of frames.entries()) {
      await house.when(corrected("Ann", frame, [9, 0]));
      expect(await house.totals()).toEqual(both(`Reds ${190 + 72 + 9 * filled + 14 * (2 - filled)}`, "Blues 280"));
    }
    expect(await gamesOf(house)).toContain("Ann 1");
  });

  it("add up for a bowler who comes late and then stops, who sits the next game out", async () => {
    const house = await given(aLeague({ gamesPerNight: 2 }), opened(), late("Ann", 2), bowled("Ann", 7));
    await house.when(marked("Ann", { status: "injured" }), bowledOut(), nextStarted());
    expect((await house.game()).players[0]).toMatchObject({ total: 7 + 9 * 14, blind: { frames: 9 } });
    expect(await house.totals()).toEqual(both("Reds 323", "Blues 280"));
    expect((await house.game(2)).players[0].blind.kind).toBe("absent");
  });
});

describe("a skipped bowler", () => {
  it("holds a league game open until they bowl or are marked absent", async () => {
    const house = await given(aLeague(), opened(), changed("Ben", { skipped: true }), bowledOut());
    expect(await house.game()).toMatchObject({ status: "playing", up: [] });
    await house.when(marked("Ben", { status: "absent" }));
    expect([(await house.game()).status, (await house.week()).results[0].complete]).toEqual(["finished", true]);
  });
});

describe("a bowler of another match", () => {
  it.each([
    ["as a substitute", substituted("Ann", "Eli")],
    ["by id", changed("Ann", { bowlerId: 5 })],
    ["as a guest of that name", changed("Ann", { bowlerId: null, name: "eli" })],
    ["in typed scores", typed(1, 1, ["Eli", 100])],
  ])("is refused %s", async (_, command) => {
    const house = await given(aLeague({ teams: 4 }), opened());
    await expect(house.when(command)).rejects.toThrow("Week 1: Eli already bowls for Golds.");
  });

  it("may substitute once absent from their own team, and cannot then come back to it", async () => {
    const house = await given(aLeague({ teams: 4 }), opened(), marked("Eli", { status: "absent" }, 2));
    await house.when(substituted("Ann", "Eli"));
    await expect(house.when(marked("Eli", { status: "present" }, 2))).rejects.toThrow("already bowls for Reds");
  });
});

describe("a substitute", () => {
  it("cannot take over a game that has begun", async () => {
    const house = await given(aLeague(), opened(), bowled("Ann", 10));
    await expect(house.when(substituted("Ann", "Sam", 120))).rejects.toThrow("can come in only for the next");
  });

  it("can be given a line that was bowled under the wrong name", async () => {
    const house = await given(aLeague(), opened(), bowledOut());
    await house.when(changed("Ann", { bowlerId: null, name: "Sam" }));
    expect(await gamesOf(house)).toEqual(["Ann 0", "Ben 1", "Cy 1", "Dee 1", "Sam 1"]);
    expect(await house.totals()).toEqual(both("Reds 340", "Blues 280"));
  });

  it("can have their average corrected on the lane", async () => {
    const house = await given(aLeague(), opened(), substituted("Ann", "Sam", 120), bowled("Sam", 3));
    await house.when(substituted("Sam", "Sam", 170));
    expect((await house.game()).players[0].handicap).toBe(30);
  });

  it("keeps an average that the secretary gave, and the lane is told so", async () => {
    const house = await given(aLeague(), averageEntered("Sam", 140), opened());
    await expect(house.when(substituted("Ann", "Sam", 100))).rejects.toThrow("The league has Sam at 140");
    await house.when(substituted("Ann", "Sam", 140));
    expect((await house.game()).players[0].handicap).toBe(60);
  });
});

describe("tonight's games follow", () => {
  const renamed = async (draft) => renameBowler(draft, await findBowler(draft, 1), "Anna");

  it.each([
    ["an entering average", averageEntered("Ann", 190), both("Reds 240", "Blues 280")],
    ["the base", rulesChanged({ base: 160 }), both("Reds 200", "Blues 200")],
    ["a team's name", teamChanged(1, "Scarlets", ["Ann", "Ben"]), both("Scarlets 280", "Blues 280")],
    ["a score typed over the lane's", typed(1, 2, ["Cy", 200]), both("Reds 280", "Blues 390")],
  ])("%s", async (_, command, totals) => {
    const house = await given(aLeague(), opened(), bowledOut());
    await house.when(command);
    expect(await house.totals()).toEqual(totals);
  });

  it("a bowler's name", async () => {
    const house = await given(aLeague(), opened());
    await house.when(renamed);
    expect((await house.game()).players[0].name).toBe("Anna");
  });

  it("a newcomer's first night, game by game", async () => {
    const house = await given(aLeague({ newcomers: ["Ann"], gamesPerNight: 2 }), opened(), bowledOut());
    expect(await house.totals()).toEqual(both("Reds 340", "Blues 280"));
    await house.when(nextStarted(), entered("Ann", "XXXXXXXXXXXX", 2));
    expect(await house.totals()).toEqual(both("Reds 235", "Blues 280"));
  });

  it("a correction to an earlier week", async () => {
    const house = await given(aLeague({ rules: { base: 200, enteringGames: 1 } }), opened(), bowledOut(), opened(2));
    await house.when(corrected("Ann", 1, [10]));
    expect((await house.game(2)).players.find(({ name }) => name === "Ann").handicap).toBe(100);
  });

  it("a forfeit", async () => {
    const absent = ["Ann", "Ben"].map((name) => marked(name, { status: "absent" }));
    const house = await given(aLeague(), opened(), ...absent);
    expect((await house.game()).teams.map(({ forfeited }) => forfeited)).toEqual([true, false]);
  });
});

describe("a typed score over a lane's", () => {
  it("refuses a change to the balls beneath it, which stand again once it is withdrawn", async () => {
    const house = await given(aLeague(), opened(), bowledOut(), typed(1, 1, ["Ann", 214]));
    expect((await house.counted()).sides[0].slots[0]).toMatchObject({ score: 214, typed: true, onLane: 90 });
    await expect(house.when(corrected("Ann", 1, [10]))).rejects.toThrow("was typed in");
    await house.when(typed(1, 1));
    expect(await house.totals()).toEqual(both("Reds 280", "Blues 280"));
  });
});

describe("an older game", () => {
  it("keeps its own figures when the base changes, and the league tells what it counts", async () => {
    const house = await given(aLeague(), opened(), bowledOut(), opened(2));
    await house.when(rulesChanged({ base: 160 }));
    expect(await house.totals()).toEqual({ lane: ["Reds 280", "Blues 280"], league: ["Reds 200", "Blues 200"] });
  });
});

describe("a lane", () => {
  it.each([
    [{ handicap: 99 }, "The league gives Ann's handicap"],
    [{ name: "Sam" }, "The league knows this bowler as Ann"],
    [{ team: "Blues" }, "keeps its slots"],
    [{ bowlerId: null }, "go into their record"],
    [{ bowlerId: 2 }, "two slots in one game"],
  ])("cannot change a league's line to %j", async (change, reason) => {
    const house = await given(aLeague(), opened());
    await expect(house.when(changed("Ann", change))).rejects.toThrow(reason);
  });

  it("goes on with ordinary games on its pair when the league is deleted", async () => {
    const house = await given(aLeague({ rosters: { Reds: ["Ann", null] } }), opened());
    await house.when((draft) => deleteCompetition(draft, { kind: "league", id: 1 }), bowledOut(), nextStarted());
    expect(await house.game(2)).toMatchObject({
      competition: null,
      lanes: [1, 2],
      up: [{ name: "Ann" }, { name: "Cy" }],
    });
  });
});
