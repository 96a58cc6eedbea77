import { describe, expect, it } from "vitest";
import { house, lineup, refusal } from "./support/house.ts";
import { bowlOut, leagueNight } from "./support/league-nights.ts";
import { DOUBLES } from "./support/leagues.ts";

const FINISHED = { players: [{ name: "Ann", text: "XXXXXXXXXXXX" }] };

/** Each prepares a house, and returns a call that takes lane 1. */
const WAYS = {
  "a new party": async ({ lanes }) => {
    return (options) => lanes.open(1, { ...lineup("Ben"), visit: { open: true } }, options);
  },
  async "a moved game"({ lanes, games }) {
    const { id } = await lanes.open(3, lineup("Ben"));
    return (options) => games.move(id, 1, options);
  },
  async "the waiting list"({ waiting }) {
    const { id } = await waiting.add({ name: "Okafor", size: 2 });
    return (options) => waiting.seat(id, { lane: 1 }, options);
  },
  async "a league's night"({ leagues }) {
    const { id } = await leagues.create(DOUBLES);
    return (options) => leagues.openNight(id, 1, {}, options);
  },
  async "a squad"({ tournaments }) {
    const { id } = await tournaments.create({ name: "Open", events: [{ name: "Singles" }] });
    await tournaments.addEntries(id, [{ event: 1, bowlers: [{ name: "Ben" }] }]);
    await tournaments.addSquad(id, { name: "A", event: 1, firstLane: 1, pairs: 1, lineup: [[1]] });
    return (options) => tournaments.openSquad(id, 1, options);
  },
};

describe.each(Object.entries(WAYS))("%s", (_name, prepare) => {
  it.each([{ games: 3 }, { minutes: 60 }])("takes a lane from a visit of %o only when confirmed", async (visit) => {
    const server = await house();
    const take = await prepare(server);
    const { id } = await server.lanes.open(1, { ...FINISHED, visit });
    const gameOnLane = async () => (await server.lanes.get(1)).game.id;
    await expect(take()).rejects.toMatchObject({
      code: "unconfirmed",
      advice: expect.stringMatching(/has (2 games|60 minutes) left on lane 1/),
    });
    expect(await gameOnLane()).toBe(id);
    await take({ confirm: true });
    expect(await gameOnLane()).not.toBe(id);
  });

  it("takes a lane whose visit is over without asking", async () => {
    const server = await house();
    const take = await prepare(server);
    await server.lanes.open(1, { ...FINISHED, visit: { games: 1 } });
    expect(await refusal(take())).toBe("accepted");
  });
});

it("asks before a party takes a pair from a match between games, which the league itself reopens", async () => {
  const server = await leagueNight();
  await bowlOut(server);
  expect(await refusal(server.lanes.open(2, lineup("Stranger")))).toBe("409 unconfirmed");
  expect(await refusal(server.leagues.openNight(1, 1))).toBe("accepted");
});

describe("extending a visit in the other measure", () => {
  it.each([
    [{ games: 3 }, { minutes: 15 }, "This visit has 3 games left, and would have only 15 minutes instead."],
    [{ minutes: 60 }, { games: 1 }, "This visit has 60 minutes left, and would have only 1 more game instead."],
  ])("replaces %o by %o only when confirmed", async (visit, more, advice) => {
    const { lanes, desk } = await house();
    await lanes.open(1, { ...lineup("Ann"), visit });
    await expect(desk.extend(1, more)).rejects.toMatchObject({ code: "unconfirmed", advice });
    expect(await refusal(desk.extend(1, more, { confirm: true }))).toBe("accepted");
  });

  it("asks nothing once all is bowled", async () => {
    const { lanes, desk } = await house();
    await lanes.open(1, { ...FINISHED, visit: { games: 1 } });
    expect((await desk.extend(1, { minutes: 15 })).visit.over).toBe(false);
  });
});
