import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DESK_KEY, house, lineup, refusal, screen } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";
import { jsonLines, pinfall } from "./support/product.ts";
import { scratch, scratchFile } from "./support/scratch.ts";
import { atCounter, cookieFrom, PASSWORD, signIn } from "./support/staff.ts";

const OWNER = { authorization: `Bearer ${DESK_KEY}` };
const whoIs = async (server, headers) => {
  const { body } = await server.get("/api/v1/house", headers);
  return body.code ?? body.signedInAs ?? body.role;
};
const authorsIn = ({ changes }) => changes.map(({ madeBy }) => madeBy);

describe("a sign-in of the staff", () => {
  it("is kept in a cookie that scripts and other sites cannot use", async () => {
    const server = await house({ key: DESK_KEY, cors: ["https://club.example"] });
    await server.staff.add({ name: "Maria", password: PASSWORD });
    const reply = await signIn(server, " maria ");
    expect(reply.headers.get("set-cookie")).toMatch(/; Max-Age=34560000; Path=\/api\/v1; HttpOnly; SameSite=Strict$/);
    const cookie = cookieFrom(reply);
    const open = async (headers) =>
      (await server.post("/api/v1/games", lineup("Ann"), { ...cookie, ...headers })).status;
    expect(await open({ origin: server.url })).toBe(201);
    expect(await open({ origin: "http://127.0.0.1:1" })).toBe(403);
    expect(await open({ origin: "https://club.example" })).toBe(401);
    expect(await whoIs(server, { ...cookie, "sec-fetch-site": "same-site" })).toBe("spectator");
  });

  it("is renewed once it is a month old, and no sooner", async () => {
    const server = await house({ key: DESK_KEY });
    const cookie = await atCounter(server);
    const isRenewed = async () => (await server.get("/api/v1/house", cookie)).headers.has("set-cookie");
    expect(await isRenewed()).toBe(false);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 32 * 86_400_000 });
    onTestFinished(() => vi.useRealTimers());
    expect(await isRenewed()).toBe(true);
  });

  it("outlasts a new name, and ends with a new password or with removal, of which an open page is told", async () => {
    const server = await house({ key: DESK_KEY });
    const first = await atCounter(server);
    await server.staff.change(1, { name: "Maria K" });
    expect(await whoIs(server, first)).toBe("Maria K");
    await server.staff.change(1, { password: "a spare in the tenth" });
    expect(await whoIs(server, first)).toBe("wrong-key");
    expect((await signIn(server, "Maria K")).body.code).toBe("wrong-password");

    const second = cookieFrom(await signIn(server, "Maria K", "a spare in the tenth"));
    const page = await screen(server.url, "?lane=1", { headers: second });
    await server.staff.remove(1);
    await expect.poll(() => page.latest("settings")).toBeDefined();
    const refused = await server.get("/api/v1/waiting", second);
    expect([refused.status, refused.headers.get("set-cookie")]).toEqual([401, expect.stringContaining("Max-Age=0")]);
  });

  it("does not open a book's socket, which the owner's cookie does", async () => {
    const server = await house({ key: DESK_KEY });
    await expect(screen(server.url, "?book=1", { headers: await atCounter(server) })).rejects.toThrow("403");
    const owner = cookieFrom(await server.post("/api/v1/session/key", { key: DESK_KEY }));
    expect((await screen(server.url, "?book=1", { headers: owner })).socket.readyState).toBe(1);
  });

  it("takes ten wrong tries, however many come at once or from elsewhere, and locks out nobody who is signed in", async () => {
    const server = await house({ key: DESK_KEY, trustProxy: true });
    const from = (number) => ({ "x-forwarded-for": `192.0.2.${number}` });
    const cookie = await atCounter(server, "Maria", from(99));
    const tries = Array.from({ length: 12 }, (_, number) => signIn(server, "Maria", `wrong ${number}`, from(number)));
    expect((await Promise.all(tries)).map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
    expect((await signIn(server, "MARIA", PASSWORD, from(50))).status).toBe(429);
    expect(await whoIs(server, { ...cookie, ...from(1) })).toBe("Maria");
  });

  it("needs a name of its own and a password of some length, and neither that nor its cookie is stored", async () => {
    const server = await house({ key: DESK_KEY });
    const { cookie } = await atCounter(server);
    expect(await refusal(server.staff.add({ name: "MARIA ", password: PASSWORD }))).toBe("409 name-taken");
    expect(await refusal(server.staff.add({ name: "Joe", password: "1234" }))).toMatch(/invalid-request/);
    expect(await refusal(server.keys.revoke(1))).toBe("404 key-not-found");
    await server.close();
    const stored = readFileSync(server.db, "latin1");
    for (const secret of [PASSWORD, Buffer.from(cookie.split(".")[1], "base64url").toString()])
      expect(stored).not.toContain(secret);
  });

  it("is not taken for set when its request is repeated with another password", async () => {
    const { staff } = await house({ key: DESK_KEY });
    const add = (password) => refusal(staff.add({ name: "Maria", password }, { idempotencyKey: "k" }));
    expect([await add(PASSWORD), await add(PASSWORD)]).toEqual(["accepted", "accepted"]);
    expect(await add("a spare in the tenth")).toBe("422 idempotency-key-reused");
  });

  it("gives a house without a key one, and signs the owner's browser in with it", async () => {
    const server = await house();
    const reply = await server.post("/api/v1/staff", { name: "Maria", password: PASSWORD });
    expect(await whoIs(server)).toBe("spectator");
    expect(await whoIs(server, cookieFrom(reply))).toBe("The owner");
    expect((await server.as(reply.body.newKey).house()).role).toBe("desk");
  });
});

