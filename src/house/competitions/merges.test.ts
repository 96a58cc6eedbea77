import fc from "fast-check";
import Type from "typebox";
import { describe, expect, it } from "vitest";
import { foldInSlices } from "../ledger/cache.ts";
import { fold } from "../ledger/log.ts";
import { BowlerId, eventOf } from "../ledger/stored.ts";
import { followingMerges } from "./merges.ts";

/** A log of who came, which counts the events that it folds. */
function aRegister() {
  const work = { folded: 0 };
  const kind = followingMerges(Type.Union([eventOf("came", { who: BowlerId })]), {
    name: "register",
    apply(state, { who }) {
      work.folded++;
      return { came: [...(state?.came ?? []), who] };
    },
    settle: (merged, apart) => ({ ...merged, came: merged.came.map((id, index) => id + apart.came[index] / 10) }),
    lists: () => [],
  });
  return { kind, work };
}

const came = (who) => ({ type: "came", who });
const merged = (from) => ({ type: "bowlers-merged", from, into: from + 1, name: "" });
const unmerged = (from) => ({ type: "bowlers-unmerged", from, name: "" });
const stored = (events) =>
  events.map((event, index) => ({ id: 1, version: index + 1, at: 0, event: JSON.stringify(event) }));

describe("a log that follows merges", () => {
  it("is read from the store as it stood after its events came one by one", async () => {
    const id = fc.integer({ min: 1, max: 4 });
    const events = fc.array(fc.oneof(id.map(came), id.map(merged), id.map(unmerged)));
    const { kind } = aRegister();
    await fc.assert(
      fc.asyncProperty(events, async (later) => {
        const entries = stored([came(1), ...later]);
        expect(await foldInSlices(kind, entries)).toEqual(fold(kind, entries).get(1));
      }),
    );
  });

  it("is read with as little work after fifty merges as after one", async () => {
    const { kind, work } = aRegister();
    const ids = Array.from({ length: 50 }, (_, index) => index + 1);
    await foldInSlices(kind, stored([...ids.map(came), ...ids.map(merged)]));
    expect(work.folded, "once merged and once apart").toBe(100);
  });

  it("takes in a readied merge without folding, and stores nothing more for it", async () => {
    const { kind, work } = aRegister();
    const { state } = fold(kind, stored([came(1)])).get(1);
    const readied = await kind.readied(state, merged(1));
    work.folded = 0;
    expect(kind.apply(state, readied, 2, 0).came).toEqual([2.1]);
    expect(work.folded).toBe(0);
    expect(JSON.stringify(readied)).toBe(JSON.stringify(merged(1)));
  });
});
