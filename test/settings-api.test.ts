import { connect } from "node:net";
import { describe, expect, it, vi } from "vitest";
import { DESK_KEY, house, lineup, refusal, screen } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";
import { dataUrl, png, pngUrl } from "./support/pictures.ts";
import { callsTo, pinfall as run } from "./support/product.ts";
import { scratch, scratchFile } from "./support/scratch.ts";

const CHOSEN = { name: "Maple Lanes", lanes: 3, timeZone: "Asia/Kolkata", currency: "EUR", discipline: "candlepin" };

/** A house whose process was given no TZ. */
function plainHouse(options = {}) {
  vi.stubEnv("TZ", undefined);
  return house(options);
}

describe("settings", () => {
  it("ask before lanes are taken from a schedule, a television or a console", async () => {
    const { settings, leagues, tournaments, screens, keys } = await house({ key: DESK_KEY });
    await leagues.create({ ...DOUBLES, firstLane: 7 });
    await tournaments.create({ name: "Open", format: "stepladder" });
    await tournaments.addEntries(
      1,
      ["Ann", "Ben"].map((name) => ({ event: 1, bowlers: [{ name }] })),
    );
    await tournaments.addSquad(1, { event: 1, firstLane: 9, pairs: 1 });
    await screens.add({ code: "CKF3XM", shows: { kind: "pair", lane: 7 } }, { confirm: true });
    await keys.issue({ lane: 10 });
    await settings.change({ lanes: 10 });
    await expect(settings.change({ lanes: 7 })).rejects.toMatchObject({
      code: "unconfirmed",
      advice: expect.stringContaining(
        "Lanes 8 to 10 would be taken from the schedule of Doubles, the schedule of Open, 1 television and 1 paired console.",
      ),
    });
    expect((await settings.get()).lanes).toBe(10);
    expect((await settings.change({ lanes: 7 }, { confirm: true })).lanes).toBe(7);
  });

  it("outlast a restart, and a change leaves the others alone", async () => {
    const first = await plainHouse();
    expect((await first.house()).isNew).toBe(true);
    await first.settings.change(CHOSEN);
    await first.settings.change({ name: " Oak Lanes " });
    await first.close();
    expect(process.env.TZ).toBeUndefined();
    const second = await house({ db: first.db });
    expect(await second.house()).toMatchObject({ ...CHOSEN, name: "Oak Lanes", isNew: false });
  });

  it("are not asked of a house that is in use", async () => {
    const pinfall = await house();
    await pinfall.lanes.open(12, lineup("Ann"));
    expect((await pinfall.house()).isNew).toBe(false);
  });

  it("change the lanes at once, on every server and screen", async () => {
    const one = await house();
    const other = await house({ db: one.db });
    const desk = await screen(other.url);
    expect((await other.lanes.list()).lanes).toHaveLength(12);
    await one.settings.change({ lanes: 14 });
    expect((await other.lanes.list()).lanes).toHaveLength(14);
    await expect.poll(() => desk.latest("lane")?.lane).toBe(14);
    expect(desk.latest("settings")).toBeDefined();
    await one.settings.change({ lanes: 0 });
    expect(await refusal(other.lanes.open(1, lineup("Ann")))).toBe("404 lane-not-found");
  });

  it("take away no lane that is open", async () => {
    const pinfall = await house();
    await pinfall.lanes.open(5, lineup("Ann"));
    expect(await refusal(pinfall.settings.change({ lanes: 4, name: "Oak" }))).toBe("409 lane-busy");
    expect(await pinfall.settings.get()).toMatchObject({ lanes: 12, name: null });
    expect((await pinfall.settings.change({ lanes: 5 })).lanes).toBe(5);
  });

  it("date the next game in the new zone", async () => {
    const pinfall = await plainHouse();
    // These two are 25 hours apart, so they never have the same date.
    for (const [lane, timeZone] of ["Pacific/Kiritimati", "Pacific/Pago_Pago"].entries()) {
      await pinfall.settings.change({ timeZone });
      const before = new Date().toLocaleDateString("en-CA", { timeZone });
      const { date } = await pinfall.lanes.open(lane + 1, lineup("Ann"));
      expect([before, new Date().toLocaleDateString("en-CA", { timeZone })]).toContain(date);
    }
  });

  it("give a new game and a new tournament what is usual, unless they say otherwise", async () => {
    const { settings, lanes, tournaments } = await house();
    await settings.change({ currency: "JPY", discipline: "duckpin" });
    expect((await lanes.open(1, lineup("Ann"))).rules).toBe("duckpin");
    expect((await lanes.open(2, { ...lineup("Ann"), rules: "tenpin" })).rules).toBe("tenpin");
    const rulesOf = async (rules) =>
      (await tournaments.get((await tournaments.create({ name: "Cup", rules })).id)).rules;
    expect(await rulesOf()).toMatchObject({ currency: "JPY", discipline: "duckpin" });
    expect((await rulesOf({ currency: "EUR" })).currency).toBe("EUR");
  });

  it("mend the capitals of a zone", async () => {
    const pinfall = await plainHouse();
    expect((await pinfall.settings.change({ timeZone: "america/chicago" })).timeZone).toBe("America/Chicago");
  });

  it.each([{ timeZone: "Mars/Olympus" }, { timeZone: "CST" }, { timeZone: "+02:00" }, { currency: "ABC" }])(
    "refuse %o",
    async (change) => expect(await refusal((await house()).settings.change(change))).toBe("422 invalid-settings"),
  );

  it("give way to flags and variables, and say so", async () => {
    vi.stubEnv("TZ", "Europe/London");
    const pinfall = await house({ lanes: 6, host: "127.0.0.1" });
    const settings = await pinfall.settings.change({ ...CHOSEN, otherDevices: true });
    expect(settings).toMatchObject({ lanes: 6, timeZone: "Europe/London", otherDevices: false });
    expect(Object.keys(settings.overruled)).toEqual(["lanes", "timeZone", "otherDevices"]);
    expect(settings.newKey).toBeUndefined();
  });

  it("go with an export into a house that has only been set up", async () => {
    const [old, fresh] = [await plainHouse(), await house()];
    await old.settings.change({ ...CHOSEN, logo: pngUrl(3, 3) });
    await fresh.settings.change({ name: "New", lanes: 1 });
    await fresh.settings.change({ lanes: 2 });
    const file = scratchFile("house.jsonl", (await old.get("/api/v1/export")).body);
    expect(run(["import", file, "--db", fresh.db]).stderr).toBe("");
    expect(await fresh.settings.get()).toEqual(await old.settings.get());
  });
});

