import { describe, expect, it } from "vitest";
import { pinfall } from "./support/product.ts";

const play = (moves, ...args) => pinfall(["tictactoe", ...args], { input: moves.map((move) => `${move}\n`).join("") });

describe("pinfall tictactoe", () => {
  it("ends on the winning line, with the result as its last line", () => {
    const { status, stdout } = play(["1,1", "1,3", "1,2", "2,2", "3,3", "3,1"]);
    expect(status).toBe(0);
    expect(stdout.split("\n").slice(-10)).toEqual([
      "    1   2   3",
      " 1  X │ X │[O]",
      "   ───┼───┼───",
      " 2    │[O]│",
      "   ───┼───┼───",
      " 3 [O]│   │ X",
      "",
      "Line: 1,3 2,2 3,1",
      "O wins",
      "",
    ]);
  });

  it("says so when the input ends first", () => {
    expect(play(["1,1"])).toMatchObject({ status: 1, stderr: "The input ended before the game did.\n" });
  });

  it("repeats a game for a seed", () => {
    const [first, again, other] = ["1", "1", "2"].map(
      (seed) => play([], "--x", "best", "--o", "best", "--seed", seed).stdout,
    );
    expect(first).toMatch(/It's a draw\n$/);
    expect([again === first, other === first]).toEqual([true, false]);
  });

  it.each([
    [["--line", "4"], "impossible"],
    [["--board", "20x20"], "1 to 19"],
    [["--board", "big"], "4x4"],
  ])("refuses %j", (args, words) => {
    expect(play([], ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});
