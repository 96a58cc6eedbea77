import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { DESK_KEY, house, lineup, marksOf, refusal, screen } from "./support/house.ts";
import { hasPostgres, sql, startPostgres } from "./support/postgres.mjs";
import { pinfall } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";
import { see, UNSURE } from "./support/sightings.ts";
import { atCounter, PASSWORD, signIn } from "./support/staff.ts";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const exportOf = (db) => pinfall(["export", "--db", db]).stdout;

describe.skipIf(!hasPostgres)("several servers on one PostgreSQL", () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  async function servers(count, options = {}) {
    const db = await postgres.newDatabase();
    return Promise.all(Array.from({ length: count }, () => house({ db, ...options })));
  }

  it("start together, migrate once, and make one key between them", async () => {
    const started = await servers(4, { trustProxy: true });
    expect(started.filter(({ newKey }) => newKey)).toHaveLength(1);
    expect((await sql(started[0].db, "SELECT version FROM pinfall.format")).rows).toEqual([{ version: 3 }]);
  });

  it("share settings, staff and a restore, which revives nobody who was removed", async () => {
    const [one, two] = await servers(2);
    await one.settings.change({ name: "Maple Lanes", lanes: 4 });
    const { newKey } = await one.staff.add({ name: "Joe", password: PASSWORD });
    await eventually(async () => (await two.house()).role).toBe("spectator");
    const owner = one.as(newKey);
    const maria = await atCounter({ ...two, ...owner });
    await two.post("/api/v1/lanes/4/open", lineup("Ann"), maria);
    const backup = await owner.backups.save();
    await owner.staff.remove(1);
    await owner.settings.change({ name: "Oak Lanes", lanes: 6 });

    await owner.backups.restore(backup, { confirm: true });
    expect((await two.get("/api/v1/house", maria)).body).toMatchObject({
      name: "Maple Lanes",
      lanes: 4,
      signedInAs: "Maria",
    });
    expect((await signIn(two, "Joe")).status).toBe(401);
    expect((await two.as(newKey).games.history(1)).changes[0].madeBy).toBe("Maria");
  });

  it("each read, and show on their screens, what any of them has acknowledged", async () => {
    const [one, two] = await servers(2);
    const { latest } = await screen(two.url, "?lane=1");
    await one.lanes.open(1, lineup("Zoë 🎳"));
    for (let ball = 0; ball < 20; ball++) {
      const [writer, reader] = ball % 2 ? [one, two] : [two, one];
      expect(await writer.lanes.bowl(1, { pins: 4 })).toEqual(await reader.games.get(1));
    }
    await eventually(() => latest("game")?.game.status).toBe("finished");
  });

  it("ask about a ball that one of them was told of, and score those behind it once another has the answer", async () => {
    const [one, two] = await servers(2);
    await one.lanes.open(1, lineup("Ann"));
    expect((await see(two, 1, [])).outcome).toBe("scored");
    const { id } = await see(one, 1, [7, 10], UNSURE);
    expect((await see(two, 1, [10])).outcome).toBe("waiting");
    expect(marksOf(await two.sightings.answer(1, id, { answer: "accept" }))).toEqual(["X 81"]);
    expect((await one.sightings.lane(1)).question).toBeNull();
  });

  it("order simultaneous rolls, and make one ball of a request sent to all", async () => {
    const all = await servers(3);
    await all[0].games.start(lineup("Ann", "Ben"));
    const outcomes = await Promise.all(
      Array.from({ length: 25 }, (_, n) => refusal(all[n % 3].games.bowl(1, { playerId: 1, pins: 4 }))),
    );
    await Promise.all(all.map(({ games }) => games.bowl(1, { pins: 10 }, { idempotencyKey: "once" })));
    expect([
      outcomes.filter((outcome) => outcome === "accepted").length,
      marksOf(await all[1].games.get(1))[1],
    ]).toEqual([20, "X"]);
  });

  it("all refuse a key that one of them has revoked", async () => {
    const [one, two] = await servers(2, { key: DESK_KEY });
    const { id, secret } = await one.keys.issue({ lane: 1 });
    await one.lanes.open(1, lineup("Ann"));
    await two.as(secret).lanes.bowl(1, { pins: 1 });
    await one.keys.revoke(id);
    expect(await refusal(two.as(secret).lanes.bowl(1, { pins: 1 }))).toBe("401 wrong-key");
  });

  it("answer 503 while the database is down, and then bring their screens up to date", async () => {
    const [one, two] = await servers(2);
    await one.lanes.open(1, lineup("Ann"));
    const { latest } = await screen(two.url, "?lane=1");
    await one.lanes.bowl(1, { pins: 3 });
    postgres.crash();
    const meanwhile = [
      await refusal(one.lanes.bowl(1, { pins: 9 })),
      await refusal(two.games.get(1)),
      (await two.get("/healthz")).status,
    ];
    postgres.start();
    expect(meanwhile).toEqual(["503 database-unavailable", "503 database-unavailable", 503]);
    await eventually(() => refusal(one.lanes.bowl(1, { pins: 4 }, { idempotencyKey: "k" }))).toBe("accepted");
    await eventually(() => marksOf(latest("game").game)).toEqual(["34"]);
  });

  it("take a house from SQLite and give it back unchanged, as an export or a backup", async () => {
    const [there, back, backup] = [await postgres.newDatabase(), scratch("back.db"), scratch("backup.db")];
    const onSqlite = scratch("pinfall.db");
    pinfall(["import", "test/fixtures/format-1/house.jsonl", "--db", onSqlite]);
    const original = exportOf(onSqlite);
    expect(pinfall(["import", "-", "--db", there], { input: original }).status).toBe(0);
    const exported = exportOf(there);
    pinfall(["import", "-", "--db", back], { input: exported });
    pinfall(["backup", backup, "--db", there]);
    expect([exported, exportOf(back), exportOf(backup)]).toEqual([original, original, original]);
    const [onPostgres, restored] = [await house({ db: there }), await house({ db: backup })];
    for (const read of [
      (server) => server.lanes.list(),
      (server) => server.games.list({ bowler: 1 }),
      (server) => server.leagues.sheet(1),
      (server) => server.bowlers.list({ name: "zoe" }),
    ]) {
      expect(await read(onPostgres)).toEqual(await read(restored));
    }
  });

  it("refuse a newer format, and never show the password", async () => {
    const [{ db }] = await servers(1);
    await sql(db, "UPDATE pinfall.format SET version = 99");
    const { status, stderr } = pinfall(["serve", "--port", "0", "--db", db.replace("@", ":hunter2@")]);
    expect([status, stderr.includes("a newer Pinfall"), stderr.includes("hunter2")]).toEqual([1, true, false]);
  });
});