describe("a logo", () => {
  it("is served as what its bytes are, at an address that changes with it", async () => {
    const pinfall = await house();
    const first = await pinfall.settings.change({ logo: pngUrl(2, 2) });
    const { logo } = await pinfall.settings.change({ logo: pngUrl(1024, 4).replace("image/png", "text/html") });
    expect(logo).not.toBe(first.logo);
    const reply = await fetch(pinfall.url + logo);
    expect(reply.headers.get("content-type")).toBe("image/png");
    expect(Buffer.from(await reply.arrayBuffer())).toEqual(png(1024, 4));
  });

  it.each([
    ["an SVG", dataUrl('<svg xmlns="http://www.w3.org/2000/svg"/>')],
    ["a link", "https://example.com/logo.png"],
    ["a file cut short", dataUrl(png(9, 9).subarray(0, -5))],
    ["a file with something after it", dataUrl(Buffer.concat([png(9, 9), Buffer.from("<script>alert(1)</script>")]))],
    ["too few pixels", dataUrl(png(9, 9, 8))],
    ["far too many pixels", dataUrl(png(9, 9, 100_000))],
    ["too wide", pngUrl(1025, 1)],
    ["only the start of a JPEG", dataUrl(Buffer.from("ffd8ffe000104a464946000101", "hex"))],
    ["too heavy", dataUrl(Buffer.alloc(512 * 1024 + 1))],
  ])("is not %s", async (_, logo) => {
    expect(await refusal((await house()).settings.change({ logo }))).toBe("422 invalid-logo");
  });
});

