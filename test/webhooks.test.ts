import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Webhook } from "standardwebhooks";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Aliases } from "../src/house/members/aliases.ts";
import { createClient } from "../src/protocol/index.ts";
import { DESK_KEY, house, lineup, refusal, screen } from "./support/house.ts";
import { hasPostgres, startPostgres } from "./support/postgres.mjs";
import { BIN, launch } from "./support/product.ts";
import { answering, receiver } from "./support/receiver.ts";
import { scratch } from "./support/scratch.ts";
import { atCounter } from "./support/staff.ts";

const eventually = (read) => expect.poll(read, { timeout: 25_000 });
const countsAt = (program) => program.accepted().map(({ data }) => data.pins);
const stateOf = async ({ webhooks }, id = 1) => (await webhooks.list()).webhooks.find((one) => one.id === id);

async function hooked({ webhooks }, answer, wanted = {}) {
  const program = await receiver(answer);
  return Object.assign(program, await webhooks.add({ url: program.url, events: ["ball.bowled"], ...wanted }));
}

async function bowl({ lanes }, lane, ...counts) {
  for (const pins of counts) await lanes.bowl(lane, { pins });
}

/** The built server as a process, started in a folder. */
async function serveIn(folder, db) {
  const server = await launch(["env", "-C", folder, process.execPath, BIN, "serve", "--port", "0", "--db", db]);
  return { ...server, ...createClient({ url: server.url, retries: 0 }) };
}

