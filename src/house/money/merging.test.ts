import { describe, expect, it } from "vitest";
import { aLeague, given, teamChanged } from "../../../test/support/given.ts";
import { deleteCompetition, restoreCompetition } from "../bin/competitions.ts";
import { nameOfBowler, registerBowler } from "../bowlers/bowlers.ts";
import { mergeBowler, unmergeBowler } from "../bowlers/merge.ts";
import { findBook } from "./book-log.ts";
import { recordEntries, reverseEntry } from "./entries.ts";
import { setTerms } from "./terms.ts";

// Ann is on the Reds' roster, and is merged into Anne.
const [ANN, ANNE] = [1, 5];
const LEAGUE = { kind: "league", id: 1 };

const bookOpened = (draft) => setTerms(draft, 1, { currency: "USD", fees: [{ fee: 1200 }] });
const anneRegistered = (draft) => registerBowler(draft, "Anne");
const merged = (draft) => mergeBowler(draft, ANN, ANNE, async () => []);
const undone = (draft) => unmergeBowler(draft, ANN);
const paid = (bowlerId, amount, week) => (draft) =>
  recordEntries(draft, 1, { entries: [{ kind: "payment", bowlerId, amount, week }] });

async function payments({ draft }) {
  const standing = (await findBook(draft, 1)).book.state.entries.filter(({ reversal }) => !reversal);
  return Promise.all(standing.map(async ({ bowlerId, amount }) => `${await nameOfBowler(draft, bowlerId)} ${amount}`));
}

describe("when a merge is undone, payments", () => {
  const start = [aLeague(), bookOpened, anneRegistered];

  it("that came since go to the roster place, and it says so", async () => {
    const house = await given(...start, paid(ANN, 100), merged, paid(ANNE, 1200, 1), paid(ANNE, 500), undone);
    expect(await payments(house)).toEqual(["Ann 100", "Ann 1200", "Ann 500"]);
    expect(house.draft.atStake).toContain(
      "2 entries of the book of Pairs ($17.00) will go to Ann, who has the roster place.",
    );
  });

  it("do so in a book that was opened since, and in one that comes back from the bin", async () => {
    const house = await given(aLeague(), anneRegistered, merged, bookOpened, paid(ANNE, 1200));
    await house.when(
      (draft) => deleteCompetition(draft, LEAGUE),
      undone,
      (draft) => restoreCompetition(draft, LEAGUE),
    );
    expect(await payments(house)).toEqual(["Ann 1200"]);
  });

  it("from before it follow a roster that was saved again under the name that was kept", async () => {
    const house = await given(...start, paid(ANN, 100), merged, teamChanged(1, "Reds", ["Ben", "Anne"], 1), undone);
    expect(await payments(house)).toEqual(["Anne 100"]);
  });

  describe("of two who held a place in turn", () => {
    const inTurn = [...start, teamChanged(1, "Reds", ["Anne", "Ben"], 3), paid(ANNE, 100), merged];

    it("go by their week", async () => {
      const house = await given(...inTurn, paid(ANNE, 200, 2), paid(ANNE, 300, 3), undone);
      expect(await payments(house)).toEqual(["Anne 100", "Ann 200", "Anne 300"]);
    });

    it("hold it up if they have no week, until they are reversed", async () => {
      const house = await given(...inTurn, paid(ANNE, 200));
      await expect(house.when(undone)).rejects.toThrow(
        /cannot be told apart.*the payment of \$2\.00 on .*Reverse that/,
      );
      await house.when((draft) => reverseEntry(draft, 1, 2, ""), undone);
      expect(await payments(house)).toEqual(["Anne 100"]);
    });
  });
});