describe("screens", () => {
  const LOBBY = { kind: "lobby" };

  it("are added by a code that has been heard, however it is typed", async () => {
    const { screens } = await house();
    expect(await screens.checkIn({ code: "CDF347" })).toEqual({ shows: null });
    expect((await screens.list()).waiting).toEqual(["CDF347"]);
    expect(await refusal(screens.add({ code: "CDF374", shows: LOBBY }))).toBe("409 unconfirmed");
    expect(await refusal(screens.add({ code: "CDF34", shows: LOBBY }))).toBe("422 invalid-code");
    await screens.add({ code: "cdf 347", shows: LOBBY });
    expect(await refusal(screens.add({ code: "CDF347", shows: LOBBY }))).toBe("409 code-taken");
    expect(await screens.checkIn({ code: "CDF347" })).toEqual({ shows: LOBBY });
    expect(await screens.list()).toMatchObject({ screens: [{ isOn: true }], waiting: [] });
  });

  it.each([
    [{ kind: "lane", lane: 4 }, "404 lane-not-found"],
    [{ kind: "pair", lane: 3 }, "404 lane-not-found"],
    [{ kind: "tournament", id: 1 }, "404 tournament-not-found"],
  ])("cannot show %o in a new house of three lanes", async (shows, outcome) => {
    const { screens } = await house({ lanes: 3 });
    expect(await refusal(screens.add({ code: "CDF347", shows }, { confirm: true }))).toBe(outcome);
  });

  it("are listed with the consoles, for the desk alone", async () => {
    const { screens, keys, as } = await house({ key: DESK_KEY });
    await keys.issue({ lane: 2 });
    const tablet = as((await keys.issue({ lane: 1 })).secret);
    await tablet.screens.checkIn();
    expect((await screens.list()).consoles).toMatchObject([
      { lane: 1, isOn: true },
      { lane: 2, isOn: false, lastHeard: null },
    ]);
    expect(await refusal(tablet.screens.list())).toBe("403 desk-only");
  });
});

// Only Linux answers on all of 127.0.0.0/8, where a second address shows whether the server listens on every one.
describe.runIf(process.platform === "linux")("other devices", () => {
  const elsewhere = (url) => url.replace(/127\.0\.0\.1|localhost/, "127.0.0.2");
  const isReachable = (url) =>
    new Promise((resolve) => {
      const socket = connect(Number(new URL(url).port), "127.0.0.2");
      socket.on("error", () => resolve(false)).on("connect", () => resolve(Boolean(socket.destroy())));
    });

  it("are let in with no restart, need the new key, and stay in after one", async () => {
    const first = await house();
    const desk = await screen(first.url);
    expect(await isReachable(first.url)).toBe(false);
    const { newKey } = await first.settings.change({ otherDevices: true });
    expect((await callsTo(elsewhere(first.url)).call("PATCH", "/api/v1/settings", { lanes: 1 })).status).toBe(401);
    await first.as(newKey).lanes.open(1, lineup("Ann"));
    await expect.poll(() => desk.latest("game")).toBeDefined();
    await first.close();

    const second = await house({ db: first.db });
    expect(second.newKey).toBeUndefined();
    expect(await isReachable(second.url)).toBe(true);
    await second.as(newKey).settings.change({ otherDevices: false });
    expect(await isReachable(second.url)).toBe(false);
    expect((await second.as(newKey).settings.change({ otherDevices: true })).newKey).toBeUndefined();
  });

  it("leave the new key out of what is stored", async () => {
    const pinfall = await house();
    const { newKey } = await pinfall.settings.change({ otherDevices: true });
    const backup = await pinfall.get("/api/v1/backup", { authorization: `Bearer ${newKey}` });
    expect(backup.body).toContain("otherDevices");
    expect(backup.body).not.toContain(newKey);
  });

  it("get no second key where one is given", async () => {
    const pinfall = await house({ key: DESK_KEY });
    expect((await pinfall.settings.change({ otherDevices: true })).newKey).toBeUndefined();
  });

  it("cannot claim a new house", async () => {
    const pinfall = await house({ db: scratch("new.db"), host: "0.0.0.0" });
    expect(await refusal(pinfall.settings.change({ name: "Mine", otherDevices: true }))).toBe("401 key-required");
  });
});
