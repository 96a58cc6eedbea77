import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { finishedGames, thrownBy } from "../../test/support/games.ts";
import { BowlingError, score } from "./index.ts";

const gutters = (balls) => Array(balls).fill(0);

function naiveScore(pins) {
  let total = 0;
  for (let frame = 0, ball = 0; frame < 10; frame++) {
    const strike = pins[ball] === 10;
    total += pins[ball] + pins[ball + 1];
    if (strike || pins[ball] + pins[ball + 1] === 10) total += pins[ball + 2];
    ball += strike ? 1 : 2;
  }
  return total;
}

describe("score", () => {
  it.each([
    ["31415390107133238009", 63],
    ["91415390107133238009", 73],
    ["X-415390107133238009", 74],
    ["X-X-X-X-X-X-X-X-X-XXX", 300],
    ["X7/9-X-88/-6XXX81", 167],
    ["X X X 72 (8)/ F9 X 7/ 9- XX8", 180],
  ])("scores %s as %i", (game, total) => expect(score(game)).toBe(total));

  it("agrees with a naive scorer", () => {
    fc.assert(
      fc.property(finishedGames(fc.constant("tenpin"), { fouls: true }), ({ balls }) => {
        const pins = balls.map((ball) => ball.pins);
        expect([score(pins), score(balls)]).toEqual([naiveScore(pins), naiveScore(pins)]);
      }),
    );
  });

  it.each([
    ["doubled-fill", Array(12).fill(10), 320],
    ["doubled-fill", [...gutters(18), 6, 4, 3], 16],
    ["no-tap-9", [10, 9, 3, 4, ...gutters(14)], 47],
    ["no-tap-9", [5, 4, 3, ...gutters(17)], 12],
    ["no-tap-9", [{ foul: true }, 9, 3, ...gutters(17)], 12],
    ["no-tap-9-spare", [5, 4, 3, ...gutters(17)], 16],
    ["no-tap-8", Array(12).fill(8), 300],
    ["no-tap-8-spare", [...gutters(18), 8, 4, 4], 20],
    ["current-frame", "X 9/ 8/ 7/ 6/ 5/ 4/ 3/ 2/ X", 184],
    ["current-frame", [...gutters(18), 7, 3], 17],
    ["candlepin", [10, 7, 3, 2, 3, 5, ...gutters(21)], 42],
    ["duckpin", [0, 0, 10, 4, ...gutters(26)], 14],
    ["five-pin", Array(12).fill(15), 450],
    ["five-pin", [{ pins: 15, foul: true }, ...Array(11).fill(15)], 435],
    ["five-pin", [{ pins: 5, foul: true }, ...gutters(29)], 0],
  ])("under %s scores %j as %i", (rules, game, total) => expect(score(game, { rules })).toBe(total));

  it.each([
    ["77", "too-many-pins", 1, 2],
    ["XXXXXXXXXX77", "too-many-pins", 10, 3],
    ["XXXXXXXXXXXXX", "game-over", 10, 4],
    ["9-9-9-9-9-9-9-9-9-9-9", "game-over", 10, 3],
    ["X-775390107133238009", "too-many-pins", 2, 2],
    ["X7/9?", "unknown-mark", 3, 2],
    ["X/", "misplaced-mark", 2, 1],
    ["XXXXXXXXXXX", "incomplete-game", 10, 3],
    ["", "incomplete-game", 1, 1],
    [[3, 2.5], "invalid-ball", 1, 2],
    [[-1], "invalid-ball", 1, 1],
    [[null], "invalid-ball", 1, 1],
    [["7"], "invalid-ball", 1, 1],
    [Array(2), "invalid-ball", 1, 1],
  ])("refuses %j as %s in frame %i, ball %i", (game, code, frame, ball) => {
    const error = thrownBy(() => score(game));
    expect(error).toBeInstanceOf(BowlingError);
    expect(error).toMatchObject({ code, frame, ball });
  });

  it("says what would have been right", () => {
    expect(() => score("X X 77")).toThrow("Frame 3, ball 2: 7 pins, but only 3 are standing");
  });

  it.each([
    [() => score("X".repeat(1001)), "game-too-long"],
    [() => score(undefined), "invalid-game"],
    [() => score("X", { rules: "constructor" }), "unknown-rules"],
    [() => score("X", "candlepin"), "unknown-rules"],
    [() => score("X", { notation: "morse" }), "unknown-notation"],
  ])("refuses a bad call %#", (call, code) => expect(thrownBy(call).code).toBe(code));
});
