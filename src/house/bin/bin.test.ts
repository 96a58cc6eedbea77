import { describe, expect, it } from "vitest";
import { aLeague, bowledOut, changed, corrected, given, onLine, opened, typed } from "../../../test/support/given.ts";
import { on } from "../../../test/support/given-tournament.ts";
import { bowlerNamed, findBowler, registerBowler } from "../bowlers/bowlers.ts";
import { deleteBowler } from "../bowlers/delete.ts";
import { mergeBowler, unmergeBowler } from "../bowlers/merge.ts";
import { renameBowler } from "../bowlers/rename.ts";
import { addResults } from "../bowlers/results.ts";
import { removePlayer } from "../games/lineup.ts";
import { findGame } from "../games/queries.ts";
import { openLane } from "../lanes/lanes.ts";
import { createTournament } from "../tournaments/commands/create.ts";
import { addEntries } from "../tournaments/commands/entries.ts";
import { addSquad } from "../tournaments/commands/squads.ts";
import { openSquad } from "../tournaments/lanes/open-lanes.ts";
import { findTournament } from "../tournaments/log/tournament-log.ts";
import { deleteCompetition, restoreCompetition } from "./competitions.ts";
import { deleteGame, restoreGame } from "./games.ts";
import { eraseForGood } from "./items.ts";
import { deleteTotal, restoreTotal } from "./totals.ts";

const deleted = (kind) => (draft) => deleteCompetition(draft, { kind, id: 1 });
const restored = (kind) => (draft) => restoreCompetition(draft, { kind, id: 1 });
const gameDeleted = async (draft) => deleteGame(draft, await findGame(draft, 1));
const gameRestored = (draft) => restoreGame(draft, 1);
const laneOpened = (name) => (draft) => openLane(draft, 1, { players: [{ name }] });
const registered = (name) => (draft) => registerBowler(draft, name);
const merged = (from, into) => async (draft) =>
  mergeBowler(draft, await bowlerNamed(draft, from), await bowlerNamed(draft, into), async () => []);
const renamed = (from, to) => async (draft) =>
  renameBowler(draft, await findBowler(draft, await bowlerNamed(draft, from)), to);
const bowlerDeleted = (name) => async (draft) => deleteBowler(draft, await bowlerNamed(draft, name));

const stakes = ({ draft }) => [...draft.atStake].join(" ");
const namesIn = async (house) => (await house.game()).players.map(({ name }) => name);
const gamesCounted = async (house) => (await house.week()).games.map(({ gameId }) => gameId);

/** Everybody has bowled 90 off a handicap of 50, so each team of two has 280. */
const aNight = [aLeague(), opened(), bowledOut()];
const both = (...totals) => ({ lane: totals, league: totals });

describe("a game that comes back", () => {
  it("counts for its league again", async () => {
    const house = await given(...aNight, gameDeleted, gameRestored);
    expect(await house.totals()).toEqual(both("Reds 280", "Blues 280"));
  });

  it("stays off a lane that another party has", async () => {
    const house = await given(laneOpened("Ann"), gameDeleted, laneOpened("Ben"), gameRestored);
    expect(await house.game()).toMatchObject({ onLane: false, status: "abandoned" });
  });

  it("asks before it becomes an ordinary game, when it has been bowled anew", async () => {
    const house = await given(...aNight, gameDeleted, opened(), gameRestored);
    expect(stakes(house)).toMatch(/Game 1 cannot count for Pairs again.*Game 2 has taken its place/);
    expect(await gamesCounted(house)).toEqual([2]);
    expect((await house.game()).competition).toBeNull();
  });

  it("gives way to a score that was typed meanwhile", async () => {
    const house = await given(...aNight, gameDeleted, typed(1, 1, ["Ann", 200]), gameRestored);
    expect(await house.totals()).toEqual(both("Reds 390", "Blues 280"));
  });

  it.each([
    ["before the league, and comes back first", [gameDeleted, deleted("league"), gameRestored, restored("league")]],
    ["before the league, and comes back last", [gameDeleted, deleted("league"), restored("league"), gameRestored]],
    ["after the league, and comes back first", [deleted("league"), gameDeleted, gameRestored, restored("league")]],
    ["after the league, and comes back last", [deleted("league"), gameDeleted, restored("league"), gameRestored]],
  ])("finds its league when it was deleted %s", async (_, steps) => {
    const house = await given(...aNight, ...steps);
    expect(await house.totals()).toEqual(both("Reds 280", "Blues 280"));
  });
});

