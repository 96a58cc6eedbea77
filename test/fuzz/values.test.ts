import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseAmount, plainAmount } from "../../src/competition/currency.ts";
import { DateReader, isIsoDate } from "../../src/files/dates.ts";
import { damaged, fuzz, NO_HURRY, notice } from "./damage.ts";

const AMOUNTS = ["12", "12,50", "$1,250.00", "1.250,00 €", "12,-", "1'000.5", "¥1,250", "0.125", "USD 12"];
const DATES = [
  "2026-03-04",
  "4/3/26",
  "25.12.2026",
  "4th March 2026",
  "Mar 4, 2026",
  "20260304",
  "46085.5",
  "1772578800",
];

const digitsOf = (text) =>
  text
    .normalize("NFKC")
    .replace(/\D/g, "")
    .replace(/^0+|0+$/g, "");

describe("damaged text", NO_HURRY, () => {
  it("is no amount, or one with the digits that were typed, which can be written and read again", () =>
    fuzz(
      2,
      [damaged(...AMOUNTS).map(String), fc.constantFrom("USD", "EUR", "JPY", "KWD")],
      parseAmount,
      (amount, text, currency) => {
        if (amount === null) return;
        expect(digitsOf(String(amount))).toBe(digitsOf(text));
        expect(parseAmount(plainAmount(amount, currency), currency)).toBe(amount);
      },
    ));

  it("is a day of the calendar, or is kept as written", () =>
    fuzz(
      2,
      [damaged(...DATES).map(String), fc.constantFrom(undefined, "dmy", "mdy")],
      (text, order) => new DateReader(order, notice).read(text, 1),
      (date, text) => {
        expect(date === text || isIsoDate(date), date).toBe(true);
      },
    ));
});
