import { describe, expect, it } from "vitest";
import { aLeague, given, typed } from "../../../../test/support/given.ts";
import { MAX_LEAGUE_BOWLERS, MAX_LEAGUE_SCORES } from "../../../protocol/limits.ts";
import { appendAll } from "../commands/change.ts";
import { findLeague } from "./league-log.ts";
import { checkSize } from "./size.ts";

/** Stores a night of more scores than any command would take, as an earlier release could over a season. */
const storedTooLarge = async (draft) => {
  const lines = [{ bowlerId: 1, slot: 1, games: Array(MAX_LEAGUE_SCORES + 1).fill(null) }];
  appendAll(draft, await findLeague(draft, 1), [{ type: "scores-typed", week: 4, team: 1, bowledOn: null, lines }]);
};

describe("a league's size", () => {
  it("may reach the limits, and not pass them", () => {
    const most = { scores: MAX_LEAGUE_SCORES, bowlers: MAX_LEAGUE_BOWLERS };
    expect(() => checkSize(most)).not.toThrow();
    expect(() => checkSize({ ...most, scores: most.scores + 1 })).toThrow("at most 1,000,000 scores");
    expect(() => checkSize({ ...most, bowlers: most.bowlers + 1 })).toThrow("at most 10,000 bowlers");
  });

  it("that was stored past them is read and corrected, but does not grow", async () => {
    const house = await given(aLeague(), typed(1, 1, ["Ann", 100], ["Ben", 100]), storedTooLarge);
    await house.when(typed(1, 1, ["Ann", 180], ["Ben", 100]));
    expect((await house.week(1)).results[0].teams[0].lines[0].games).toEqual([180]);
    await expect(house.when(typed(1, 2, ["Cy", 100], ["Dee", 100]))).rejects.toThrow("at most 1,000,000 scores");
  });
});
