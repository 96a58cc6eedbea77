import { expect, it } from "vitest";
import { proposePrizes } from "./prize-list.ts";

// Three places share a fund as 6 : 3 : 2, and what rounding leaves goes to the top.
it.each([
  ["JPY", 1000, [546, 273, 181]],
  ["USD", 100_000, [54_600, 27_300, 18_100]],
  ["KWD", 1_000_000, [546_000, 273_000, 181_000]],
])("proposes prizes in whole units of %s", (currency, fund, places) => {
  const tables = [{ segment: null, division: null, teamCount: 3 }];
  const { teams } = proposePrizes({ fund, currency, by: "place", specialsPercent: 0, hasHandicaps: false, tables });
  expect(teams[0].places).toEqual(places);
});
