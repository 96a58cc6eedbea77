import { expect, it } from "vitest";
import { isLeftVacant, linesFrom } from "./grid-rows.ts";

const row = (slot, bowler, cells, more = {}) => ({
  bowler,
  listed: bowler,
  slot,
  isVacancy: false,
  cells,
  fromLanes: [],
  ...more,
});
const ann = row(1, "Ann", ["150", "160"]);
const vacancy = row(2, "", ["", ""], { isVacancy: true });
const eli = { ...vacancy, bowler: "Eli", cells: ["", "170"] };
const secondSlot = (rows) =>
  linesFrom(rows)
    .filter(({ slot }) => slot === 2)
    .map(({ bowler, games }) => [bowler, ...games])
    .sort();

it.each([
  ["in a row of their own", [ann, vacancy, eli]],
  ["over the vacancy's row", [ann, eli]],
])("saves the grey V beside a substitute who is typed %s", (_, rows) => {
  expect([0, 1].map((game) => isLeftVacant(rows, rows[1], game))).toEqual([true, false]);
  expect(secondSlot(rows)).toEqual([
    [null, "vacant", null],
    ["Eli", null, 170],
  ]);
});

it("leaves a vacancy open in a game that nobody has bowled, and where nothing is typed in it", () => {
  expect(secondSlot([row(1, "Ann", ["", ""]), vacancy, eli])).toEqual([["Eli", null, 170]]);
  expect(secondSlot([ann, vacancy])).toEqual([]);
});

it("saves the grey V of a bowler whose name has been taken out", () => {
  expect(secondSlot([ann, row(2, "", ["", ""], { listed: "Ben" })])).toEqual([[null, "vacant", "vacant"]]);
});

it("lets an absentee give way in the games that a substitute bowled", () => {
  const ben = row(2, "Ben", ["A", "A"]);
  expect(secondSlot([ann, ben, row(2, "Eli", ["140", "170"])])).toEqual([["Eli", 140, 170]]);
  expect(secondSlot([ann, ben, row(2, "Eli", ["", "170"])])).toEqual([
    ["Ben", "absent", null],
    ["Eli", null, 170],
  ]);
});
