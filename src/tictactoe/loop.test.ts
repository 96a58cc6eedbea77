import { describe, expect, it, vi } from "vitest";
import { Game, Grid, human, playGame } from "./index.ts";

const X_WINS = ["1,1", "2,1", "1,2", "2,2", "1,3"];

function table(lines) {
  const typed = [...lines];
  const input = { read: vi.fn(async () => typed.shift() ?? null) };
  const output = { showGrid: vi.fn(), showMove: vi.fn(), showHint: vi.fn(), explain: vi.fn(), showOutcome: vi.fn() };
  const game = new Game(new Grid(), { X: human(input), O: human(input) });
  return { game, output, asked: () => input.read.mock.calls.join(""), play: () => playGame(game, output) };
}

describe("the loop", () => {
  it("asks each side in turn, shows the grid before each move, and the outcome once", async () => {
    const { game, output, asked, play } = table([...X_WINS, "3,3"]);
    const outcome = await play();
    expect(asked()).toBe("XOXOX");
    expect(output.showGrid).toHaveBeenCalledTimes(5);
    expect(output.showMove).toHaveBeenNthCalledWith(2, "O", { row: 2, column: 1 });
    expect(output.showOutcome).toHaveBeenCalledExactlyOnceWith(outcome, game.grid);
    expect(output.explain).not.toHaveBeenCalled();
    expect(outcome).toMatchObject({ winner: "X", line: [1, 2, 3].map((column) => ({ row: 1, column })) });
  });

  it.each([
    ["1,1", "occupied"],
    ["4,1", "outside"],
    ["-1 2", "outside"],
    ["middle", "row,column"],
    ["", "row,column"],
  ])("explains %j and asks the same player again", async (slip, words) => {
    const { output, asked, play } = table(X_WINS.toSpliced(1, 0, slip));
    await play();
    expect(asked()).toBe("XOOXOX");
    expect(output.explain).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(words));
    expect(output.showGrid).toHaveBeenCalledTimes(5);
  });

  it.each(["2,3", "2 3", " 2 , 3 \r"])("reads %j as row 2, column 3", async (line) => {
    const { output, play } = table([line, "Q"]);
    await play();
    expect(output.showMove).toHaveBeenCalledExactlyOnceWith("X", { row: 2, column: 3 });
  });

  it("takes a move back, and says when there is none", async () => {
    const { output, asked, play } = table(["u", "1,1", "u", "q"]);
    expect((await play()).winner).toBe("O");
    expect(asked()).toBe("XXOX");
    expect(output.explain).toHaveBeenCalledExactlyOnceWith("There is no move to take back.");
  });

  it("gives a hint without taking the turn", async () => {
    const { output, asked, play } = table(["1,1", "h", "q"]);
    await play();
    expect(output.showHint).toHaveBeenCalledExactlyOnceWith({ row: 2, column: 2 });
    expect(asked()).toBe("XOO");
  });

  it("lets any other error through", async () => {
    const { game, output, play } = table(X_WINS);
    vi.spyOn(game.grid, "place").mockImplementation(() => {
      throw new RangeError("broken");
    });
    await expect(play()).rejects.toThrow("broken");
    expect(output.explain).not.toHaveBeenCalled();
  });

  it("shows no outcome when the input ends first", async () => {
    const { output, play } = table(["1,1"]);
    await expect(play()).rejects.toMatchObject({ code: "input-ended" });
    expect(output.showOutcome).not.toHaveBeenCalled();
  });
});
