import { describe, expect, it } from "vitest";
import { aLeague, bowled, bowledOut, given, nextStarted, onLeague, opened } from "../../../test/support/given.ts";
import { dayOf, MINUTE_MS } from "../calendar.ts";
import { closeLane } from "../games/play.ts";
import { currentGame, moveGame, openLane } from "../lanes/lanes.ts";
import { changeWeek } from "../leagues/schedule/weeks.ts";
import { markInOrder, markOutOfOrder } from "./desk-log.ts";
import { laneUseAt } from "./floor.ts";
import { extendVisit } from "./visits.ts";
import { addParty, seatParty, waitingList } from "./waiting.ts";

const LANES = 2;

const party =
  (visit, lane = 1) =>
  (draft) =>
    openLane(draft, lane, { players: [{ name: "Ann" }, { name: "Ben" }], visit });
const onLane =
  (command, lane, ...args) =>
  async (draft) =>
    command(draft, await currentGame(draft, lane), ...args);
const extended = (length) => onLane(extendVisit, 1, length);
const waits = (size, visit) => (draft) => addParty(draft, { name: "Okafor", size, visit }, LANES);
const seated =
  (id, seating = {}) =>
  (draft) =>
    seatParty(draft, id, seating, LANES);

function pass({ draft }, minutes) {
  draft.now += minutes * MINUTE_MS;
}
const minutesTo = ({ draft }, moment) => (Date.parse(moment) - draft.now) / MINUTE_MS;
const use = ({ draft }, lane = 1) => laneUseAt(draft, lane, draft.now);
const minutesLeft = async (house, lane) => minutesTo(house, (await use(house, lane)).visit.estimatedFinish);
const refusal = (house, command) => house.when(command).catch(({ code }) => code);

describe("a visit", () => {
  it("for two games has no third, with any lineup, until the desk extends it", async () => {
    const house = await given(party({ games: 2 }), bowledOut(1));
    expect(await use(house)).toMatchObject({ state: "between-games", visit: { game: 1, games: 2, over: false } });
    await house.when(party(), bowledOut(2));
    expect(await use(house)).toMatchObject({ state: "free", visit: { game: 2, over: true } });
    expect([await refusal(house, nextStarted()), await refusal(house, party())]).toEqual(["visit-over", "visit-over"]);
    await house.when(extended({ games: 1 }), nextStarted());
    expect((await use(house)).visit).toMatchObject({ game: 3, games: 3 });
  });

  it("whose time is up has one last frame, whenever that is asked, and then frees the lane", async () => {
    const house = await given(party({ minutes: 30 }), bowled("Ann", 10), bowled("Ben", 10), bowled("Ann", 10));
    expect(await use(house)).toMatchObject({ takesNewParty: false, visit: { lastFrame: null } });
    pass(house, 31);
    expect(await use(house)).toMatchObject({ state: "playing", takesNewParty: true, visit: { lastFrame: 2 } });
    await house.when(bowled("Ben", 10), bowled("Ann", 10));
    expect(await use(house)).toMatchObject({ state: "free", visit: { lastFrame: 2 } });
  });

  it("whose time is up gives way to a new party, and keeps its balls", async () => {
    const house = await given(party({ minutes: 30 }), bowled("Ann", 7));
    expect(await refusal(house, party({ games: 1 }))).toBe("lane-busy");
    pass(house, 30);
    await house.when(party({ games: 1 }));
    expect(await house.game(1)).toMatchObject({ status: "abandoned", onLane: false });
  });

  it("from the waiting list bowls what its party asked for", async () => {
    const house = await given(
      (draft) => addParty(draft, { name: "Okafor", size: 2, rules: "candlepin" }, LANES),
      seated(1),
    );
    expect((await house.game()).rules).toBe("candlepin");
  });

  it("whose time is up takes every ball but no new game, and is extended from now", async () => {
    const house = await given(party({ minutes: 30 }), extended({ minutes: 15 }));
    expect(await minutesLeft(house)).toBe(45);
    pass(house, 50);
    await house.when(bowledOut(1));
    expect(await refusal(house, nextStarted())).toBe("visit-over");
    await house.when(extended({ minutes: 20 }), nextStarted());
    expect(await minutesLeft(house)).toBe(20);
  });

  it("is reckoned at ten minutes a bowler a game, and then at the party's own pace", async () => {
    const house = await given(party({ games: 2 }));
    expect(await minutesLeft(house)).toBe(40);
    for (let frame = 1; frame <= 5; frame++) {
      pass(house, 4);
      await house.when(bowled("Ann", 10), bowled("Ben", 10));
    }
    expect(await minutesLeft(house)).toBe(60);
  });

  it("follows its game to another lane, and ends when the lane is closed", async () => {
    const house = await given(party({ games: 3 }), onLane(moveGame, 1, 2, LANES));
    expect([(await use(house, 1)).visit, (await use(house, 2)).visit.games]).toEqual([null, 3]);
    await house.when(onLane(closeLane, 2), party(undefined, 2));
    expect((await use(house, 2)).visit).toMatchObject({ game: 1, games: null });
  });

  it("has exactly one kind of length", async () => {
    const house = await given();
    expect(await refusal(house, party({ games: 1, minutes: 5 }))).toBe("invalid-visit");
    expect(await refusal(house, party({}))).toBe("invalid-visit");
  });
});

describe("a lane", () => {
  it("that is out of order takes no new game by any way, and lets its own be finished", async () => {
    const house = await given(aLeague(), party(), party(undefined, 3), (draft) => markOutOfOrder(draft, 1));
    await house.when(bowledOut(1));
    for (const command of [party(), nextStarted(), opened(), onLane(moveGame, 3, 1, 4)])
      expect(await refusal(house, command)).toBe("lane-out-of-order");
    await house.when((draft) => markInOrder(draft, 1), nextStarted());
  });

  it("is held on a league's day until its match is on the lanes, and not again afterwards", async () => {
    const house = await given(aLeague());
    expect((await use(house, 2)).heldFor).toBe(null);
    await house.when(onLeague(changeWeek, 1, { date: dayOf(house.draft.now) }), waits(2));
    expect((await use(house, 2)).heldFor).toEqual({ leagueId: 1, name: "Pairs", week: 1 });
    expect(await refusal(house, seated(1))).toBe("lane-busy");
    await house.when(opened());
    expect(await refusal(house, extended({ games: 1 }))).toBe("not-a-visit");
    await house.when(bowledOut(1), onLane(closeLane, 1));
    expect((await use(house, 2)).heldFor).toBe(null);
  });
});

describe("the waiting list", () => {
  it("gives each party in turn the lane that is free first", async () => {
    const house = await given(party({ minutes: 20 }), waits(3, { games: 1 }), waits(2, { minutes: 60 }), waits(2));
    const { parties } = await waitingList(house.draft, LANES, house.draft.now);
    expect(parties.map(({ lane, estimatedStart }) => [lane, minutesTo(house, estimatedStart)])).toEqual([
      [2, 0],
      [null, 25],
      [null, 35],
    ]);
  });

  it("seats a party once, and never over one that is between games", async () => {
    const house = await given(party(), bowledOut(1), waits(3, { games: 1 }));
    expect(await refusal(house, seated(1, { lane: 1 }))).toBe("lane-busy");
    await house.when(seated(1));
    expect(await house.game(2)).toMatchObject({ lanes: [2], players: { length: 3, 2: { name: "Bowler 3" } } });
    expect((await use(house, 2)).visit.games).toBe(1);
    expect(await refusal(house, seated(1))).toBe("party-not-found");
  });
});
