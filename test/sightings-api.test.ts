import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { MAX_CORRECTED_PICTURES } from "../src/protocol/limits.ts";
import { stoppedClock } from "./support/clock.ts";
import { DESK_KEY, house, lineup, marksOf, refusal, screen } from "./support/house.ts";
import { pictureOf, see, sightingOf, UNSURE, WORKING } from "./support/sightings.ts";

const bearer = (key) => ({ authorization: `Bearer ${key}` });

async function opened(options = {}) {
  const pinfall = await house({ key: DESK_KEY, ...options });
  const game = await pinfall.lanes.open(1, lineup("Ann"));
  return { ...pinfall, game };
}

async function pictureAt({ url }, id, key) {
  const reply = await fetch(`${url}/api/v1/lanes/1/sightings/${id}/picture`, { headers: key ? bearer(key) : {} });
  return reply.ok ? Buffer.from(await reply.arrayBuffer()).toString("base64") : reply.status;
}

const filesOf = ({ db }) =>
  readdirSync(join(dirname(db), "pinfall-pictures"), { recursive: true }).filter((name) => name.endsWith(".jpg"));

describe("a sighting", () => {
  it("gets the same reply however often it is sent, and counts once", async () => {
    const { sightings, lanes, game } = await opened();
    const seen = sightingOf(game, [5]);
    const first = await sightings.report(1, seen, { idempotencyKey: "a" });
    await lanes.bowl(1, { pins: 1 });
    expect(await sightings.report(1, seen, { idempotencyKey: "a" })).toEqual(first);
    expect(marksOf((await lanes.get(1)).game)).toEqual(["9/"]);
  });

  it("is scored although its picture is no JPEG", async () => {
    const pinfall = await opened();
    expect((await see(pinfall, 1, [5], { picture: "<svg/>" })).outcome).toBe("scored");
  });

  it("takes one of two answers that come at once", async () => {
    const pinfall = await opened();
    const { id } = await see(pinfall, 1, [], UNSURE);
    await see(pinfall, 1, [5], UNSURE);
    const answers = [1, 2].map(() => refusal(pinfall.sightings.answer(1, id, { answer: "accept" })));
    expect((await Promise.all(answers)).sort()).toEqual(["409 question-closed", "accepted"]);
    expect(marksOf((await pinfall.lanes.get(1)).game)).toEqual(["X"]);
  });

  it("is counted on the socket while it waits, also for a screen that connects later", async () => {
    const pinfall = await opened();
    const early = await screen(pinfall.url, "?lane=1");
    const { id } = await see(pinfall, 1, [7], UNSURE);
    await see(pinfall, 1, []);
    const late = await screen(pinfall.url, "?lane=1");
    for (const { latest } of [early, late]) await expect.poll(() => latest("lane")?.unanswered).toBe(2);
    await pinfall.sightings.answer(1, id, { answer: "accept" });
    await expect.poll(() => early.latest("lane")).toEqual({ type: "lane", lane: 1, gameId: 1 });
    expect(JSON.stringify(early.messages)).not.toContain("picture");
  });

  it("is no longer counted once its game is abandoned", async () => {
    const pinfall = await opened();
    await see(pinfall, 1, [7], UNSURE);
    const { latest } = await screen(pinfall.url, "?lane=1");
    await expect.poll(() => latest("lane")?.unanswered).toBe(1);
    await pinfall.games.abandon(1);
    await expect.poll(() => latest("lane").unanswered).toBeUndefined();
  });

  it("on a closed lane is cleared only if the desk has seen it", async () => {
    const pinfall = await house();
    const [seen, unseen] = [await see(pinfall, 3, [5]), await see(pinfall, 3, [])];
    await pinfall.sightings.clear(3, seen.id);
    expect((await pinfall.drivers.list()).lanes).toMatchObject([{ lane: 3, unscored: [{ id: unseen.id }] }]);
  });
});

