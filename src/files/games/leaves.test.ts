import { expect, it } from "vitest";
import { parseGame } from "../../bowling/index.ts";
import { withLeaves } from "./leaves.ts";

it("reads a lone pin that a spreadsheet has written with a point", () => {
  const { balls } = withLeaves(parseGame("9-"), () => ({ standing: "7.0" }));
  expect(balls.map(({ standing }) => standing)).toEqual([[7], [7]]);
});