describe("a webhook", { timeout: 60_000 }, () => {
  it("is sent what the socket is, signed, for the events and lanes that it asked for", async () => {
    const pinfall = await house();
    await pinfall.lanes.open(1, lineup("Zoë"));
    await pinfall.lanes.open(2, lineup("Ben"));
    await bowl(pinfall, 1, 10);
    const program = await hooked(pinfall, undefined, { events: ["turkey", "spare", "game.ended"], lanes: [1] });
    const { messages } = await screen(pinfall.url, "?events=true");
    await bowl(pinfall, 2, 10, 10, 10);
    await bowl(pinfall, 1, 10, 10, 10, 4, 6);
    await pinfall.lanes.close(1);
    await eventually(() => program.accepted().map(({ type, data }) => data.mark ?? type)).toEqual([
      "X",
      "/",
      "game.ended",
    ]);
    for (const { body, headers } of program.requests) {
      const event = new Webhook(program.secret).verify(body, headers);
      expect(headers["webhook-id"]).toBe(event.id);
      await eventually(() => messages).toContainEqual({ type: "event", event });
    }
  });

  it("is tried again in order, and holds up no other and no lane", async () => {
    const pinfall = await house();
    const [silent, flaky, sound] = [
      await hooked(pinfall, () => {}),
      await hooked(pinfall, answering(503)),
      await hooked(pinfall),
    ];
    await pinfall.lanes.open(1, lineup("Ann"));
    await bowl(pinfall, 1, 1, 2, 3);
    await eventually(() => countsAt(sound)).toEqual([1, 2, 3]);
    await eventually(() => flaky.requests.length).toBeGreaterThan(1);
    expect(new Set(flaky.requests.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
    const lastFailure = { reason: "The receiver answered 503. It has a fault of its own." };
    expect((await stateOf(pinfall, flaky.id)).deliveries).toMatchObject({ waiting: 3, isFailing: true, lastFailure });

    flaky.answer = answering(200);
    await eventually(async () => (await stateOf(pinfall, flaky.id)).deliveries).toMatchObject({
      waiting: 0,
      isFailing: false,
    });
    expect(countsAt(flaky)).toEqual([1, 2, 3]);
    expect(new Set(silent.requests.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  });

  it("says why a test failed, follows no redirect, and reads no endless reply", async () => {
    const pinfall = await house();
    const [program, elsewhere] = [await hooked(pinfall), await receiver()];
    async function failureWith(answer) {
      program.answer = answer;
      return (await pinfall.webhooks.test(1)).failure;
    }
    expect(await failureWith(answering(204))).toBeNull();
    expect(await failureWith(answering(307, { location: elsewhere.url }))).toMatch(/307.*not followed/);
    expect(await failureWith(answering(401))).toMatch(/present secret/);
    expect(await failureWith((response) => response.destroy())).toMatch(/hung up/);
    let sent = 0;
    function endlessly(response) {
      sent += 65_536;
      response.write(Buffer.alloc(65_536), (error) => error || response.destroyed || setImmediate(endlessly, response));
    }
    expect(await failureWith(endlessly)).toBeNull();
    expect([sent < 50e6, elsewhere.requests]).toEqual([true, []]);
    await pinfall.webhooks.change(1, { url: program.url.replace("http", "https") });
    expect(await failureWith(answering(200))).toMatch(/http or https/);
    program.close();
    expect(await failureWith(answering(200))).toMatch(/Nothing is listening/);
  });

  it("is switched off by a receiver that is gone, and starts afresh when it is switched on", async () => {
    const pinfall = await house();
    const program = await hooked(pinfall, answering(410));
    await pinfall.lanes.open(1, lineup("Ann"));
    await bowl(pinfall, 1, 1);
    await eventually(() => stateOf(pinfall)).toMatchObject({ isOn: false, whyOff: expect.stringMatching(/410/) });
    await bowl(pinfall, 1, 2);
    program.answer = answering(200);
    expect(await pinfall.webhooks.change(1, { isOn: true })).toMatchObject({ isOn: true, whyOff: null });
    await bowl(pinfall, 1, 3);
    await eventually(() => countsAt(program)).toEqual([3]);
  });

  it("sends what waited under the new secret, and with the initials chosen meanwhile", async () => {
    const pinfall = await house();
    const program = await hooked(pinfall, answering(401));
    await pinfall.lanes.open(1, { players: [{ name: "Mia Young", remember: true }] });
    await bowl(pinfall, 1, 7);
    await eventually(() => program.requests.length).toBeGreaterThan(0);
    await pinfall.members.change(1, { byInitials: true });
    const { secret } = await pinfall.webhooks.replaceSecret(1, { idempotencyKey: "once" });
    expect(await pinfall.webhooks.replaceSecret(1, { idempotencyKey: "once" })).toMatchObject({ secret });
    const tried = program.requests.length;
    await eventually(() => program.requests.length).toBeGreaterThan(tried + 1);
    const { body, headers } = program.requests.at(-1);
    expect(new Webhook(secret).verify(body, headers).data.player.name).toMatch(/^M\W*Y\W*$/);
    expect(() => new Webhook(program.secret).verify(body, headers)).toThrow();
  });

  it("is the owner's alone, is made once by a repeated request, and needs a sound address", async () => {
    const pinfall = await house({ key: DESK_KEY });
    const wanted = { url: (await receiver()).url, events: ["strike"] };
    const add = (change, options) => pinfall.webhooks.add({ ...wanted, ...change }, options);
    expect(await add({}, { idempotencyKey: "once" })).toEqual(await add({}, { idempotencyKey: "once" }));
    const withPassword = wanted.url.replace("//", "//me:secret@");
    for (const change of [{ url: "lights" }, { url: "file:///lights" }, { url: withPassword }, { events: [] }])
      expect(await refusal(add(change))).toBe("422 invalid-webhook");
    expect(await refusal(add({ lanes: [13] }))).not.toBe("accepted");
    expect((await pinfall.webhooks.list()).webhooks).toHaveLength(1);
    expect((await pinfall.get("/api/v1/webhooks")).status).toBe(401);
    expect((await pinfall.get("/api/v1/webhooks", await atCounter(pinfall))).status).toBe(403);
  });

  it("is in no export or backup, and is off in a copy of the whole folder", async () => {
    const pinfall = await house();
    const program = await hooked(pinfall);
    await pinfall.lanes.open(1, lineup("Ann"));
    await pinfall.backups.save();
    const said = JSON.stringify([(await pinfall.get("/api/v1/export")).body, await pinfall.webhooks.list()]);
    expect(said).not.toContain(program.secret);
    await pinfall.close();
    const folder = dirname(pinfall.db);
    const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
    const holders = files.filter((name) => /whsec_|\/hook/.test(readFileSync(join(folder, name), "latin1")));
    expect(holders).toEqual(["pinfall-webhooks/pinfall-receivers.json"]);
    expect(statSync(join(folder, holders[0])).mode & 0o077).toBe(0);

    const elsewhere = scratch();
    cpSync(folder, elsewhere, { recursive: true });
    const copy = await house({ db: join(elsewhere, "pinfall.db") });
    await bowl(copy, 1, 1);
    expect(await stateOf(copy)).toMatchObject({ isOn: false, whyOff: expect.stringMatching(/another place/) });
    await copy.webhooks.change(1, { isOn: true });
    await bowl(copy, 1, 2);
    await eventually(() => countsAt(program)).toEqual([2]);
  });

  it("has no event worked out while it is off and nobody listens", async () => {
    const pinfall = await house();
    const program = await hooked(pinfall);
    await screen(pinfall.url);
    await pinfall.webhooks.change(1, { isOn: false });
    const workedOut = vi.spyOn(Aliases, "inForce");
    onTestFinished(() => workedOut.mockRestore());
    await pinfall.lanes.open(1, lineup("Ann"));
    await bowl(pinfall, 1, 1);
    await pinfall.webhooks.change(1, { isOn: true });
    expect(workedOut).not.toHaveBeenCalled();
    await bowl(pinfall, 1, 2);
    await eventually(() => countsAt(program)).toEqual([2]);
    expect(workedOut).toHaveBeenCalled();
  });

  it("loses nothing to a crash or a restart, and logs no secret", async () => {
    const folder = scratch();
    const first = await serveIn(folder, "pinfall.db");
    const program = await hooked(first, answering(500));
    await first.lanes.open(1, lineup("Ann"));
    await bowl(first, 1, 1);
    await eventually(() => first.output.stderr).toContain("answered 500");
    await bowl(first, 1, 2);
    await first.stop("SIGKILL");
    expect(first.output.stderr).not.toMatch(/whsec_|\/hook/);
    const second = await house({ db: join(folder, "pinfall.db") });
    await bowl(second, 1, 3);
    await eventually(async () => (await stateOf(second)).deliveries.waiting).toBe(3);
    await second.close();
    program.answer = answering(200);
    await bowl(await house({ db: second.db }), 1, 4);
    await eventually(() => countsAt(program)).toEqual([1, 2, 3, 4]);
  });

  it.skipIf(!hasPostgres)("hears once of each ball of two servers, and goes on when one stops", async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const [db, folder] = [await postgres.newDatabase(), scratch()];
    const [one, two] = await Promise.all([serveIn(folder, db), serveIn(folder, db)]);
    const program = await hooked(one);
    const { messages } = await screen(two.url, "?events=true");
    await two.lanes.open(1, lineup("Ann"));
    for (const [pins, server] of [one, two, one, two].entries()) await bowl(server, 1, pins);
    await eventually(() => messages.flatMap(({ event }) => event?.data.pins ?? [])).toEqual([0, 1, 2, 3]);
    await eventually(() => countsAt(program)).toEqual([0, 1, 2, 3]);
    await eventually(async () => (await stateOf(one)).deliveries.waiting).toBe(0);
    await one.stop("SIGTERM");
    await bowl(two, 1, 4, 5);
    await eventually(() => countsAt(program)).toEqual([0, 1, 2, 3, 4, 5]);
  });
});
