import { describe, expect, it } from "vitest";
import {
  bowled,
  bowledOut,
  changed,
  entered,
  given,
  marked,
  nextStarted,
  onLine,
} from "../../../test/support/given.ts";
import { aTournament, entrants, on, squadOpened, stage, typedIn } from "../../../test/support/given-tournament.ts";
import { deleteCompetition } from "../bin/competitions.ts";
import { findBowler } from "../bowlers/bowlers.ts";
import { renameBowler } from "../bowlers/rename.ts";
import { removePlayer } from "../games/lineup.ts";
import { openLane } from "../lanes/lanes.ts";
import { addEntries, changeEntry, removeEntry } from "./commands/entries.ts";
import { clearMatch } from "./commands/meetings.ts";
import { addRollOff } from "./commands/roll-offs.ts";
import { changeEvent } from "./commands/setup.ts";
import { addSquad } from "./commands/squads.ts";
import { acceptFlag, closeStage, reopenStage } from "./commands/stages.ts";
import { openMatches, openSquad } from "./lanes/open-lanes.ts";
import { hasSquadBegun, squadScores } from "./lanes/squad-scores.ts";
import { findTournament } from "./log/tournament-log.ts";
import { typedResults } from "./reading/typed-results.ts";
import { standingsView } from "./reading/views.ts";

const resultOf = async ({ draft }, number) =>
  (await standingsView(draft, await findTournament(draft, 1))).events[0].stages[number - 1];
const totals = async (house) => (await resultOf(house, 1)).standings.map(({ entry, total }) => `${entry} ${total}`);
const where = ({ lanes, players }) => `${lanes} ${players.map(({ name }) => name)}`;

describe("a squad", () => {
  const twoGames = aTournament({ kind: "qualifying", games: 2 });

  it("moves on when those who come next have finished, and tells each pair who that is", async () => {
    const house = await given(...twoGames, ...squadOpened(2, 1), bowledOut(1));
    expect((await house.game(1)).competition).toMatchObject({ goingTo: [3, 4], comingNext: ["Ben", "Dee"], of: 2 });
    await expect(house.when(nextStarted(1))).rejects.toThrow("Wait for Ben and Dee, still bowling on lanes 3 and 4.");
    await house.when(bowledOut(2), nextStarted(1), nextStarted(3), bowledOut(3));
    expect([where(await house.game(3)), where(await house.game(4))]).toEqual(["1,2 Ben,Dee", "3,4 Ann,Cy"]);
    expect(await totals(house)).toEqual(["Ben 280", "Dee 280", "Ann 140", "Cy 140"]);
  });

  it("starts those who move to an empty pair", async () => {
    const squad = {
      event: 1,
      firstLane: 1,
      pairs: 3,
      move: 1,
      lineup: [
        [1, 2],
        [3, 4],
      ],
    };
    const house = await given(...twoGames, on(addSquad, squad, 12), on(openSquad, 1, 12), bowledOut(1), bowledOut(2));
    await house.when(nextStarted(3));
    expect([where(await house.game(3)), where(await house.game(4))]).toEqual(["3,4 Ann,Ben", "5,6 Cy,Dee"]);
  });

  it("opens on none of its lanes if one is in use", async () => {
    const house = await given(...twoGames, (draft) => openLane(draft, 4, { players: [{ name: "Guest" }] }));
    await expect(house.when(...squadOpened(2, 0))).rejects.toMatchObject({ code: "lane-busy" });
    await expect(house.game(2)).rejects.toMatchObject({ code: "game-not-found" });
  });

  it("takes in a late entry, and stops one that withdraws with the frames that it has bowled", async () => {
    const house = await given(...twoGames, ...squadOpened(1, 0), entrants("Eli"), bowled("Ann", 10));
    await house.when(
      on(changeEntry, 1, { withdrawn: true }),
      on(changeEntry, 2, { withdrawn: true }),
      on(removeEntry, 3),
    );
    await house.when(marked("Dee", { status: "late", missedFrames: 5 }), bowledOut(1), nextStarted(1));
    expect(await totals(house)).toEqual(["Eli 140", "Dee 95", "Ann 60", "Ben 0"]);
    expect(where(await house.game(2))).toBe("1,2 Dee,Eli");
  });

  it("counts a typed score in place of the lane's, until it is withdrawn", async () => {
    const house = await given(...twoGames, ...squadOpened(1, 0), bowledOut(1), typedIn(1, { 1: 190 }));
    expect([(await totals(house))[0], (await house.game(1)).players[0].total]).toEqual(["Ann 240", 190]);
    expect(await typedResults(house.draft, 1)).toMatchObject({ results: [{ total: 190, gameId: 1 }], typedOver: [1] });
    await house.when(typedIn(1, { 1: null }), entered("Ben", "X".repeat(12)));
    expect((await totals(house)).slice(0, 2)).toEqual(["Ben 350", "Ann 140"]);
  });

  it("shows a corrected average and a new name on the lanes", async () => {
    const house = await given(
      ...twoGames,
      ...squadOpened(1, 0),
      on(changeEntry, 1, { bowlers: [{ name: "Ann", average: 180 }] }),
    );
    await house.when(async (draft) => renameBowler(draft, await findBowler(draft, 1), "Anne"));
    expect((await house.game(1)).players[0]).toMatchObject({ name: "Anne", handicap: 20 });
  });

  it.each([
    ["another handicap", changed("Ann", { handicap: 90 }), "gives Ann's handicap"],
    ["a substitute", marked("Ben", { status: "present", substitute: { name: "Zed" } }), "keeps its bowlers"],
    ["a line removed", onLine("Ben", removePlayer), "keeps its bowlers"],
    ["an entry removed that has bowled", on(removeEntry, 1), "Withdraw the entry instead"],
    ["a bowler replaced who has bowled", on(changeEntry, 1, { bowlers: [{ name: "Zed" }] }), "Ann has bowled"],
    ["a second average", on(addEntries, [{ event: 1, bowlers: [{ name: "ann", average: 99 }] }]), "of 150, not 99"],
    ["a re-entry in the same squad", on(addEntries, [{ event: 1, squad: 1, bowlers: [{ name: "Ann" }] }]), "twice"],
    ["another kind of stage", on(changeEvent, 1, { stages: [{ kind: "stepladder" }] }), "has begun"],
  ])("refuses %s", async (_, command, reason) => {
    const house = await given(...twoGames, ...squadOpened(1, 0), bowled("Ann", 7));
    await expect(house.when(command)).rejects.toThrow(reason);
  });

  it("tells a side pot of its scores and of its first ball", async () => {
    const house = await given(...twoGames, ...squadOpened(1, 0));
    const state = async () => (await findTournament(house.draft, 1)).state;
    expect(await hasSquadBegun(house.draft, await state(), 1)).toBe(false);
    await house.when(bowled("Ann", 7));
    expect(await hasSquadBegun(house.draft, await state(), 1)).toBe(true);
    await house.when(entered("Ben", "X".repeat(12)));
    expect(squadScores(await state(), 1).bowlers[1]).toEqual({
      bowlerId: 2,
      name: "Ben",
      handicap: 50,
      games: [300, null],
    });
  });

  it("leaves ordinary games behind when its tournament is deleted", async () => {
    const house = await given(
      ...twoGames,
      ...squadOpened(1, 0),
      (draft) => deleteCompetition(draft, { kind: "tournament", id: 1 }),
      bowledOut(1),
    );
    expect(await house.game(1)).toMatchObject({ competition: null, status: "finished" });
  });
});