describe("a league that comes back", () => {
  const meanwhile = (...steps) => given(...aNight, deleted("league"), ...steps, restored("league"));

  it("counts a correction that was made meanwhile", async () => {
    const house = await meanwhile(corrected("Ann", 1, [8, 0]));
    expect(await house.totals()).toEqual(both("Reds 279", "Blues 280"));
  });

  it("counts the balls that were bowled meanwhile", async () => {
    const house = await given(aLeague(), opened(), deleted("league"), bowledOut(), restored("league"));
    expect(await house.totals()).toEqual(both("Reds 280", "Blues 280"));
  });

  it("does without a game that was deleted meanwhile", async () => {
    expect(await gamesCounted(await meanwhile(gameDeleted))).toEqual([]);
  });

  it("asks before it lets go of a game that has lost a slot", async () => {
    const house = await meanwhile(onLine("Ann", removePlayer));
    expect(stakes(house)).toMatch(/Game 1 cannot count for Pairs again.*Ann has been taken out/);
    expect(await gamesCounted(house)).toEqual([]);
  });

  it("gives tonight's games a bowler's new name", async () => {
    expect(await namesIn(await meanwhile(renamed("Ann", "Anna")))).toContain("Anna");
  });

  it("follows a merge that was made meanwhile", async () => {
    const house = await meanwhile(
      registered("Anna"),
      merged("Ann", "Anna"),
      registered("Annie"),
      merged("Anna", "Annie"),
    );
    const { sides } = await house.counted();
    expect(sides[0].slots[0].bowlerId).toBe(await bowlerNamed(house.draft, "Annie"));
  });

  it("follows a merge that was undone meanwhile", async () => {
    const before = [...aNight, registered("Anna"), merged("Ann", "Anna"), deleted("league")];
    const house = await given(...before, (draft) => unmergeBowler(draft, 1), restored("league"));
    expect((await house.counted()).sides[0].slots[0].bowlerId).toBe(1);
  });

  it("is refused while two of its bowlers are one", async () => {
    await expect(meanwhile(merged("Ann", "Cy"))).rejects.toThrow(/Ann has been merged into Cy.*Undo the merge/);
  });
});

describe("a tournament that comes back", () => {
  const entries = ["Ann", "Ben"].map((name) => ({ event: 1, bowlers: [{ name }] }));
  const aSquad = [
    (draft) =>
      createTournament(draft, { name: "Open", events: [{ name: "Singles", stages: [{ kind: "qualifying" }] }] }),
    on(addEntries, entries),
    on(addSquad, { event: 1, firstLane: 1, pairs: 1 }, 12),
    on(openSquad, 1, 12),
  ];
  const meanwhile = (...steps) => given(...aSquad, deleted("tournament"), ...steps, restored("tournament"));
  const scoresIn = async ({ draft }) =>
    (await findTournament(draft, 1)).state.games.get(1)?.lines.map(({ score }) => score);

  it("counts the balls that were bowled meanwhile", async () => {
    expect(await scoresIn(await meanwhile(bowledOut()))).toEqual([90, 90]);
  });

  it("takes back a game that comes back after it", async () => {
    const house = await meanwhile(bowledOut(), gameDeleted);
    await house.when(gameRestored);
    expect(await scoresIn(house)).toEqual([90, 90]);
  });

  it("does not count a stranger's balls for an entry", async () => {
    const house = await meanwhile(changed("Ann", { name: "Zed", bowlerId: null }), bowledOut());
    expect(stakes(house)).toMatch(/Its bowlers have been changed/);
    expect(await scoresIn(house)).toBeUndefined();
  });

  it("takes a bowler's new name", async () => {
    expect(await namesIn(await meanwhile(renamed("Ann", "Anna")))).toContain("Anna");
  });
});

describe("what has been imported again", () => {
  it.each([
    ["total", { total: 150 }, (draft) => deleteTotal(draft, 1), (draft) => restoreTotal(draft, 1)],
    ["game", { balls: Array(12).fill({ pins: 10 }) }, gameDeleted, gameRestored],
  ])("does not come back as a second %s", async (_, score, remove, restore) => {
    const imported = (draft) => addResults(draft, [{ bowler: "Ann", source: "a row", ...score }]);
    await expect(given(imported, remove, imported, restore)).rejects.toMatchObject({ code: "restore-refused" });
  });
});

describe("deleting a bowler", () => {
  const aTotal = (draft) => addResults(draft, [{ bowler: "Ann", total: 150, date: "2026-03-04" }]);
  const totalDeleted = (draft) => deleteTotal(draft, 1);

  it("frees the name", async () => {
    const { draft } = await given(registered("Ann"), bowlerDeleted("Ann"));
    expect(await bowlerNamed(draft, "Ann")).toBeNull();
  });

  it.each([
    ["They have 1 game", [aTotal]],
    ["The league Pairs names them", [aLeague()]],
    ["Pairs names them, and is in the bin", [aLeague(), deleted("league")]],
    ["150 by Ann on 2026-03-04 names them, and is in the bin", [aTotal, totalDeleted]],
    ["Anne has been merged into them", [registered("Ann"), registered("Anne"), merged("Anne", "Ann")]],
  ])("is refused with: %s", async (reason, steps) => {
    await expect(given(...steps, bowlerDeleted("Ann"))).rejects.toThrow(reason);
  });

  it("is allowed once what named them has been erased", async () => {
    const { draft } = await given(aTotal, totalDeleted, (draft) => eraseForGood(draft, 1), bowlerDeleted("Ann"));
    expect(await bowlerNamed(draft, "Ann")).toBeNull();
  });
});
