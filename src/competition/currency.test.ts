import { expect, it } from "vitest";
import { formatMoney, parseAmount, plainAmount } from "./currency.ts";

it.each([
  [
    "USD",
    { 12: 1200, "12.50": 1250, "12,5": 1250, " $ 12 ": 1200, ".35": 35, "usd 1,250.00": 125000, "1 250": 125000 },
  ],
  ["EUR", { "1.250,50 €": 125050, "1.250.000": 125000000, "0,07": 7, "12,- €": 1200, "12.": 1200 }],
  ["JPY", { "￥1,250": 1250, 1250: 1250 }],
  ["KWD", { "1.250": 1250, "2,5": 2500 }],
])("reads %s as it is typed, and as it is written", (currency, cases) => {
  for (const [text, amount] of Object.entries(cases)) {
    expect(parseAmount(text, currency), text).toBe(amount);
    expect(parseAmount(plainAmount(amount, currency), currency)).toBe(amount);
  }
});

it("refuses what is no amount, or could be two", () => {
  const texts = [
    "",
    "$",
    "1,250",
    "1.250",
    "12.505",
    "1,250,00",
    "12 50",
    "-5",
    "(5)",
    "5-",
    "€12",
    "50¢",
    "1e3",
    "5k",
  ];
  for (const text of [...texts, "9".repeat(20)]) expect(parseAmount(text, "USD"), text).toBeNull();
  expect([parseAmount("12.5", "JPY"), parseAmount("1,250", "KWD")]).toEqual([null, null]);
});

it("reads two decimals and any sign where no currency is named", () => {
  const read = (text) => parseAmount(text, null);
  expect(["25", "$1,250.5", "12,50 €", "£0.07"].map(read)).toEqual([2500, 125050, 1250, 7]);
  for (const text of ["1,250", "1.250", "50¢", "$5€", "-5", "5-", "", "1e3"]) expect(read(text), text).toBeNull();
});

it("shows an amount in its currency", () => {
  expect([123456, -4000, -0].map((amount) => formatMoney(amount, "USD", "en-US"))).toEqual([
    "$1,234.56",
    "-$40.00",
    "$0.00",
  ]);
  expect(formatMoney(125050, null, "en")).toBe("1,250.50");
  expect(formatMoney(1250, "JPY", "en-US")).toBe("¥1,250");
});
