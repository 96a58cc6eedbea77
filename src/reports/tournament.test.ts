import { expect, it } from "vitest";
import { balanceTable } from "./tournament.ts";

it.each([
  [true, "Kept"],
  [false, "Kept or still to win"],
])("a balance says what its unpaid money is when decided is %s", (decided, heading) => {
  const balance = { taken: 5000, prizes: 0, refunds: 0, kept: 5000, rounding: 0 };
  expect(balanceTable([{ name: "Singles", balance, decided }], null).columns[4].heading).toBe(heading);
});
