import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { openPostgres } from "../src/store/postgres/postgres-store.ts";
import { NO_CHANGES } from "../src/store/store.ts";
import { house, lineup, marksOf, refusal } from "./support/house.ts";
import { hasPostgres, sql, startPostgres } from "./support/postgres.mjs";
import { proxyTo } from "./support/proxy.ts";

const FIRST_COMMIT = { position: 1, stamp: "s", touched: "[]", ids: "{}" };

/** Lets the database make the commit, and cuts the link in place of its answer. */
function loseAnswer(link) {
  link.answers = false;
  link.far.on("data", (bytes) => bytes.includes("COMMIT\0") && link.cut());
}

describe.skipIf(!hasPostgres)("PostgreSQL behind a failing network", () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  async function laneInPlay() {
    const proxy = await proxyTo(await postgres.newDatabase());
    const server = await house({ db: proxy.db });
    await server.lanes.open(1, lineup("Ann"));
    const bowl = (options) => refusal(server.lanes.bowl(1, { pins: 3 }, options));
    return { proxy, server, bowl, marks: async () => marksOf(await server.games.get(1))[0] };
  }

  /** A store that checks on a connection after a tenth of the usual silence. */
  async function impatientStore() {
    const db = await postgres.newDatabase();
    const proxy = await proxyTo(db);
    const store = await openPostgres(proxy.db, { silenceMs: 100 });
    onTestFinished(() => store.close());
    return { db, proxy, store };
  }

  it.each([
    ["is cut before its answer", loseAnswer, "accepted", "33"],
    ["is never answered", (link) => Object.assign(link, { answers: false }), "accepted", "33"],
    ["is cut on its way", (link) => link.cut(), "503 database-unavailable", "3"],
    ["vanishes, leaving the lock held", (link) => link.silence(), "503 database-unavailable", "3"],
  ])("answers truly when a commit %s, and takes the next ball", async (_how, fault, answer, marked) => {
    const { proxy, bowl, marks } = await laneInPlay();
    proxy.atCommit(fault);
    expect([await bowl(), await bowl(), await marks()]).toEqual([answer, "accepted", marked]);
  });

  it("says so when the outcome cannot be known, and does not double the ball under its key", async () => {
    const { proxy, bowl, marks } = await laneInPlay();
    proxy.atCommit((link) => [loseAnswer(link), proxy.become("refusing")]);
    expect(await bowl({ idempotencyKey: "k" })).toBe("503 outcome-unknown");
    proxy.become("open");
    expect([await bowl({ idempotencyKey: "k" }), await marks()]).toEqual(["accepted", "3"]);
  });

  it("fails writes and the health check while the database is frozen, and still stops", async () => {
    const { proxy, server, bowl } = await laneInPlay();
    proxy.become("frozen");
    proxy.silenceAll();
    const [ball, health] = await Promise.all([bowl(), server.get("/healthz")]);
    expect([ball, health.status]).toEqual(["503 database-unavailable", 503]);
    await server.close();
  });

  it("closes without waiting for a query that a frozen database holds", async () => {
    const { proxy, store } = await impatientStore();
    await store.holder("lane:1");
    proxy.become("frozen");
    const held = store.transact(async (transaction) => {
      proxy.silenceAll();
      await Promise.all([transaction.write(NO_CHANGES, FIRST_COMMIT), store.close()]);
    });
    await expect(held).rejects.toThrow("unknown");
  });

  it("gives up all its idle connections once one is found dead, and listens anew", async () => {
    const { proxy, store } = await impatientStore();
    const wake = vi.fn();
    onTestFinished(store.watch(wake));
    await Promise.all([1, 2, 3].map((lane) => store.holder(`lane:${lane}`)));
    await expect.poll(() => wake, { timeout: 20_000 }).toHaveBeenCalledOnce();
    proxy.silenceAll();
    await expect(store.holder("lane:1")).rejects.toThrow("stopped answering");
    expect(await store.holder("lane:1")).toBeNull();
    await expect.poll(() => wake, { timeout: 20_000 }).toHaveBeenCalledTimes(2);
  });

  it("waits for a query that the database is working on", async () => {
    const { store } = await impatientStore();
    expect(await store.rows({ text: "SELECT 1 AS one FROM pg_sleep(0.5)" })).toEqual([{ one: 1 }]);
  });

  it("keeps a transaction whose input pauses for longer than a frozen server may", async () => {
    const { db, store } = await impatientStore();
    await store.transact(async (transaction) => {
      const [{ ms }] = await transaction.rows({
        text: "SELECT setting::int AS ms FROM pg_settings WHERE name = 'idle_in_transaction_session_timeout'",
      });
      await sleep(ms + 200);
      await transaction.write(NO_CHANGES, FIRST_COMMIT);
    });
    expect((await sql(db, "SELECT FROM pinfall.commits WHERE stamp = 's'")).rowCount).toBe(1);
  });

  it("registers a name whose claim is cut inside a character, beside other writes", async () => {
    const { server, bowl } = await laneInPlay();
    const register = () => refusal(server.bowlers.register({ name: `a${"🎳".repeat(254)}` }));
    expect(await Promise.all([register(), bowl()])).toEqual(["accepted", "accepted"]);
    expect(await register()).toBe("409 name-taken");
  });
});