describe("a picture", () => {
  it("of a question is for its lane and the staff, outlasts a restart, and is in no export", async () => {
    const before = await opened();
    const [own, other] = [await before.keys.issue({ lane: 1 }), await before.keys.issue({ lane: 2 })];
    const { id } = await see(before, 1, [7], UNSURE);
    const waiting = await see(before, 1, [], UNSURE);
    await before.close();
    const pinfall = await house({ key: DESK_KEY, db: before.db });
    for (const key of [own.secret, DESK_KEY]) expect(await pictureAt(pinfall, id, key)).toBe(UNSURE.picture);
    expect(await pictureAt(pinfall, id, other.secret)).toBe(403);
    expect(await pictureAt(pinfall, id)).toBe(401);
    expect(await pictureAt(pinfall, waiting.id, own.secret)).toBe(404);
    expect((await pinfall.get("/api/v1/export", bearer(DESK_KEY))).body).not.toContain(UNSURE.picture.slice(0, 20));
  });

  it("is kept only of a ball that was corrected, and for the staff alone", async () => {
    const pinfall = await opened();
    const { sightings, lanes, games, keys } = pinfall;
    const { secret } = await keys.issue({ lane: 1 });
    const [a, b, c] = [10, 90, 200].map((shade) => pictureOf(shade));
    const mended = await see(pinfall, 1, [7], { ...UNSURE, picture: a });
    await sightings.answer(1, mended.id, { answer: "mend", ball: { standing: [7, 10] } });
    const accepted = await see(pinfall, 1, [7], UNSURE);
    await sightings.answer(1, accepted.id, { answer: "accept" });
    const undone = await see(pinfall, 1, [], { picture: b });
    await lanes.undo(1);
    const recounted = await see(pinfall, 1, [5], { picture: c });
    await games.correct(1, 1, 2, [{ pins: 8 }]);
    const fouled = await see(pinfall, 1, [], { picture: a });
    await games.correct(1, 1, 2, [{ pins: 8 }, { foul: true }]);

    const all = [mended, accepted, undone, recounted, fouled];
    await expect
      .poll(() => Promise.all(all.map(({ id }) => pictureAt(pinfall, id, DESK_KEY))))
      .toEqual([a, 404, b, c, 404]);
    expect(filesOf(pinfall)).toHaveLength(3);
    expect(await pictureAt(pinfall, mended.id, secret)).toBe(404);
    const figures = { games: 1, scored: { right: 1, wrong: 2 }, asked: { right: 1, wrong: 1 } };
    expect(await pinfall.as(secret).sightings.accuracy(1)).toEqual({ ...figures, corrected: [] });
    expect((await sightings.accuracy(1)).corrected).toMatchObject([
      { id: recounted.id, read: 9, pins: 8 },
      { id: undone.id, read: 10, pins: null },
      { id: mended.id, read: null, pins: 8 },
    ]);
  });

  it("makes room for newer ones", async () => {
    const pinfall = await opened();
    for (let count = 0; count < MAX_CORRECTED_PICTURES + 3; count++) {
      await see(pinfall, 1, [5], { picture: UNSURE.picture });
      await pinfall.lanes.undo(1);
    }
    const { corrected } = await pinfall.sightings.accuracy(1);
    expect(corrected.filter(({ picture }) => picture)).toHaveLength(MAX_CORRECTED_PICTURES);
    expect(filesOf(pinfall)).toHaveLength(MAX_CORRECTED_PICTURES);
  });
});

it("tells screens when a driver has trouble or falls silent, and not of each report", async () => {
  const clock = stoppedClock(new Date(2026, 2, 4, 19));
  const { drivers, sightings, url } = await house();
  const { messages } = await screen(url, "?lane=1");
  const notices = () => messages.filter(({ type }) => type === "driver").length;
  const status = async () => (await sightings.lane(1)).driver?.status;
  expect(await drivers.list()).toEqual({ lanes: [] });
  await drivers.report(1, WORKING);
  await drivers.report(1, WORKING);
  expect(await status()).toBe("working");
  await drivers.report(1, { devices: [{ kind: "board", trouble: "It is unplugged." }], unsent: 0 });
  expect(await status()).toBe("trouble");
  clock.pass(1);
  expect(await status()).toBe("down");
  await expect.poll(notices, { timeout: 10_000 }).toBe(3);
  await drivers.forget(1);
  expect(await drivers.list()).toEqual({ lanes: [] });
});
