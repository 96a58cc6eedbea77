import { describe, expect, it } from "vitest";
import { bowled, bowledOut, entered, given, nextStarted } from "../../../test/support/given.ts";
import { aTournament, entrants, on, squadOpened, stage, typedIn } from "../../../test/support/given-tournament.ts";
import { changeGame } from "../games/change.ts";
import { closeLane } from "../games/play.ts";
import { currentGame } from "../lanes/lanes.ts";
import { addEntries, changeEntry } from "./commands/entries.ts";
import { addRollOff, removeRollOff } from "./commands/roll-offs.ts";
import { addEvent, changeEvent, changeTournament } from "./commands/setup.ts";
import { addSquad } from "./commands/squads.ts";
import { acceptFlag, closeStage } from "./commands/stages.ts";
import { openMatches, openRollOff, openSquad } from "./lanes/open-lanes.ts";
import { findTournament } from "./log/tournament-log.ts";
import { standingsView } from "./reading/views.ts";

const eventOf = async ({ draft }) => (await standingsView(draft, await findTournament(draft, 1))).events[0];
const where = ({ lanes, players }) => `${lanes} ${players.map(({ name }) => name)}`;
const laneClosed = (lane) => async (draft) =>
  changeGame(draft, await currentGame(draft, lane), (game) => closeLane(draft, game));
const opened = (lane) => on(openMatches, stage(1), { lane }, 12);

describe("a match on the lanes", () => {
  const cyAgainstDee = [...aTournament({ kind: "stepladder" }), opened(1)];

  it("gives its lanes to the winner's next match when a no-show is withdrawn", async () => {
    const house = await given(...cyAgainstDee, on(changeEntry, 4, { withdrawn: true }), opened(1));
    expect(where(await house.game(2))).toBe("1,2 Ben,Cy");
  });

  it("goes on with its balls, on any pair, after its lane was closed", async () => {
    const house = await given(...cyAgainstDee, bowled("Cy", 7), bowled("Cy", 0), laneClosed(1), opened(5));
    expect(await house.game(1)).toMatchObject({ status: "playing", lanes: [5, 6] });
    expect((await house.game(1)).players[0].total).toBe(7);
  });

  it("waits again for an entry that is taken back in", async () => {
    const house = await given(
      ...cyAgainstDee,
      on(changeEntry, 4, { withdrawn: true }),
      on(changeEntry, 4, { withdrawn: false }),
    );
    await house.when(entered("Dee", "X".repeat(12)), bowledOut(1));
    expect((await eventOf(house)).stages[0].matches[0].why).toBe("Dee won, 350 to 140");
  });
});

describe("a squad", () => {
  const bowling = [...aTournament({ kind: "qualifying", games: 2 }), ...squadOpened(1, 0), bowled("Ann", 7)];

  it("goes on with a game whose lane was closed", async () => {
    const house = await given(...bowling, laneClosed(1), on(openSquad, 1, 12));
    expect(await house.game(1)).toMatchObject({ status: "playing", onLane: true });
  });

  it("lets a bowler who is taken back in finish the game", async () => {
    const house = await given(
      ...bowling,
      on(changeEntry, 1, { withdrawn: true }),
      on(changeEntry, 1, { withdrawn: false }),
    );
    expect((await house.game(1)).players[0].complete).toBe(false);
  });

  it("does not give a bowler a second line in a game", async () => {
    const another = on(addSquad, { event: 1, firstLane: 3, pairs: 1 }, 12);
    const house = await given(...bowling, another, on(changeEntry, 1, { squad: 2 }));
    const again = on(addEntries, [{ event: 1, squad: 1, bowlers: [{ name: "Ann" }] }]);
    await expect(house.when(again)).rejects.toThrow("Ann would have two lines in one game");
  });
});

describe("a re-entry", () => {
  const format = aTournament({ kind: "qualifying" });

  it("is asked about", async () => {
    const { draft } = await given(...format, entrants("ann"));
    expect([...draft.atStake].join()).toMatch(/^Ann would be in Singles twice/);
  });

  it("is meant where it names a further squad", async () => {
    const squads = [1, 3].map((firstLane) => on(addSquad, { event: 1, firstLane, pairs: 1 }, 12));
    const { draft } = await given(
      ...format,
      ...squads,
      on(addEntries, [{ event: 1, squad: 2, bowlers: [{ name: "Ann" }] }]),
    );
    expect(draft.atStake.size).toBe(0);
  });
});

