import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratch } from "../../../test/support/scratch.ts";
import { openStore } from "../../store/open.ts";
import { Ledger } from "./ledger.ts";
import type { LogKind, Snapshot, Source } from "./log.ts";
import { pageOfHeadings } from "./paging.ts";
import { projection } from "./projection.ts";

const counter: LogKind<number, { add: number }> = {
  name: "counter",
  apply: (state = 0, { add }) => state + add,
  lists: () => ["counters"],
  heading: (total) => ({ total }),
  claims: () => [],
  capacity: 100,
  weight: () => 1,
};

async function twoCounters() {
  const ledger = new Ledger(await openStore(scratch("pinfall.db")));
  onTestFinished(() => ledger.close());
  const create = (add: number) => ledger.write((draft) => draft.create(counter, { add }));
  await create(1);
  await create(10);
  const add = (id: number, amount: number) =>
    ledger.write(async (draft) =>
      draft.append(counter, (await draft.get(counter, id)) as Snapshot<number>, { add: amount }),
    );
  const runs = { count: 0, gate: Promise.resolve() };
  const valueIn = projection("value", async (source: Source, id: number) => {
    runs.count++;
    const log = await source.get(counter, id);
    await runs.gate;
    return log?.state ?? 0;
  });
  return { ledger, committed: await ledger.read(), create, add, runs, valueIn };
}

describe("a projection", () => {
  it("is worked out once for readers who ask together and later, whatever else changes", async () => {
    const { committed, add, runs, valueIn } = await twoCounters();
    expect(await Promise.all([valueIn(committed, 1), valueIn(committed, 1)])).toEqual([1, 1]);
    await add(2, 5);
    expect(await valueIn(committed, 1)).toBe(1);
    expect(runs.count).toBe(1);
  });

  it("follows the lists that it read, and the logs that another projection read for it", async () => {
    const { committed, create, add, runs, valueIn } = await twoCounters();
    const total = projection("total", async (source: Source) => {
      let sum = 0;
      for (const id of await source.listed("counters")) sum += await valueIn(source, id);
      return sum;
    });
    expect(await total(committed)).toBe(11);
    await add(2, 5);
    expect(await total(committed)).toBe(16);
    await create(100);
    expect(await total(committed)).toBe(116);
    expect(runs.count).toBe(4);
  });

  it("shows a write to all who ask after it, with one more working out for them all", async () => {
    const { committed, add, runs, valueIn } = await twoCounters();
    let open = () => {};
    runs.gate = new Promise((resolve) => (open = resolve));
    const answers = [valueIn(committed, 1)];
    for (let write = 0; write < 3; write++) {
      await add(1, 1);
      answers.push(valueIn(committed, 1));
    }
    open();
    expect(await Promise.all(answers)).toEqual([1, 4, 4, 4]);
    expect(runs.count).toBe(2);
  });

  it("tells the versions of a snapshot apart, and keeps nothing from a draft", async () => {
    const { ledger, committed, add } = await twoCounters();
    const doubled = projection("doubled", (_: Source, log: Snapshot<number>) => 2 * log.state);
    const first = (await committed.get(counter, 1)) as Snapshot<number>;
    expect(await doubled(committed, first)).toBe(2);
    const supposed = ledger.write((draft) => draft.suppose((on) => doubled(on, on.append(counter, first, { add: 7 }))));
    expect(await supposed).toBe(16);
    expect(await doubled(committed, await add(1, 1))).toBe(4);
  });

  it("does not keep a failure", async () => {
    const { committed } = await twoCounters();
    let tries = 0;
    const flaky = projection("flaky", (_: Source) => (tries++ === 0 ? Promise.reject(new Error("lost")) : "found"));
    await expect(flaky(committed)).rejects.toThrow("lost");
    expect(await flaky(committed)).toBe("found");
  });

  it("gives way to newer ones when their bytes pass the bound", async () => {
    const { committed } = await twoCounters();
    const made: number[] = [];
    const large = projection("large", (_: Source, key: number) => {
      made.push(key);
      return { rows: [new Uint8Array(20 * 1024 * 1024)] };
    });
    for (const key of [1, 2, 3, 3, 2, 1]) await large(committed, key);
    expect(made).toEqual([1, 2, 3, 1]);
  });
});

it("pages through headings without reading a log, and follows changes and the bin", async () => {
  const { ledger, committed, create, add } = await twoCounters();
  for (let id = 3; id <= 11; id++) await create(id);
  await add(9, 100);
  await ledger.write(async (draft) => draft.bin(counter, (await draft.get(counter, 10)) as Snapshot<number>));
  const entries = vi.spyOn(ledger.store, "entries");
  const page = (after?: number) => pageOfHeadings(committed, counter, { from: "counters", limit: 2, after });
  expect(await page()).toEqual({
    headings: [
      { id: 11, total: 11 },
      { id: 9, total: 109 },
    ],
    next: 9,
  });
  expect(await page(2)).toEqual({ headings: [{ id: 1, total: 1 }], next: null });
  expect(await page(1)).toEqual({ headings: [], next: null });
  expect(entries).not.toHaveBeenCalled();
});
