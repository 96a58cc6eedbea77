import { describe, expect, it } from "vitest";
import { Grid, OccupiedSpaceError, OutOfBoundsError } from "./index.ts";

const at = (row, column) => ({ row, column });

function gridWith(options, ...squares) {
  const grid = new Grid(options);
  for (const square of squares) grid.place(square, "X");
  return grid;
}

describe("a grid", () => {
  it("holds a mark until it is cleared", () => {
    const grid = gridWith({}, at(2, 3));
    expect([grid.markAt(at(2, 3)), grid.markAt(at(3, 2)), grid.emptySquares().length]).toEqual(["X", null, 8]);
    grid.clear(at(2, 3));
    expect(grid.markAt(at(2, 3))).toBeNull();
  });

  it("refuses an occupied square and keeps its mark", () => {
    const grid = gridWith({}, at(1, 1));
    expect(() => grid.place(at(1, 1), "O")).toThrow(OccupiedSpaceError);
    expect(grid.markAt(at(1, 1))).toBe("X");
  });

  it.each([at(0, 1), at(1, 4), at(4, 1), at(-1, 2), at(1.5, 1), at(Number.NaN, 1)])(
    "refuses %j as outside",
    (square) => {
      expect(() => new Grid().place(square, "X")).toThrow(OutOfBoundsError);
    },
  );

  it("finds a line off the main diagonals, and none around an edge", () => {
    const line = [at(2, 4), at(3, 3), at(4, 2)];
    expect(gridWith({ rows: 4, line: 3 }, ...line).lineOf("X")).toEqual(line);
    expect(gridWith({ rows: 4, line: 3 }, at(1, 3), at(1, 4), at(2, 1)).lineOf("X")).toBeNull();
  });

  it("takes its line from the shorter side, five at most", () => {
    expect([{}, { rows: 6, columns: 4 }, { rows: 19 }].map((options) => new Grid(options).line)).toEqual([3, 4, 5]);
  });

  it.each([{ rows: 20 }, { rows: 0 }, { rows: 3, columns: 2.5 }, { line: 4 }, { line: 0 }])(
    "cannot be %j",
    (options) => {
      expect(() => new Grid(options)).toThrow(expect.objectContaining({ code: "invalid-board" }));
    },
  );
});
