import { expect, it } from "vitest";
import { marksOf } from "../simulated/deck.ts";
import { CORNERS, rackFrom, withMarkMoved } from "./rack-layout.ts";

const furthestApart = (marks, others) =>
  Math.max(...marks.flatMap((mark, at) => ["x", "top", "bottom"].map((key) => Math.abs(mark[key] - others[at][key]))));

it.each([
  ["tenpin", [30, 26, -144]],
  ["tenpin", [-25, 30, -70]],
  ["duckpin", [0, 40, -100]],
  ["five-pin", [30, 26, -144]],
])("lays out a rack of %s from its corners, for a camera at %j", (kind, camera) => {
  const marks = marksOf({ kind, camera, width: 1280, height: 720 });
  const corners = CORNERS[marks.length].map((index) => marks[index]);
  expect(furthestApart(rackFrom(corners, marks.length), marks)).toBeLessThan(4);
});

it("moves the pins between with a corner, and any other pin alone", () => {
  const marks = marksOf();
  const right = { x: 9, top: 0, bottom: 0 };
  const movedBy = (index) => withMarkMoved(marks, index, right).map(({ x }, at) => Math.round((x - marks[at].x) / 3));
  expect(movedBy(4)).toEqual([0, 0, 0, 0, 3, 0, 0, 0, 0, 0]);
  expect(movedBy(9).map(Math.abs)).toEqual([0, 0, 1, 0, 1, 2, 0, 1, 2, 3]);
});
