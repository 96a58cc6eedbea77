import { expect, it } from "vitest";
import { readPrizes } from "./prize-list.ts";

it.each([
  ["25 / 10", null, [2500, 1000]],
  ["25, 10;5/", null, [2500, 1000, 500]],
  ["25.10", null, [2510]],
  ["25,00", "EUR", [2500]],
  ["12,50 € / 7,50 €", "EUR", [1250, 750]],
  ["¥5,000 / 1,500", "JPY", [5000, 1500]],
])("reads the prizes %s", (text, currency, prizes) => {
  expect(readPrizes(text, currency)).toEqual(prizes);
});

it.each([
  ["25,10", null, "Write 25 / 10 for 2 prizes, or 25.10 for one."],
  ["25,10 / 5", "USD", "Write 25 / 10 for 2 prizes"],
  ["$25,10", "USD", "Write $25 / 10 for 2 prizes"],
  ["25,10,5", null, "Write 25 / 10 / 5 for 3 prizes."],
  ["250 100", null, "Write 250 / 100 for 2 prizes, or 250100.00 for one."],
  ["500,200", "JPY", "Write 500 / 200 for 2 prizes, or 500200 for one."],
  ["25 // 10", null, "is not a list of prizes"],
  ["25-10", null, "is not a list of prizes"],
])("refuses the prizes %s", (text, currency, advice) => {
  expect(() => readPrizes(text, currency)).toThrow(advice);
});