describe("a roll-off on the lanes", () => {
  const format = aTournament({ kind: "qualifying", games: 1, cut: 3 }, { kind: "stepladder" });
  const begun = [
    ...format,
    typedIn(1, { 1: 220, 2: 210, 3: 200, 4: 200 }),
    on(openRollOff, stage(1), { entries: [3, 4], lane: 3 }, 12),
  ];
  const ninthAndTenth = (name, pins) => [pins, 0, pins, 0].map((ball) => bowled(name, ball));

  it("is the last two frames with a fifth of the handicap, and is bowled again while it is level", async () => {
    const house = await given(...begun, ...ninthAndTenth("Cy", 8), ...ninthAndTenth("Dee", 9));
    const [qualifying] = (await eventOf(house)).stages;
    expect(qualifying.rollOffs[0].scores.map(({ score }) => score)).toEqual([16 + 10, 18 + 10]);
    expect(qualifying.advancing).toEqual([1, 2, 4]);

    const level = await given(...begun, ...ninthAndTenth("Cy", 9), ...ninthAndTenth("Dee", 9), nextStarted(3));
    expect(where(await level.game(2))).toBe("3,4 Cy,Dee");
  });

  it("takes no whole game", async () => {
    const house = await given(...begun);
    await expect(house.when(entered("Cy", "X".repeat(12)))).rejects.toThrow("starts in frame 9");
  });

  it("leaves its lanes when it is taken back", async () => {
    const house = await given(...begun, on(removeRollOff, stage(1), 1));
    expect(await house.game(1)).toMatchObject({ competition: null, onLane: false });
  });
});

describe("a decided event", () => {
  const decided = [
    ...aTournament({ kind: "qualifying", games: 1 }),
    on(changeEvent, 1, { prizes: [5000] }),
    on(changeTournament, { rules: { allEvents: { optIn: true, prizes: [900] } } }),
    on(changeEntry, 2, { bowlers: [{ name: "Ben", optsInto: ["allEvents"] }] }),
    on(changeEntry, 4, { withdrawn: true }),
    typedIn(1, { 1: 220, 2: 210, 3: 200 }),
  ];
  const askedBy = async (step) => [...(await given(...decided, step)).draft.atStake].join();

  it.each([
    ["a late entry", entrants("Eli"), "Ann and Ben have won prizes. This would reopen Singles and All events"],
    ["a no-show's return", on(changeEntry, 4, { withdrawn: false }), "This would reopen Singles and All events"],
    ["a further event", on(addEvent, { name: "Seniors" }), "Ben has won a prize. This would reopen All events"],
    [
      "a late opt-in",
      on(changeEntry, 1, { bowlers: [{ name: "Ann", optsInto: ["allEvents"] }] }),
      "Ben has won a prize, which",
    ],
  ])("asks before %s takes a prize back", async (_, step, question) => {
    expect(await askedBy(step)).toContain(question);
  });

  it.each([
    ["a winner goes home", on(changeEntry, 1, { withdrawn: true })],
    ["an average is corrected", on(changeEntry, 3, { bowlers: [{ name: "Cy", average: 100 }] })],
  ])("does not ask when %s", async (_, step) => {
    expect(await askedBy(step)).toBe("");
  });
});

describe("a correction after the final", () => {
  const decided = [
    ...aTournament({ kind: "qualifying", games: 1, cut: 2 }, { kind: "stepladder" }),
    on(changeEvent, 1, { prizes: [5000] }),
    typedIn(1, { 1: 220, 2: 210, 3: 200, 4: 190 }),
    on(closeStage, stage(1)),
    typedIn(2, { 1: 200, 2: 150 }, 1),
  ];
  const firstPrize = async (house) => (await eventOf(house)).standings[0].prize;

  it("holds the prizes until the director lets it stand", async () => {
    const house = await given(...decided, typedIn(1, { 3: 215 }));
    expect(await firstPrize(house)).toBe(0);
    await house.when(on(acceptFlag, stage(1), null));
    expect(await firstPrize(house)).toBe(5000);
  });

  it("is flagged afresh for another tie, which a roll-off can settle", async () => {
    const house = await given(
      ...decided,
      typedIn(1, { 3: 210 }),
      on(acceptFlag, stage(1), null),
      typedIn(1, { 3: 200, 4: 210 }),
    );
    expect((await eventOf(house)).stages[0].flags).toMatchObject([{ accepted: false, ties: [{ entries: [2, 4] }] }]);
    await house.when(
      on(addRollOff, stage(1), {
        scores: [
          { entry: 2, score: 40 },
          { entry: 4, score: 30 },
        ],
      }),
    );
    expect(await firstPrize(house)).toBe(5000);
  });

  it("asks before a refund takes a prize away", async () => {
    const { draft } = await given(...decided, on(changeEntry, 1, { withdrawn: true, refunded: true }));
    expect([...draft.atStake].join()).toMatch(/^Ann has won a prize/);
  });
});