describe("a cut to a stepladder", () => {
  const format = aTournament({ kind: "qualifying", games: 1, cut: 3 }, { kind: "stepladder" });
  const closed = [...format, typedIn(1, { 1: 220, 2: 210, 3: 200, 4: 190 }), on(closeStage, stage(1))];

  it("waits for missing games, and then for a roll-off", async () => {
    const house = await given(...format, typedIn(1, { 1: 220, 2: 210, 3: 200 }));
    await expect(house.when(on(closeStage, stage(1)))).rejects.toThrow("Games are missing for Dee.");
    await expect(house.when(typedIn(1, { 4: 200 }), on(closeStage, stage(1)))).rejects.toThrow("must roll off");
    const scores = [3, 4].map((entry) => ({ entry, score: 10 * entry }));
    await house.when(on(addRollOff, stage(1), { scores }), on(closeStage, stage(1)));
    expect((await resultOf(house, 1)).advancing).toEqual([1, 2, 4]);
    await expect(house.when(entrants("Eli"))).rejects.toMatchObject({ code: "stage-closed" });
  });

  it("climbs on one pair of lanes", async () => {
    const house = await given(...closed, on(openMatches, stage(2), { lane: 5 }, 12));
    expect((await house.game(1)).competition).toMatchObject({ label: "Stepladder, Step 1", comingNext: ["Ann"] });
    await house.when(entered("Cy", "X".repeat(12)), bowledOut(1), nextStarted(5));
    expect(where(await house.game(2))).toBe("5,6 Ann,Cy");
    await expect(house.when(bowledOut(2), nextStarted(5))).rejects.toThrow("Ann and Cy are tied in match 2");
  });

  it("flags a correction, and redraws only what the director clears", async () => {
    const house = await given(
      ...closed,
      typedIn(2, { 2: 150, 3: 160 }, 1),
      typedIn(2, { 1: 150 }, 2),
      typedIn(1, { 4: 205 }),
    );
    expect((await resultOf(house, 1)).flags).toMatchObject([{ instead: [1, 2, 4], accepted: false }]);
    await house.when(on(acceptFlag, stage(1), null));
    expect((await resultOf(house, 1)).flags[0].accepted).toBe(true);
    await expect(house.when(on(reopenStage, stage(1)))).rejects.toThrow("Clear its matches first");
    await expect(house.when(on(clearMatch, stage(2), 1))).rejects.toThrow("Match 2 was drawn from this one");
    await house.when(on(clearMatch, stage(2), 2), on(clearMatch, stage(2), 1), on(closeStage, stage(1)));
    expect((await resultOf(house, 2)).matches[0].sides.map(({ entry }) => entry)).toEqual(["Ben", "Dee"]);
  });
});
