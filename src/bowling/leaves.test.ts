import { expect, it } from "vitest";
import { isSplit, leaveName } from "./index.ts";
import { pinNumbers } from "./pins.ts";

it("finds 459 splits among the 1,024 leaves", () => {
  expect(Array.from({ length: 1024 }, (_, pins) => pinNumbers(pins)).filter(isSplit)).toHaveLength(459);
});

it.each([[[7, 10]], [[10, 3]], [[5, 6]], [[2, 3]], [[4, 6, 7, 10]]])("calls %j a split", (leave) =>
  expect(isSplit(leave)).toBe(true),
);

it.each([[[]], [[7]], [[2, 8]], [[2, 4, 5, 8]], [[1, 2, 10]]])("does not call %j a split", (leave) =>
  expect(isSplit(leave)).toBe(false),
);

it("refuses a pin that does not exist", () => expect(() => isSplit([7, 11])).toThrow("there is no pin 11"));

it("names well-known leaves in any order", () => {
  expect([[10, 7], [3, 10], [5]].map(leaveName)).toEqual(["bedposts", "baby split", null]);
});
