import { describe, expect, it } from "vitest";
import { bowl, scoreSheet, startGame } from "./index.ts";

/** How many games end on each score. Games that differ only in frames already settled share the rest of the walk. */
function census(rules) {
  const known = new Map();
  function pointsToCome(game) {
    const { next, frames, total } = scoreSheet(game);
    if (!next) return [1n];
    const unsettled = frames.filter(({ score }) => score === null).map(({ balls }) => balls.map(({ pins }) => pins));
    const state = JSON.stringify(unsettled);
    if (known.has(state)) return known.get(state);
    const games = [];
    for (const pins of next.counts) {
      const after = bowl(game, pins);
      const gained = scoreSheet(after).total - total;
      pointsToCome(after).forEach((count, points) => {
        games[gained + points] = (games[gained + points] ?? 0n) + count;
      });
    }
    known.set(state, games);
    return games;
  }
  return pointsToCome(startGame({ rules }));
}

const impossible = (games) => Array.from(games.keys()).filter((score) => games[score] === undefined);

describe("every game that can be bowled", () => {
  it("gives ten-pin's published counts", () => {
    const games = census("tenpin");
    const all = games.reduce((sum, count) => sum + count);
    const most = games.toSorted((a, b) => Number(b - a))[0];
    const pins = games.reduce((sum, count, score) => sum + count * BigInt(score), 0n);
    expect(all).toBe(5_726_805_883_325_784_576n);
    expect([games.indexOf(most), most]).toEqual([77, 172_542_309_343_731_946n]);
    expect(Number(pins) / Number(all)).toBeCloseTo(79.7439, 4);
    expect([games.length - 1, impossible(games)]).toEqual([300, []]);
  });

  it("has no current-frame score from 290 to 299", () => {
    expect(impossible(census("current-frame"))).toEqual([290, 291, 292, 293, 294, 295, 296, 297, 298, 299]);
  });

  it("has no five-pin score of 1, 434, 436 or 449", () => {
    const games = census("five-pin");
    expect([games.length - 1, impossible(games)]).toEqual([450, [1, 434, 436, 449]]);
  });
});