describe("one of the staff", () => {
  it("changes their own password with the present one, and stays signed in on that device alone", async () => {
    const server = await house({ key: DESK_KEY });
    const elsewhere = await atCounter(server);
    const newPassword = "a spare in the tenth";
    const change = (more) =>
      server.post("/api/v1/session/password", { name: "Maria", password: PASSWORD, newPassword, ...more });
    expect((await change({ password: "a guess" })).body.code).toBe("wrong-password");
    expect((await change({ newPassword: "short" })).body.code).toBe("invalid-request");
    expect(await whoIs(server, cookieFrom(await change()))).toBe("Maria");
    expect(await whoIs(server, elsewhere)).toBe("wrong-key");
    expect([(await signIn(server, "Maria")).status, (await signIn(server, "Maria", newPassword)).status]).toEqual([
      401, 204,
    ]);
  });

  it("comes with an export into a house that has keys, which names what stays behind", async () => {
    const old = await house({ key: DESK_KEY });
    for (const name of ["Maria", "Joe"]) await old.staff.add({ name, password: PASSWORD });
    await old.keys.issue({ lane: 1 });
    const file = scratchFile("house.jsonl", (await old.get("/api/v1/export", OWNER)).body);
    const next = await house();
    const { newKey } = await next.staff.add({ name: "Joe", password: "a spare in the tenth" });
    const { stderr } = pinfall(["import", file, "--db", next.db]);
    expect(stderr).toMatch(/Joe is on this house's staff already.*1 key of the export/s);
    expect((await next.as(newKey).staff.list()).staff.map(({ name }) => name)).toEqual(["Joe", "Maria"]);
    expect([(await signIn(next, "Maria")).status, (await signIn(next, "Joe")).status]).toEqual([204, 401]);
  });

  it("comes with a backup to a new computer, whose desk is told to make a key", async () => {
    const old = await house({ key: DESK_KEY });
    await atCounter(old);
    const { name } = await old.backups.save();
    const next = await house();
    await next.backups.restore(
      await next.backups.upload(new Blob([readFileSync(join((await old.backups.list()).folder, name))])),
      { confirm: true },
    );
    await expect.poll(async () => (await next.alerts()).alerts).toMatchObject([{ code: "staff-without-key" }]);
    const { newKey } = (await next.post("/api/v1/session/owners-key", {})).body;
    expect((await next.as(newKey).alerts()).alerts).toEqual([]);
    expect(await whoIs(next, cookieFrom(await signIn(next, "Maria")))).toBe("Maria");
  });
});

describe("the owner's new key", () => {
  it.each([
    ["PATCH", "/api/v1/settings", { otherDevices: true }],
    ["POST", "/api/v1/staff", { name: "Maria", password: PASSWORD }],
  ])("is given again when the reply to %s %s was lost, and to no other request", async (method, path, body) => {
    const server = await house();
    const send = (key) => server.call(method, path, body, { "idempotency-key": key });
    const proof = { "idempotency-key": "long-and-hard-to-guess" };
    const [lost, again] = [await send(proof["idempotency-key"]), await send(proof["idempotency-key"])];
    expect(again.body).toEqual({ ...lost.body, newKey: expect.stringMatching(/^pf_/) });
    expect(again.body.newKey).toBe(lost.body.newKey);
    expect(await whoIs(server, cookieFrom(again))).toBe("The owner");
    expect((await send("some-other-idempotency-key")).status).toBe(401);
    expect((await server.get("/api/v1/export", proof)).status).toBe(401);
  });

  it("is not given again for an Idempotency-Key that could be guessed", async () => {
    const { staff } = await house();
    const add = () => refusal(staff.add({ name: "Maria", password: PASSWORD }, { idempotencyKey: "1" }));
    expect([await add(), await add()]).toEqual(["accepted", "401 key-required"]);
  });

  it("is made by the owner who is signed in, and by nobody else", async () => {
    const server = await house({ trustProxy: true });
    const maria = await atCounter({ ...server, ...server.as(server.newKey) });
    const make = (headers) => server.post("/api/v1/session/owners-key", {}, headers);
    expect([(await make()).status, (await make(maria)).status]).toEqual([401, 403]);
    expect(await whoIs(server, cookieFrom(await make({ authorization: `Bearer ${server.newKey}` })))).toBe("The owner");
    expect(await refusal(server.as(server.newKey).house())).toBe("401 wrong-key");
  });
});

describe("history", () => {
  async function evening() {
    const server = await house({ key: DESK_KEY });
    const maria = await atCounter(server, 'Maria "M" Quist');
    await server.leagues.create(DOUBLES);
    await server.post("/api/v1/leagues/1/weeks/1/open", {}, maria);
    await server.as((await server.keys.issue({ lane: 1 })).secret).lanes.bowl(1, { pins: 7 });
    await server.post("/api/v1/games/1/undo", {}, maria);
    await server.lanes.bowl(1, { pins: 8 });
    return { server, maria };
  }

  it("names who made each change to a game, and tells neither the public nor a lane", async () => {
    const { server, maria } = await evening();
    const { body } = await server.get("/api/v1/games/1/history", maria);
    expect(authorsIn(body).slice(-3)).toEqual(["Lane 1", 'Maria "M" Quist', "The owner"]);
    await server.leagues.history(1);
    const lane = { authorization: `Bearer ${(await server.keys.issue({ lane: 1 })).secret}` };
    for (const path of ["games/1/history", "leagues/1/history", "games/1", "leagues/1", "house"]) {
      for (const headers of [{}, lane])
        expect(JSON.stringify((await server.get(`/api/v1/${path}`, headers)).body)).not.toMatch(/Quist|madeBy/);
    }
  });

  it("names them in a league, its book and the bin, and to the league's own key alone", async () => {
    const { server, maria } = await evening();
    await server.leagues.create(DOUBLES);
    const keyOf = async (id) =>
      server.as((await server.keys.issueOfficial({ competition: { kind: "league", id }, label: "Pat" })).secret);
    const [own, other] = [await keyOf(1), await keyOf(2)];
    expect(authorsIn(await own.leagues.history(1))[0]).toBe("The owner");
    expect(authorsIn(await other.leagues.history(1))[0]).toBeUndefined();

    await own.money.setTerms(1, { currency: "USD", fees: [{ fromWeek: 1, fee: 2000, lineage: 1000 }] });
    const income = { kind: "income", amount: 500 };
    await own.money.record(1, { entries: [income, income] });
    await server.money.record(1, { entries: [income] });
    await server.money.reverse(1, 2, {});
    const { entries } = await own.money.entries(1);
    expect(entries.map(({ madeBy }) => madeBy)).toEqual(["Pat (league)", "Pat (league)", "The owner"]);
    expect(entries[1].reversal.madeBy).toBe("The owner");

    await server.call("DELETE", "/api/v1/games/1", undefined, { ...maria, confirm: "true" });
    expect((await server.bin.list()).items).toMatchObject([{ madeBy: 'Maria "M" Quist' }]);
  });

  it("names who registered the bowlers of a long list of entries", async () => {
    const server = await house({ key: DESK_KEY });
    await server.tournaments.create({ name: "Open", format: "stepladder" });
    const entries = Array.from({ length: 60 }, (_, index) => ({ event: 1, bowlers: [{ name: `Bowler ${index}` }] }));
    await server.tournaments.addEntries(1, entries);
    const lines = jsonLines((await server.get("/api/v1/export", OWNER)).body);
    expect(lines.filter(({ kind }) => kind === "bowler").map(({ madeBy }) => madeBy)).toEqual(
      Array(60).fill("The owner"),
    );
  });

  it("goes through an export, as the staff do", async () => {
    const { server } = await evening();
    const exported = (await server.get("/api/v1/export", OWNER)).body;
    const db = scratch("imported.db");
    expect(pinfall(["import", scratchFile("house.jsonl", exported), "--db", db]).status).toBe(0);
    const copy = await house({ db, key: DESK_KEY });
    expect(await copy.games.history(1)).toEqual(await server.games.history(1));
    expect((await signIn(copy, 'Maria "M" Quist')).status).toBe(204);
  });
});

describe("the owner's lost key", () => {
  it("is replaced once, with the code from a file that only the server's own user can read", async () => {
    const server = await house({ trustProxy: true });
    const replace = (code, headers) => server.post("/api/v1/session/new-key", { code }, headers);
    const { file } = (await server.post("/api/v1/session/lost-key", {})).body;
    const [code] = readFileSync(file, "utf8").split("\n");
    expect(statSync(file).mode & 0o077).toBe(0);
    expect((await replace("0123456789")).body.code).toBe("wrong-code");
    expect((await replace(code, { "x-forwarded-for": "192.0.2.1" })).body.code).toBe("other-computer");
    expect((await server.as(server.newKey).house()).role).toBe("desk");

    const { newKey } = (await replace(code)).body;
    expect((await server.as(newKey).house()).role).toBe("desk");
    expect(await refusal(server.as(server.newKey).house())).toBe("401 wrong-key");
    expect([(await replace(code)).body.code, existsSync(file)]).toEqual(["wrong-code", false]);
  });

  it("is not replaced where the server was given one", async () => {
    const server = await house({ key: DESK_KEY });
    expect((await server.post("/api/v1/session/lost-key", {})).body.code).toBe("key-given");
  });
});
