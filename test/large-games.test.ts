import { describe, expect, it } from "vitest";
import { MAX_PLAYERS } from "../src/protocol/limits.ts";
import { house, lineup, screen } from "./support/house.ts";

const crowd = Array.from({ length: MAX_PLAYERS }, (_, index) => ({ name: `Player ${index}`, text: "X 72" }));

describe("very large games", () => {
  it("are read whole and in order beside small ones, and go on after a restart", async () => {
    const first = await house();
    for (let lane = 1; lane <= 5; lane++) await first.lanes.open(lane, { players: crowd });
    await first.lanes.open(6, lineup("Ann"));
    await first.close();

    const { url, games, lanes } = await house({ db: first.db });
    const sizes = [...Array(5).fill(MAX_PLAYERS), 1];
    const sizesOf = (list) => list.map(({ players }) => players.length);
    expect(sizesOf(await (await fetch(`${url}/games/`)).json())).toEqual(sizes);
    expect(sizesOf((await games.list()).games)).toEqual(sizes.toReversed());
    expect((await lanes.bowl(2, { pins: 4 })).players[0].frames[2].marks).toEqual(["4"]);

    const { messages } = await screen(url, "?lane=2,6");
    await expect.poll(() => messages.length, { timeout: 20_000 }).toBeGreaterThanOrEqual(4);
    expect(messages.slice(0, 4).map(({ type }) => type)).toEqual(["game", "game", "lane", "lane"]);
  }, 60_000);
});
