import { describe, expect, it } from "vitest";
import { pinfall } from "./support/product.ts";

const json = (...args) => {
  const { status, stdout } = pinfall(["score", "--json", ...args]);
  return { status, ...JSON.parse(stdout) };
};

describe("pinfall score", () => {
  it("draws the sheet", () => {
    expect(pinfall(["score", "X X X 72 (8)/ F9 X 7/ 9- XX8"]).stdout).toBe(
      [
        "┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────┐",
        "│  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │  10   │",
        "├─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼───────┤",
        "│   X │   X │   X │ 7 2 │ ⑧ / │ F 9 │   X │ 7 / │ 9 - │ X X 8 │",
        "│  30 │  57 │  76 │  85 │  95 │ 104 │ 124 │ 143 │ 152 │   180 │",
        "└─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────┘",
        "Total 180\n",
      ].join("\n"),
    );
  });

  it("shows an unfinished game as in progress", () => {
    expect(pinfall(["score", "X7/9"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("In progress: 39 so far"),
    });
    expect(json("X7/9")).toMatchObject({ status: 0, name: null, total: 39, complete: false });
  });

  it.each([
    ["-".repeat(20), 0],
    ["-/X-/-/-/-/-/-/-/X9/", 140],
    ["--x--", 10],
    ["-5-5", 10],
  ])("takes %s as a game", (game, total) => {
    expect(json(game, "--rules", "tenpin")).toMatchObject({ status: 0, total });
  });

  it("points at the offending character", () => {
    expect(pinfall(["score", "X7/9-77"])).toEqual({
      status: 1,
      stdout: "",
      stderr: "Frame 4, ball 2: 7 pins, but only 3 are standing\n\n  X7/9-77\n        ^\n",
    });
    expect(json("X7/9-77")).toMatchObject({ status: 1, error: { code: "too-many-pins", frame: 4, ball: 2 } });
  });

  it("does not read a file's name as marks", () => {
    expect(pinfall(["score", "games.csv"])).toMatchObject({
      status: 1,
      stderr: "That is a file's name, and not a game. To read a file, use pinfall score --file.\n",
    });
  });

  it("names the flag that settles an ambiguous game", () => {
    expect(pinfall(["score", "X-53"]).stderr).toContain("--notation");
    expect(json("--notation", "kata", "X-53").total).toBe(26);
  });

  it("does not pass control characters to the terminal", () => {
    expect(pinfall(["score", "X\u001b[2J"]).stderr).not.toContain("\u001b");
  });

  it.each([[[]], [["--jsno", "X"]], [["--rules", "cricket", "X"]], [["X", "7/"]]])(
    "exits 2 for the usage %j",
    (args) => {
      expect(pinfall(["score", ...args]).status).toBe(2);
    },
  );
});
