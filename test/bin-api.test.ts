import { describe, expect, it } from "vitest";
import { DESK_KEY, house, lineup, refusal } from "./support/house.ts";

const PAIRS = {
  name: "Pairs",
  weeks: 3,
  teams: [
    { name: "Reds", roster: ["Ann"] },
    { name: "Blues", roster: ["Cy"] },
  ],
};

/** A league with a payment in its book and a secretary's key, which has just been deleted. */
async function withLeagueInBin() {
  const server = await house({ key: DESK_KEY });
  await server.leagues.create(PAIRS);
  await server.money.setTerms(1, { currency: "USD", fees: [{ fee: 2000 }] });
  await server.money.record(1, { entries: [{ kind: "payment", bowlerId: 1, amount: 10000 }] });
  const { secret } = await server.keys.issueOfficial({ competition: { kind: "league", id: 1 } });
  await server.leagues.delete(1);
  return { secretary: server.as(secret), ...server };
}

describe("a league in the bin", () => {
  it("is listed with what it holds, for the desk alone", async () => {
    const { bin, as } = await withLeagueInBin();
    const holds = ["2 teams", "the treasurer's book of 1 entry", "1 key"];
    expect((await bin.list()).items).toMatchObject([{ thing: { kind: "league", id: 1 }, name: "Pairs", holds }]);
    expect(await refusal(as(undefined).bin.list())).toMatch(/^401/);
  });

  it("is found by no route", async () => {
    const { leagues, money } = await withLeagueInBin();
    expect((await leagues.list()).leagues).toEqual([]);
    for (const read of [leagues.get, leagues.sheet, leagues.history, money.entries])
      expect(await refusal(read(1))).toBe("404 league-not-found");
  });

  it("has a key that opens nothing until it is back", async () => {
    const { bin, secretary } = await withLeagueInBin();
    expect(await refusal(secretary.house())).toBe("401 wrong-key");
    await bin.restoreLeague(1);
    expect((await secretary.money.entries(1)).entries).toHaveLength(1);
  });

  it("comes back with its history", async () => {
    const { bin, leagues } = await withLeagueInBin();
    await bin.restoreLeague(1);
    expect((await leagues.history(1)).changes[0].type).toBe("created");
  });

  it("is erased only when what goes with it has been confirmed", async () => {
    const { bin } = await withLeagueInBin();
    await expect(bin.erase(1)).rejects.toThrow(/erases Pairs for good, with 2 teams, the treasurer's book of 1 entry/);
    expect((await bin.list()).items).toHaveLength(1);
    await bin.erase(1, { confirm: true });
    expect(await refusal(bin.restoreLeague(1))).toBe("404 bin-item-not-found");
  });

  it("leaves nothing of its book in the export once it is erased", async () => {
    const { bin, call } = await withLeagueInBin();
    const exported = async () =>
      (await call("GET", "/api/v1/export", undefined, { authorization: `Bearer ${DESK_KEY}` })).body;
    expect(await exported()).toContain("payment");
    await bin.erase(1, { confirm: true });
    expect(await exported()).not.toContain("payment");
  });
});

describe("a game in the bin", () => {
  it("is not shown to a repeat of the write that made it", async () => {
    const { games } = await house();
    const start = () => games.start(lineup("Ann"), { idempotencyKey: "once" });
    await games.delete((await start()).id);
    expect(await refusal(start())).toBe("410 game-deleted");
  });

  it("leaves its bowler's record, and comes back to it", async () => {
    const { results, games, bowlers, bin } = await house();
    await results.add([{ bowler: "Ann", balls: Array(12).fill({ pins: 10 }) }]);
    const count = async () => (await bowlers.summary(1)).statistics.games;
    expect(await count()).toBe(1);
    await games.delete(1);
    expect(await count()).toBe(0);
    await bin.restoreGame(1);
    expect(await count()).toBe(1);
  });
});
