import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { hasPostgres, startPostgres } from "../../test/support/postgres.mjs";
import { scratch } from "../../test/support/scratch.ts";
import { runSql } from "../../test/support/sql.ts";
import { openStore } from "./open.ts";
import { NO_CHANGES } from "./store.ts";

const entry = (id, version) => ({ kind: "game", id, version, at: 1_800_000_000_000, event: '{"name":"Zoë\\u0000"}' });

async function open(database) {
  const store = await openStore(database);
  onTestFinished(() => store.close());
  return store;
}

const commit = (store, changes) =>
  store.transact(async (transaction) => {
    const [{ position }] = await transaction.commitsFrom(Number.MAX_SAFE_INTEGER);
    await transaction.write(
      { ...NO_CHANGES, ...changes },
      { position: position + 1, stamp: "s", touched: "[]", ids: "{}" },
    );
  });

const postgres = hasPostgres ? await startPostgres() : undefined;
afterAll(() => postgres?.stop());

const databases = [
  ["SQLite", async () => scratch("pinfall.db")],
  ...(postgres ? [["PostgreSQL", postgres.newDatabase]] : []),
];

describe.each(databases)("the store's contract on %s", (_name, newDatabase) => {
  it("gives everything as of one moment, and a copy that SQLite opens", async () => {
    const database = await newDatabase();
    const [store, other] = [await open(database), await open(database)];
    await commit(store, {
      entries: [entry(10, 1), entry(9, 1)],
      claims: [{ name: "lane:1", holder: 9 }],
      listings: [{ list: "all", id: 9, listed: true }],
    });
    const parts = [];
    for await (const part of store.everything())
      if (parts.push(part) === 1) await commit(other, { entries: [entry(11, 1)] });
    expect(parts.flat()).toEqual([expect.objectContaining({ position: 1 }), entry(9, 1), entry(10, 1)]);

    const path = scratch("copy.db");
    await store.copyTo(path);
    const copy = await open(path);
    expect([
      await copy.entries("game", [11]),
      await copy.holder("lane:1"),
      await copy.page({ from: "all", limit: 9 }),
    ]).toEqual([[entry(11, 1)], 9, [9]]);
  });

  it("wakes a watcher after another connection's commit", async () => {
    const database = await newDatabase();
    const [store, other] = [await open(database), await open(database)];
    const wake = vi.fn();
    const stop = store.watch(wake);
    await expect.poll(() => wake, { timeout: 10_000 }).toHaveBeenCalled();
    wake.mockClear();
    await commit(other, {});
    await expect.poll(() => wake, { timeout: 10_000 }).toHaveBeenCalled();
    stop();
  });

  it("shows a commit to another connection, in order", async () => {
    const database = await newDatabase();
    const [writer, reader] = await Promise.all([open(database), open(database)]);
    await commit(writer, { entries: [entry(2, 1), entry(1, 1), entry(1, 2), entry(3, 1)] });
    expect(await reader.entries("game", [2, 1])).toEqual([entry(1, 1), entry(1, 2), entry(2, 1)]);
    expect(await reader.entries("league", [1])).toEqual([]);
  });

  it("reads a long log whole, or no more of it than a limit", async () => {
    const store = await open(await newDatabase());
    const long = Array.from({ length: 1234 }, (_, index) => entry(1, index + 1));
    await commit(store, { entries: [...long.slice(0, 700), entry(2, 1), ...long.slice(700)] });
    expect(await store.entries("game", [1])).toEqual(long);
    expect(await store.entries("game", [1, 2], 2000)).toEqual([...long, entry(2, 1)]);
    expect(await store.entries("game", [1, 2], 10)).toHaveLength(10);
    const batches = [];
    for await (const part of store.everything()) if (Array.isArray(part)) batches.push(part);
    expect(batches.flat()).toEqual([...long, entry(2, 1)]);
  });

  it("refuses a version twice, and keeps nothing of that commit", async () => {
    const store = await open(await newDatabase());
    await commit(store, { entries: [entry(1, 1)] });
    await expect(commit(store, { entries: [entry(2, 1), entry(1, 1)] })).rejects.toMatchObject({ name: "StoreError" });
    expect(await store.entries("game", [1, 2])).toEqual([entry(1, 1)]);
  });

  it("drops what a transaction does not commit", async () => {
    const store = await open(await newDatabase());
    await store.transact((transaction) => transaction.write({ ...NO_CHANGES, entries: [entry(1, 1)] }));
    expect(await store.entries("game", [1])).toEqual([]);
  });

  it("lets one connection write at a time", async () => {
    const database = await newDatabase();
    const stores = await Promise.all([open(database), open(database), open(database)]);
    await Promise.all(
      stores.map(async (store) => {
        for (let n = 0; n < 5; n++) await commit(store, {});
      }),
    );
    expect((await stores[0].commitsFrom(14)).map(({ position }) => position)).toEqual([14, 15]);
  });

  it("erases a log", async () => {
    const store = await open(await newDatabase());
    await commit(store, { entries: [entry(1, 1), entry(2, 1)] });
    await commit(store, { erased: [{ kind: "game", id: 1 }] });
    expect(await store.entries("game", [1, 2])).toEqual([entry(2, 1)]);
  });

  it("passes a claim on and releases it", async () => {
    const store = await open(await newDatabase());
    const holders = [];
    for (const holder of [1, 2, null]) {
      await commit(store, { claims: [{ name: "lane:1", holder }] });
      holders.push(await store.holder("lane:1"));
    }
    expect(holders).toEqual([1, 2, null]);
  });

  it("keeps any text apart as a claim or a list, and finds no log under an impossible id", async () => {
    const store = await open(await newDatabase());
    const long = Array.from({ length: 5000 }, (_, n) => String.fromCodePoint(0x4e00 + ((n * n) % 20_011))).join("");
    const names = ["a", "a\0", "a\0b", "a\ud83c", "a\ud83d", "a\udfb3", "a\ufffd", "a🎳", long, `${long}!`];
    await commit(store, {
      claims: names.map((name, holder) => ({ name, holder })),
      listings: names.map((list, id) => ({ list, id, listed: true })),
    });
    for (const [id, name] of names.entries())
      expect([await store.holder(name), await store.page({ from: name, limit: 9 })]).toEqual([id, [id]]);
    expect(await store.entries("game", [1e19, 1e30, 1.5, Number.NaN])).toEqual([]);
  });

  it("pages through lists, spans of lists and their intersections", async () => {
    const store = await open(await newDatabase());
    const lists = { "day:01": [1, 2], "day:02": [3, 10], "day:03": [11], even: [2, 10, 12] };
    await commit(store, {
      listings: Object.entries(lists).flatMap(([list, ids]) => ids.map((id) => ({ list, id, listed: true }))),
    });
    await commit(store, { listings: [{ list: "even", id: 12, listed: false }] });
    expect(await store.page({ from: "even", limit: 9 })).toEqual([2, 10]);
    expect(await store.page({ from: ["day:01", "day:02"], after: 1, limit: 2 })).toEqual([2, 3]);
    expect(
      await store.page({ from: ["day:01", "day:03"], within: ["even"], newestFirst: true, after: 11, limit: 9 }),
    ).toEqual([10, 2]);
    expect(await store.page({ from: { anyOf: ["day:03", "even"] }, limit: 9 })).toEqual([2, 10, 11]);
    expect(await store.lists("day:", "day:99", 2)).toEqual(["day:01", "day:02"]);
    expect(await store.lists("day:02", "day:99", 2)).toEqual(["day:03"]);
  });

  it("sweeps old commits, and the receipts that have expired unless they are among the last written", async () => {
    const store = await open(await newDatabase());
    const now = 1_800_000_000_000;
    const expiries = { expired: now, fresh: now + 1, rewritten: 5, underAClockBehind: 1 };
    const receipts = Object.entries(expiries).map(([key, expires]) => ({ key, request: "r", reply: "{}", expires }));
    await commit(store, { receipts });
    await store.transact(async (transaction) => {
      await transaction.write({ ...NO_CHANGES, receipts: [receipts[2]] });
      await transaction.sweep(1, now, 2);
      await transaction.write(NO_CHANGES, { position: 2, stamp: "s", touched: "[]", ids: "{}" });
    });
    expect(new Set(await store.receipts(Object.keys(expiries)))).toEqual(new Set(receipts.slice(1)));
    expect((await store.commitsFrom(0)).map(({ position }) => position)).toEqual([1, 2]);
  });
});

describe("a SQLite file", () => {
  async function madeByPinfall(path) {
    await (await openStore(path)).close();
  }

  it.each([
    ["text", "not a Pinfall database", (path) => writeFileSync(path, "Ann 170\n".repeat(99))],
    ["another program's", "not a Pinfall database", (path) => runSql(path, "CREATE TABLE t (x)")],
    [
      "a newer version's",
      "a newer Pinfall wrote it",
      (path) => madeByPinfall(path).then(() => runSql(path, "PRAGMA user_version = 99")),
    ],
    ["cut short", "damaged or cut short", (path) => madeByPinfall(path).then(() => truncateSync(path, 9000))],
  ])("that is %s is refused and left as it was", async (_kind, reason, make) => {
    const path = scratch("other.db");
    await make(path);
    const before = readFileSync(path);
    await expect(openStore(path)).rejects.toThrow(reason);
    expect(readFileSync(path)).toEqual(before);
  });

  it("needs a folder", () =>
    expect(openStore(scratch("none/pinfall.db"))).rejects.toThrow("its folder does not exist"));
});
