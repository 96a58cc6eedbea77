import { describe, expect, it } from "vitest";
import { DESK_KEY, house, refusal } from "./support/house.ts";
import { bowlOut, leagueNight } from "./support/league-nights.ts";

const DAY = "2025-03-04";
const ANN = { players: [{ name: "Ann", remember: true, text: "9-".repeat(10) }] };

describe("a game whose date is corrected", () => {
  it("moves in the lists, the bowler's record and the usage report, where it keeps its kind of visit", async () => {
    const { games, lanes, bowlers, desk } = await house();
    const { date } = await lanes.open(1, { ...ANN, visit: { games: 2 } });
    await lanes.next(1);
    expect((await bowlers.summary(1, { to: DAY })).statistics.games).toBe(0);

    expect(await games.redate(1, DAY)).toMatchObject({ date: DAY });
    expect((await games.list({ date: DAY })).games).toMatchObject([{ id: 1 }]);
    expect((await games.list({ date })).games).toMatchObject([{ id: 2 }]);
    expect((await bowlers.summary(1, { to: DAY })).statistics.games).toBe(1);
    expect((await desk.usage({ from: DAY, to: DAY })).rows).toMatchObject([{ lane: 1, kind: "games", games: 1 }]);
    expect((await desk.lane(1)).visit.games).toBe(2);
  });

  it("is told of in its league's history", async () => {
    const server = await leagueNight();
    await bowlOut(server);
    await server.games.redate(1, DAY);
    const { summary } = (await server.leagues.history(1)).changes.at(-1);
    expect(summary).toMatch(/^Week 1: the date of game 1 of Reds v Blues changed to .*2025$/);
  });

  it("needs the desk, and a day that exists", async () => {
    const { games, lanes, keys, as } = await house({ key: DESK_KEY });
    await lanes.open(1, ANN);
    const tablet = as((await keys.issue({ lane: 1 })).secret);
    expect(await refusal(tablet.games.redate(1, DAY))).toMatch(/^403 /);
    expect(await refusal(games.redate(1, "2025-02-30"))).toMatch(/^4\d\d invalid-request/);
  });
});
