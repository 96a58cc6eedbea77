import { describe, expect, it } from "vitest";
import { aLeague, bowledOut, entered, given, opened, typed } from "../../../test/support/given.ts";
import { aTournament, squadOpened, typedIn } from "../../../test/support/given-tournament.ts";
import { typedResults as ofLeagues } from "../leagues/reading/bowler-record.ts";
import { typedResults as ofTournaments } from "../tournaments/reading/typed-results.ts";

// Ann is bowler 1 and the first player of game 1. This is the README's game of 167.
const bowled167 = [entered("Ann", "X 7/ 9- X -8 8/ -6 X X X81"), bowledOut()];

describe.each([
  ["a league", [aLeague(), opened()], (score) => typed(1, 1, ["Ann", score]), ofLeagues],
  [
    "a tournament",
    [...aTournament({ kind: "qualifying", games: 1 }), ...squadOpened(1, 0)],
    (score) => typedIn(1, { 1: score }),
    ofTournaments,
  ],
])("in %s", (_, begun, typedForAnn, typedResults) => {
  it("typing the lane's own score leaves its balls in the bowler's record", async () => {
    const house = await given(...begun, ...bowled167, typedForAnn(167));
    expect(await typedResults(house.draft, 1)).toEqual({ results: [], typedOver: [] });
    expect((await house.game()).players[0]).toMatchObject({ total: 167, blind: null });
  });

  it("another score stands in place of the lane's", async () => {
    const house = await given(...begun, ...bowled167, typedForAnn(176));
    expect(await typedResults(house.draft, 1)).toMatchObject({ results: [{ total: 176 }], typedOver: [1] });
    expect((await house.game()).players[0]).toMatchObject({ total: 176, blind: { kind: "typed" } });
  });

  it("typing the lane's score again brings its balls back", async () => {
    const house = await given(...begun, ...bowled167, typedForAnn(176), typedForAnn(167));
    expect((await house.game()).players[0]).toMatchObject({ total: 167, blind: null });
  });

  it("a correction of the balls is refused, since the typed score would take their place", async () => {
    const house = await given(...begun, ...bowled167, typedForAnn(167));
    await expect(house.when(entered("Ann", "X".repeat(12)))).rejects.toThrow("Ann's score was typed in");
  });
});
