import { expect, it } from "vitest";
import { daysAfter } from "../calendar.ts";
import { spareDays } from "./retention.ts";

/** The copies that are left after one is made on each of these days, in this order. */
function keptAfter(days, before = []) {
  let kept = before;
  for (const today of days) {
    const spare = spareDays([...kept, today], today);
    kept = [...kept, today].filter((day) => !spare.includes(day));
  }
  return kept;
}

const daysFrom = (first, count) => Array.from({ length: count }, (_, index) => daysAfter(first, index));
const TWO_YEARS = keptAfter(daysFrom("2025-01-01", 730));

it("keeps seven days, the ends of five weeks and the ends of twelve months", () => {
  const months = ["01-31", "02-28", "03-31", "04-30", "05-31", "06-30", "07-31", "08-31", "09-30", "10-31", "11-30"];
  const sundays = ["12-06", "12-13", "12-20"];
  expect(TWO_YEARS).toEqual([...[...months, ...sundays].map((day) => `2026-${day}`), ...daysFrom("2026-12-25", 7)]);
});

it("loses no more to a clock that leaps ten years than to a new month", () => {
  expect(spareDays([...TWO_YEARS, "2037-01-01"], "2037-01-01")).toEqual(["2026-01-31", "2026-12-06", "2026-12-25"]);
});

it("keeps every real copy, and the new ones, while the clock says 1970", () => {
  const wrong = daysFrom("1970-01-01", 7);
  expect(keptAfter(wrong, TWO_YEARS)).toEqual([...TWO_YEARS, ...wrong]);
});

it("keeps seven real days after a clock that ran ahead has been put right", () => {
  const real = daysFrom("2027-01-01", 7);
  expect(keptAfter(real, keptAfter(daysFrom("2037-01-01", 400)))).toEqual(expect.arrayContaining(real));
});
