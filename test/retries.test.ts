import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { createClient } from "../src/protocol/index.ts";
import { Database } from "../src/store/sqlite/database.ts";
import { DAY, stoppedClock } from "./support/clock.ts";
import { DESK_KEY, house, lineup, marksOf, refusal } from "./support/house.ts";

const once = { idempotencyKey: "once" };

describe("an idempotency key", () => {
  it("makes one ball of many tries, which all get the first reply, even after later balls and a restart", async () => {
    const first = await house();
    await first.lanes.open(1, lineup("Ann"));
    const replies = await Promise.all([1, 2, 3].map(() => first.lanes.bowl(1, { pins: 3 }, once)));
    await first.lanes.bowl(1, { pins: 4 });
    await first.close();
    const { lanes, games } = await house({ db: first.db });
    replies.push(await lanes.bowl(1, { pins: 3 }, { ...once, ifMatch: '"stale"' }));
    expect(replies).toEqual(Array(4).fill(replies[0]));
    expect(marksOf(await games.get(1))).toEqual(["34"]);
    expect(await refusal(lanes.bowl(1, { pins: 5 }, once))).toBe("422 idempotency-key-reused");
  });

  it("repeats a refusal, although the ball would now be legal", async () => {
    const { lanes } = await house();
    await lanes.open(1, lineup("Ann"));
    await lanes.bowl(1, { pins: 7 });
    const refused = await refusal(lanes.bowl(1, { pins: 7 }, once));
    await lanes.bowl(1, { pins: 0 });
    expect([refused, await refusal(lanes.bowl(1, { pins: 7 }, once))]).toEqual(Array(2).fill("422 too-many-pins"));
  });

  it("repeats the lobby with the names of those parties alone that still wait", async () => {
    const { waiting } = await house();
    const gone = await waiting.add({ name: "Ann", size: 2 });
    await waiting.add({ name: "Bo", size: 2 });
    await waiting.showInLobby("names", once);
    await waiting.remove(gone.id);
    const { parties } = await waiting.showInLobby("names", once);
    expect(parties.map(({ name }) => name)).toEqual([null, "Bo"]);
  });

  it("may be sent with a preference for a minimal reply, which a repeat need not share", async () => {
    const { url, lanes } = await house();
    await lanes.open(1, lineup("Ann"));
    const bowl = (pins, key, prefer) =>
      fetch(`${url}/api/v1/lanes/1/balls`, {
        method: "POST",
        headers: { "content-type": "application/json", "idempotency-key": key, prefer },
        body: JSON.stringify({ pins }),
      });
    const minimal = await bowl(7, "a", "wait=5, Return=minimal");
    const whole = await (await bowl(7, "a", "return=representation")).json();
    expect([minimal.status, await minimal.text(), marksOf(whole)]).toEqual([201, "", ["7"]]);
    expect(Object.fromEntries(minimal.headers)).toMatchObject({
      etag: whole.etag,
      location: "/api/v1/games/1",
      "preference-applied": "return=minimal",
    });
    expect(await (await bowl(7, "b", "return=minimal")).json()).toMatchObject({ code: "too-many-pins" });
    expect(await (await fetch(`${url}/api/v1/games/1`, { headers: { prefer: "return=minimal" } })).json()).toEqual(
      whole,
    );
  });

  it("works on the classic routes, with or without the trailing slash", async () => {
    const { post, get } = await house();
    const create = (path) => post(path, { player_names: ["a"] }, { "idempotency-key": "k" });
    expect(await create("/games/")).toMatchObject({ status: 201, body: (await create("/games")).body });
    expect((await get("/games/")).body).toHaveLength(1);
  });

  it("belongs to one credential and one path", async () => {
    const { lanes, keys, games, as } = await house({ key: DESK_KEY });
    const { secret } = await keys.issue({ lane: 1 });
    await lanes.open(1, lineup("Ann"));
    await lanes.bowl(1, { pins: 1 }, once);
    await as(secret).lanes.bowl(1, { pins: 1 }, once);
    await games.bowl(1, { pins: 1 }, once);
    expect(await refusal(as("wrong").lanes.bowl(1, { pins: 1 }, once))).toBe("401 wrong-key");
    expect(marksOf(await games.get(1))).toEqual(["11 1"]);
  });

  it("holds through a jump of the clock, but is free for another body after a day", async () => {
    const clock = stoppedClock(Date.now());
    const { lanes, games } = await house();
    await lanes.open(1, lineup("Ann"));
    await lanes.bowl(1, { pins: 1 }, once);
    clock.set(Date.now() + 2 * DAY);
    await lanes.bowl(1, { pins: 1 }, once);
    expect(marksOf(await games.get(1))).toEqual(["1"]);
    expect(marksOf(await lanes.bowl(1, { pins: 2 }, once))).toEqual(["12"]);
  });

  it("answers a repeat with a waiting party's name, and keeps that name in no receipt", async () => {
    const { waiting, db } = await house();
    const add = () => waiting.add({ name: " Okafor ", size: 4 }, once);
    const show = () => waiting.showInLobby("names", once);
    for (const write of [add, show]) expect(await write()).toEqual(await write());
    const file = new Database(db);
    const replies = JSON.stringify(file.all("SELECT reply FROM receipts"));
    file.close();
    expect(replies).toContain("estimatedStart");
    expect(replies).not.toContain("Okafor");
  });

  it("lets the client send again when a reply is lost", async () => {
    const { url, lanes, games } = await house();
    await lanes.open(1, lineup("Ann"));
    let requests = 0;
    const flaky = createServer(async (request, response) => {
      const { "content-type": type, "idempotency-key": key } = request.headers;
      const reply = await fetch(url + request.url, {
        method: "POST",
        headers: { "content-type": type, "idempotency-key": key },
        body: request,
        duplex: "half",
      });
      if (++requests === 1) response.destroy();
      else response.writeHead(reply.status).end(await reply.text());
    }).listen(0, "127.0.0.1");
    onTestFinished(() => flaky.close());
    await expect.poll(() => flaky.address()).not.toBeNull();
    await createClient({ url: `http://127.0.0.1:${flaky.address().port}` }).lanes.bowl(1, { pins: 4 });
    expect([requests, marksOf(await games.get(1))]).toEqual([2, ["4"]]);
  });
});

describe("an ETag", () => {
  it.each(["/games/1/", "/api/v1/games/1"])("on %s gives 304 until the game changes", async (path) => {
    const { lanes, get } = await house();
    const { etag } = await lanes.open(1, lineup("Ann"));
    expect((await get(path)).headers.get("etag")).toBe(etag);
    expect((await get(path, { "if-none-match": `"other", W/${etag}` })).status).toBe(304);
    await lanes.bowl(1, { pins: 1 });
    expect((await get(path, { "if-none-match": etag })).status).toBe(200);
  });

  it("keeps two scorers from entering the same ball twice", async () => {
    const { lanes, post } = await house();
    const { etag } = await lanes.open(1, lineup("Ann"));
    const outcomes = await Promise.all([1, 2].map(() => refusal(lanes.bowl(1, { pins: 3 }, { ifMatch: etag }))));
    expect(outcomes.sort()).toEqual(["412 stale", "accepted"]);
    expect((await post("/games/1/roll/", { player_id: 1, pins_knocked_down: 3 }, { "if-match": etag })).status).toBe(
      412,
    );
  });
});
