import { describe, expect, it } from "vitest";
import {
  aLeague,
  bowled,
  changed,
  corrected,
  entered,
  given,
  marked,
  onLine,
  opened,
  substituted,
} from "../../../test/support/given.ts";
import { openLane } from "../lanes/lanes.ts";
import { showByInitials } from "../members/initials.ts";
import { changeGame } from "./change.ts";
import { leaveGame, rejoinGame } from "./leaving.ts";
import { addPlayer, removePlayer } from "./lineup.ts";
import { findGame } from "./queries.ts";
import { takeBack, undoBall } from "./undo.ts";

const onGame =
  (command, ...args) =>
  async (draft) =>
    changeGame(draft, await findGame(draft, 1), (game) => command(draft, game, ...args));
const party = (draft) => openLane(draft, 1, { players: [{ name: "Ann Lee", remember: true }, { name: "Ben" }] });

async function sheetOf(house) {
  const { players, teams, up, status, undoable } = await house.game();
  return { players, teams, up, status, undoable };
}

/** Does each step, and then takes them all back, expecting every earlier sheet again. */
async function thereAndBack(house, steps) {
  const sheets = [];
  for (const [kind, step] of steps) {
    sheets.push(await sheetOf(house));
    await house.when(step);
    expect((await house.game()).undoable.map(({ kind }) => kind)).toContain(kind);
  }
  for (const sheet of sheets.reverse()) {
    await house.when(onGame(takeBack));
    expect(await sheetOf(house)).toEqual(sheet);
  }
}

describe("taking back the last action", () => {
  it("goes back through every kind in open play", async () => {
    const house = await given(party);
    await thereAndBack(house, [
      ["ball", bowled("Ann Lee", { standing: [7, 10] })],
      ["ball", bowled("Ann Lee", 1)],
      ["ball", bowled("Ben", 10)],
      ["correction", corrected("Ann Lee", 1, [10])],
      ["addition", onGame(addPlayer, { name: "Cy" })],
      ["ball", bowled("Cy", 3)],
      ["skip", changed("Ben", { skipped: true })],
      ["leaving", onLine("Ben", leaveGame)],
      ["return", onLine("Ben", rejoinGame)],
      ["whole-game", entered("Cy", "X X 9")],
      ["edit", changed("Ann Lee", { name: "Di", bowlerId: null, handicap: 20, team: "Reds" })],
      ["removal", onLine("Di", removePlayer)],
      ["ball", bowled("Cy", 1)],
    ]);
    await expect(house.when(onGame(takeBack))).rejects.toMatchObject({ code: "nothing-to-undo" });
  });

  it("goes back through a league's absentees and substitutes", async () => {
    await thereAndBack(await given(aLeague({ rosters: { Blues: [null, "Dee"] } }), opened()), [
      ["ball", bowled("Ann", 10)],
      ["attendance", marked("Ben", { status: "absent" })],
      ["attendance", substituted("Vacant", "Flo", 130)],
      ["attendance", substituted("Dee", "Sue", 120)],
      ["edit", changed("Ann", { name: "Zed", bowlerId: null })],
      ["leaving", onLine("Zed", leaveGame)],
    ]);
  });

  it("never brings back a ball that a program has undone", async () => {
    const house = await given(party, bowled("Ben", 3), bowled("Ben", 4), corrected("Ben", 1, [5, 4]), onGame(undoBall));
    expect((await house.game()).players[1].frames[0].marks).toEqual(["5"]);
    await house.when(onGame(takeBack));
    expect((await house.game()).players[1].frames[0].marks).toEqual([]);
  });

  it("brings a removed bowler back under the initials that they have since chosen", async () => {
    const hidden = (draft) => showByInitials(draft, 1, true);
    const house = await given(party, onLine("Ann Lee", removePlayer), hidden, onGame(takeBack));
    expect((await house.game()).players[0]).toMatchObject({ name: "A. L.", bowlerId: 1 });
  });
});
