import { describe, expect, it } from "vitest";
import { dayOf } from "../src/house/calendar.ts";
import { DESK_KEY, house, lineup, refusal } from "./support/house.ts";
import { bowlOut, leagueNight } from "./support/league-nights.ts";

const FINISHED = { players: [{ name: "Ann", text: "XXXXXXXXXXXX" }] };

async function withTablet(starting = house({ key: DESK_KEY })) {
  const server = await starting;
  const tablet = server.as((await server.keys.issue({ lane: 1 })).secret);
  /** Sends a change as a console does, with the game's current tag. */
  async function send(id, change) {
    const { players, etag } = await server.games.get(id);
    return refusal(change(players[0].id, { ifMatch: etag }));
  }
  const gutters = [{ pins: 0 }, { pins: 0 }];
  const correct = (id) => send(id, (playerId, tag) => tablet.games.correct(id, playerId, 1, gutters, tag));
  const bowl = (id) => send(id, (playerId, tag) => tablet.games.bowl(id, { playerId, pins: 1 }, tag));
  const lastGameId = async () => (await tablet.lanes.lastGame(1)).game?.id;
  return { ...server, tablet, correct, bowl, lastGameId };
}

describe("a lane's key", () => {
  it("calls the desk, and takes the call back, for its own lane alone", async () => {
    const { desk, tablet } = await withTablet();
    await desk.call(2);
    expect(await refusal(tablet.desk.call(3))).toBe("403 other-lane");
    expect(await refusal(tablet.desk.endCall(2))).toBe("403 other-lane");
    const { since } = (await tablet.desk.call(1)).call;
    expect((await tablet.desk.call(1, { reason: "pins" })).call).toEqual({ reason: "pins", since });
    await tablet.desk.endCall(1);
    const calling = (await desk.floor()).lanes.filter(({ call }) => call);
    expect(calling).toMatchObject([{ lane: 2, call: { reason: "help" } }]);
  });

  it("reaches its visit's earlier game, also from another lane", async () => {
    const { lanes, games, correct, lastGameId } = await withTablet();
    await lanes.open(2, FINISHED);
    await games.move((await lanes.next(2)).id, 1);
    expect(await lastGameId()).toBe(1);
    expect(await correct(1)).toBe("accepted");
  });

  it("does not reach the last party's game, which the desk does", async () => {
    const { lanes, tablet, correct, lastGameId } = await withTablet();
    await lanes.open(1, FINISHED);
    await lanes.close(1);
    expect(await correct(1)).toBe("403 other-party");
    await lanes.open(1, lineup("Ben"));
    expect(await correct(1)).toBe("403 other-party");
    expect(await refusal(tablet.games.undo(1))).toBe("403 other-party");
    expect(await lastGameId()).toBeUndefined();
    expect((await lanes.lastGame(1)).game.id).toBe(1);
  });

  it("reaches a match's games only while the match has the lane", async () => {
    const server = await withTablet(leagueNight({ key: DESK_KEY }));
    const { lanes, correct, lastGameId } = server;
    await bowlOut(server);
    await lanes.next(1);
    expect(await lastGameId()).toBe(1);
    expect(await correct(1)).toBe("accepted");
    await bowlOut(server);
    await lanes.open(1, lineup("Stranger"));
    for (const id of [1, 2]) expect(await correct(id)).toBe("403 other-party");
  });

  it("hands in a moved game's balls, and its corrections until the lane has a new party", async () => {
    const { lanes, games, correct, bowl } = await withTablet();
    await lanes.open(1, { players: [{ name: "Ann", text: "X X" }] });
    await games.move(1, 5);
    expect(await correct(1)).toBe("accepted");
    await lanes.open(1, lineup("Ben"));
    expect(await correct(1)).toBe("403 other-party");
    expect(await bowl(1)).toBe("accepted");
  });

  it("never corrects a finished line of a moved game", async () => {
    const { lanes, games, correct } = await withTablet();
    await lanes.open(1, { players: [...FINISHED.players, { name: "Ben" }] });
    await games.move(1, 5);
    expect(await correct(1)).toBe("403 other-party");
  });

  it("hands in a closed game's balls once the desk has put it on a lane again", async () => {
    const { lanes, games, bowl } = await withTablet();
    await lanes.open(1, lineup("Ann"));
    await lanes.close(1);
    expect(await bowl(1)).toBe("409 game-abandoned");
    await games.move(1, 3);
    expect(await bowl(1)).toBe("accepted");
  });

  it("changes its party's lineup, and opens the lane for nobody else", async () => {
    const { lanes, tablet } = await withTablet();
    const open = () => refusal(tablet.lanes.open(1, FINISHED, { confirm: true }));
    expect(await open()).toBe("403 desk-only");
    await lanes.open(1, { ...FINISHED, visit: { games: 2 } });
    expect(await open()).toBe("accepted");
    expect(await open()).toBe("409 visit-over");
    expect(await refusal(tablet.lanes.next(1))).toBe("409 visit-over");
  });

  it("takes no lane from a league between games, even with self-service", async () => {
    const server = await withTablet(leagueNight({ key: DESK_KEY }));
    await bowlOut(server);
    await server.desk.chooseSelfService(true);
    expect(await refusal(server.tablet.lanes.open(1, FINISHED, { confirm: true }))).toBe("403 desk-only");
  });
});

describe("with self-service, a lane's key", () => {
  it("begins a new visit on a free lane, which reaches none of the last", async () => {
    const { lanes, desk, tablet, correct } = await withTablet();
    await lanes.open(1, { ...FINISHED, visit: { games: 1 } });
    await desk.chooseSelfService(true);
    await tablet.lanes.open(1, lineup("Ben"));
    expect((await desk.lane(1)).visit).toMatchObject({ game: 1, games: null });
    expect(await correct(1)).toBe("403 other-party");
  });

  it("goes on with an open visit while one of its bowlers is left", async () => {
    const { desk, tablet, lastGameId } = await withTablet();
    await desk.chooseSelfService(true);
    await tablet.lanes.open(1, FINISHED);
    await tablet.lanes.open(1, FINISHED);
    expect(await lastGameId()).toBe(1);
    await tablet.lanes.open(1, lineup("Stranger"));
    expect(await lastGameId()).toBeUndefined();
  });

  it("gives way to the waiting list and to a fault", async () => {
    const { desk, waiting, tablet } = await withTablet();
    const open = () => refusal(tablet.lanes.open(1, lineup("Ben")));
    await desk.chooseSelfService(true);
    const { id } = await waiting.add({ name: "Okafor", size: 2 });
    expect(await open()).toBe("409 lane-busy");
    await waiting.remove(id);
    await desk.markOutOfOrder(1);
    expect(await open()).toBe("409 lane-out-of-order");
    await desk.markInOrder(1);
    expect(await open()).toBe("accepted");
  });

  it("gives way to a league's hold", async () => {
    const { desk, lanes, games, leagues, tablet } = await withTablet(leagueNight({ key: DESK_KEY }));
    await games.delete((await lanes.close(1)).id, { confirm: true });
    await leagues.changeWeek(1, 1, { date: dayOf(Date.now()) });
    await desk.chooseSelfService(true);
    expect(await refusal(tablet.lanes.open(1, lineup("Ben")))).toBe("409 lane-busy");
  });
});
