import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratch } from "../../../test/support/scratch.ts";
import { runSql } from "../../../test/support/sql.ts";
import { openStore } from "../../store/open.ts";
import { Ledger } from "./ledger.ts";

const tally = {
  name: "tally",
  apply: (sum = 0, add) => sum + add,
  lists: (sum) => [sum % 2 ? "odd" : "even"],
  claims: (sum) => (sum === 0 ? [] : [`sum:${sum}`]),
  capacity: 100,
  weight: () => 1,
};

async function open(path = scratch("pinfall.db")) {
  const store = await openStore(path);
  const ledger = new Ledger(store);
  onTestFinished(() => ledger.close());
  const add = (amount) => ledger.write(async (draft) => draft.append(tally, await draft.get(tally, 1), amount).state);
  const sum = async () => (await (await ledger.read()).get(tally, 1))?.state;
  return { path, store, ledger, add, sum, begin: () => ledger.write((draft) => draft.create(tally, 0)) };
}

describe("the ledger", () => {
  it("commits writes that arrive together in one transaction, in order", async () => {
    const { store, begin, add } = await open();
    await begin();
    const transact = vi.spyOn(store, "transact");
    expect(await Promise.all([add(1), add(2), add(3)])).toEqual([1, 3, 6]);
    expect(transact).toHaveBeenCalledOnce();
  });

  it("tells a claim from a log of the same name, when both are read at once", async () => {
    const { path, begin } = await open();
    await begin();
    const committed = await (await open(path)).ledger.read();
    const [log, holder] = await Promise.all([committed.get(tally, 1), committed.holder("tally:1")]);
    expect(log.state).toBe(0);
    expect(holder).toBeNull();
  });

  it("keeps nothing of a refused command, not even an id, and commits the others", async () => {
    const { ledger, begin } = await open();
    const refused = ledger.write((draft) => {
      draft.create(tally, 5);
      throw new Error("no");
    });
    const [first, second] = await Promise.allSettled([refused, begin()]);
    expect([first.reason.message, second.value.id]).toEqual(["no", 1]);
    expect(await (await ledger.read()).holder("sum:5")).toBeNull();
  });

  it("refuses a claim that is held, and fails that command alone", async () => {
    const { ledger } = await open();
    const create = (...sums) => ledger.write((draft) => sums.map((sum) => draft.create(tally, sum).id));
    await create(1);
    const outcomes = await Promise.allSettled([create(1), create(2), create(2), create(3, 3), create(3)]);
    expect(outcomes.map(({ value, reason }) => value ?? reason.code)).toEqual([
      "claim-held",
      [2],
      "claim-held",
      "claim-held",
      [3],
    ]);
  });

  it("refuses a stale snapshot, and fails that command alone", async () => {
    const { ledger, begin, sum } = await open();
    const first = await begin();
    const append = (...amounts) => ledger.write((draft) => amounts.map((add) => draft.append(tally, first, add).state));
    const outcomes = await Promise.allSettled([append(1, 2), append(4), append(8)]);
    expect(outcomes.map(({ value, reason }) => value ?? reason.code)).toEqual([
      "stale-snapshot",
      [4],
      "stale-snapshot",
    ]);
    expect(await sum()).toBe(4);
  });

  it("lets others go ahead while a command waits for long work, and then runs it afresh", async () => {
    const { ledger, begin, add } = await open();
    await begin();
    const work = vi.fn(() => add(1).then(() => 10));
    const waited = await ledger.write(async (draft) => {
      const added = draft.append(tally, await draft.get(tally, 1), 100);
      return draft.append(tally, added, await draft.outsideLock("work", work)).state;
    });
    expect([waited, work.mock.calls.length]).toEqual([111, 1]);
  });

  it("reads a long log outside the lock, and keeps the order of the commands that wait for it", async () => {
    const first = await open();
    await first.begin();
    await Promise.all([first.add(1), first.add(2)]);

    const { ledger } = await open(first.path);
    const long = { ...tally, longFrom: 3 };
    const done = [];
    const add = (amount) => async (draft) => draft.append(long, await draft.get(long, 1), amount).state;
    const commands = [add(10), add(100), () => "other"];
    await Promise.all(commands.map((command) => ledger.write(command).then((result) => done.push(result))));
    expect(done).toEqual(["other", 13, 113]);
  });

  it("keeps no trace of a failed commit", async () => {
    const { path, begin, add, sum } = await open();
    await begin();
    runSql(path, "CREATE TRIGGER fail BEFORE INSERT ON commits BEGIN SELECT raise(FAIL, 'broken'); END");
    await expect(add(1)).rejects.toMatchObject({ name: "StoreError" });
    expect(await sum()).toBe(0);
    runSql(path, "DROP TRIGGER fail");
    expect(await add(2)).toBe(2);
  });

  it("sees another process's writes, even after missing more than the change feed keeps", async () => {
    const ours = await open();
    const theirs = await open(ours.path);
    await ours.begin();
    await theirs.add(1);
    expect([await ours.sum(), await ours.add(1), await theirs.sum()]).toEqual([1, 2, 2]);
    await theirs.add(1);
    for (let commits = 0; commits < 1300; commits++) await theirs.begin();
    expect(await ours.sum()).toBe(3);
  });

  it("keeps lists and claims in step with their log", async () => {
    const { ledger, begin, add } = await open();
    const indexes = async () => {
      const committed = await ledger.read();
      return Promise.all([
        committed.page({ from: "even", limit: 9 }),
        committed.page({ from: "odd", limit: 9 }),
        committed.holder("sum:2"),
        committed.holder("sum:3"),
      ]);
    };
    await begin();
    await add(2);
    expect(await indexes()).toEqual([[1], [], 1, null]);
    await add(1);
    expect(await indexes()).toEqual([[], [1], null, 1]);
    await ledger.write(async (draft) => draft.erase(tally, await draft.get(tally, 1)));
    expect(await indexes()).toEqual([[], [], null, null]);
    expect((await begin()).id).toBe(2);
  });
});

describe("a step outside the lock", () => {
  /** Adds 100, while `meanwhile` runs. Gives the sums that the step started from. */
  async function addSlowly({ ledger }, meanwhile) {
    const seen = [];
    await ledger.write(async (draft) => {
      const before = await draft.get(tally, 1);
      await draft.attemptOutsideLock("add", async (own) => {
        seen.push(before.state);
        own.append(tally, before, 100);
        await meanwhile(seen.length);
      });
    });
    return seen;
  }

  it("lets other writes go ahead, and runs again if one has changed its log", async () => {
    const house = await open();
    await house.begin();
    expect(await addSlowly(house, (run) => run === 1 && house.add(1))).toEqual([0, 1]);
    expect(await house.sum()).toBe(101);
  });

  it("takes the lock in the end, if its log never stands still", async () => {
    const house = await open();
    await house.begin();
    expect(await addSlowly(house, (run) => run <= 3 && house.add(1))).toEqual([0, 1, 2, 3]);
    expect(await house.sum()).toBe(103);
  });

  it("refuses the whole command when it throws", async () => {
    const house = await open();
    await house.begin();
    await expect(addSlowly(house, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
    expect(await house.sum()).toBe(0);
  });
});
