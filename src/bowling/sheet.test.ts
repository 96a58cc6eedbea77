import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyGames, finishedGames, play, thrownBy } from "../../test/support/games.ts";
import { gameFromFrames } from "./frames.ts";
import { bakerOrder, bowl, parseGame, scoreSheet, startGame } from "./index.ts";

describe("a game in progress", () => {
  it("is never changed by a later ball", () => {
    const start = startGame();
    expect(bowl(start, 7).balls).toEqual([{ pins: 7 }]);
    expect(start).toEqual({ rules: "tenpin", balls: [] });
    expect(() => start.balls.push({ pins: 1 })).toThrow(TypeError);
  });

  it("survives a trip through JSON", () => {
    fc.assert(
      fc.property(anyGames(undefined, { fouls: true }), (game) => {
        expect(scoreSheet(JSON.parse(JSON.stringify(game)))).toEqual(scoreSheet(game));
      }),
    );
  });

  it("runs as in the international rule book's example", () => {
    const { frames } = scoreSheet(parseGame("X X X 72 (8)/ F9 X 7/ 9- XX8"));
    expect(frames.map(({ total }) => total)).toEqual([30, 57, 76, 85, 95, 104, 124, 143, 152, 180]);
    expect(frames.map(({ marks }) => marks.join("")).join(" ")).toBe("X X X 72 8/ F9 X 7/ 9- XX8");
    expect(frames.slice(2, 5).map(({ result }) => result)).toEqual(["strike", "open", "spare"]);
  });

  it("settles a frame once its bonus balls are bowled", () => {
    expect(scoreSheet(play(Array(11).fill(10)))).toMatchObject({ total: 270, complete: false, maximum: 300 });
  });

  it("says what comes next", () => {
    expect(scoreSheet(parseGame("X7/9"))).toMatchObject({
      total: 39,
      maximum: 269,
      next: { frame: 3, ball: 2, pins: 1, standing: null, counts: [0, 1] },
    });
  });

  it("never promises less than is finally scored", () => {
    fc.assert(
      fc.property(finishedGames(), (game) => {
        const best = game.balls.map(
          (_, bowled) => scoreSheet({ ...game, balls: game.balls.slice(0, bowled + 1) }).maximum,
        );
        expect(best).toEqual(best.toSorted((a, b) => b - a));
        expect(best.at(-1)).toBe(scoreSheet(game).total);
      }),
      { numRuns: 60 },
    );
  });
});

describe("pins and fouls", () => {
  it("takes the count from the pins left standing", () => {
    const game = play([{ standing: [10, 7] }, { standing: [7] }]);
    expect(game.balls).toEqual([
      { pins: 8, standing: [7, 10], split: true },
      { pins: 1, standing: [7] },
    ]);
  });

  it.each([
    [[{ standing: [7, 10] }, { standing: [4] }], "tenpin", "pin-already-down"],
    [[{ standing: [7, 10] }, 1, { standing: [4] }], "candlepin", "pin-already-down"],
    [[8, { standing: [1, 2, 3] }], "tenpin", "pin-already-down"],
    [[{ standing: [7], pins: 8 }], "tenpin", "invalid-ball"],
    [[{ standing: [7, 7] }], "tenpin", "invalid-ball"],
    [[{}], "tenpin", "invalid-ball"],
    [[{ standing: [6] }], "five-pin", "unknown-pin"],
    [[14], "five-pin", "impossible-count"],
    [[11, 3], "five-pin", "impossible-count"],
  ])("refuses %j under %s", (balls, rules, code) => expect(thrownBy(() => play(balls, rules)).code).toBe(code));

  it("resets the rack after a first-ball foul, and calls ten a spare", () => {
    const [frame] = scoreSheet(play([{ standing: [5], foul: true }, 10])).frames;
    expect(frame).toMatchObject({ marks: ["F", "/"], result: "spare" });
  });

  it("names five-pin's leaves, and counts a foul's pins before the penalty", () => {
    const sheet = scoreSheet(
      play([{ standing: [1, 5] }, { pins: 2, foul: true }, 2, { standing: [1] }, 0, 0], "five-pin"),
    );
    expect(sheet.frames.slice(0, 2).map(({ marks }) => marks)).toEqual([
      ["A", "2F", "2"],
      ["L", "-", "-"],
    ]);
    expect(sheet).toMatchObject({ total: 13, penalty: 15 });
  });
});

describe("a game from its frames", () => {
  it.each([
    [[[7], [3, 3]], "missing-ball", 1],
    [[[10], [], [3]], "missing-ball", 2],
    [
      [
        [10, 0],
        [3, 3],
      ],
      "extra-ball",
      1,
    ],
  ])("does not let %j shift", (frames, code, frame) => {
    expect(thrownBy(() => gameFromFrames("tenpin", frames))).toMatchObject({ code, frame });
  });

  it("may stop in its last frame", () => expect(gameFromFrames("tenpin", [[10], [3], []])).toEqual(play([10, 3])));
});

it("gives a Baker team the frames in turn", () => expect(bakerOrder([..."abc"]).join("")).toBe("abcabcabca"));
