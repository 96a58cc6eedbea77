import { once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import * as table from "../src/protocol/operations/index.ts";
import { protocolsWith } from "../src/protocol/socket-key.ts";
import { DESK_KEY, house, screen } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";

const OPERATIONS = Object.values(table).flatMap(Object.values);
const bearing = (key) => (key ? { authorization: `Bearer ${key}` } : {});

it("shows a spectator, a lane and another league the same on every route, whatever the book holds", async () => {
  // Some replies tell the time.
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { url, leagues, keys, money, call, as } = await house({ key: DESK_KEY });
  for (const name of ["Ours", "Theirs"]) await leagues.create({ ...DOUBLES, name });
  await leagues.openNight(1, 1);
  const [ours, theirs] = await Promise.all(
    [1, 2].map((id) => keys.issueOfficial({ competition: { kind: "league", id } })),
  );
  const outsiders = [undefined, (await keys.issue({ lane: 1 })).secret, theirs.secret];

  /** Every read, and every write to the book, with 1 for each parameter. */
  async function walk(key) {
    const replies = {};
    for (const { route } of OPERATIONS.filter(({ route }) => /^GET|money/.test(route))) {
      const [method, path] = route.replace(/:\w+/g, "1").split(" ");
      const { status, body, headers } = await call(
        method,
        `/api/v1${path}`,
        method === "GET" ? undefined : {},
        bearing(key),
      );
      replies[route] = { status, body, etag: headers.get("etag") };
    }
    return replies;
  }
  const before = await Promise.all(outsiders.map(walk));
  const { messages } = await screen(url, "?house=true&league=1&standings=1&bowler=1&list=leagues");

  const treasurer = as(ours.secret).money;
  await treasurer.setTerms(1, { currency: "USD", fees: [{ fee: 73197, lineage: 800 }] });
  await treasurer.record(1, { entries: [{ kind: "payment", bowlerId: 1, amount: 73197, week: 1 }] });
  const prizes = await treasurer.proposePrizes(1);
  await treasurer.setPrizes(1, prizes);

  const after = await Promise.all(outsiders.map(walk));
  expect(after).toEqual(before);
  for (const [route, { status }] of after.flatMap(Object.entries))
    if (route.includes("money")) expect([401, 403]).toContain(status);
  expect(JSON.stringify(await walk(ours.secret))).toContain("73197");
  expect(messages.length).toBeGreaterThan(0);
  expect(JSON.stringify(messages)).not.toMatch(/731\.?97/);

  await money.setPrizes(1, { ...prizes, published: true });
  expect((await as().money.publishedPrizes(1)).published).toEqual({
    currency: "USD",
    prizes: { ...prizes, published: true },
  });
});

it("shows a spectator the same of a withdrawn entry, whether or not it was refunded", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());

  const start = Date.now();

  async function publicReplies(refunded) {
    vi.setSystemTime(start);
    const { url, tournaments, get } = await house({ key: DESK_KEY });
    const event = { name: "Singles", fee: 4000, prizeFee: 2500, divisions: [{ name: "All" }] };
    await tournaments.create({ name: "Open", rules: { allEvents: { divisions: event.divisions } }, events: [event] });
    await tournaments.addEntries(
      1,
      ["Ann", "Ben"].map((name) => ({ event: 1, bowlers: [{ name }] })),
    );
    await tournaments.changeEntry(1, 1, { withdrawn: true, refunded });
    expect((await tournaments.payouts(1)).refundedEntries).toEqual(refunded ? [1] : []);

    const { messages } = await screen(url, "?tournament=1&bowler=1&list=tournaments");
    await expect.poll(() => messages.length).toBe(3);
    // Each further poll moves the fake clock on.
    vi.setSystemTime(start);
    const replies = { messages };
    for (const { route } of OPERATIONS.filter(({ route }) => route.startsWith("GET")))
      replies[route] = (await get(`/api/v1${route.slice("GET ".length).replace(/:\w+/g, "1")}`)).body;
    return replies;
  }
  expect(await publicReplies(true)).toEqual(await publicReplies(false));
});

it("tells only a league's officers that its book has changed, and only while their key holds", async () => {
  const { url, leagues, keys, money, bowlers } = await house({ key: DESK_KEY });
  for (const name of ["Ours", "Theirs"]) await leagues.create({ ...DOUBLES, name });
  const ours = await keys.issueOfficial({ competition: { kind: "league", id: 1 } });
  const lane = await keys.issue({ lane: 1 });
  const follow = (query, key) => screen(url, query, protocolsWith(key));
  await expect(screen(url, "?book=1")).rejects.toThrow("401");
  await expect(follow("?book=1", lane.secret)).rejects.toThrow("403");
  await expect(follow("?book=1&book=2", ours.secret)).rejects.toThrow("403");

  const spectator = await screen(url, "?league=1&standings=1&bowler=1&list=leagues&list=floor&bowler=5");
  await bowlers.register({ name: "Stranger" });
  const officers = [await follow("?book=1", ours.secret), await follow("?book=1", DESK_KEY)];
  const newsTo = ({ messages }) => messages.filter(({ type }) => type !== "heartbeat");
  for (const officer of officers) await expect.poll(() => newsTo(officer)).toHaveLength(1);
  spectator.messages.length = 0;

  await money.setTerms(1, { currency: "USD", fees: [{ fee: 1200 }] });
  await money.record(1, { entries: [{ kind: "payment", bowlerId: 1, amount: 1200 }] });
  for (const officer of officers) await expect.poll(() => newsTo(officer).length).toBeGreaterThan(1);
  expect(officers[0].latest("book")).toEqual({ type: "book", leagueId: 1 });
  // News comes in order, so anything about the money would come before this.
  await bowlers.rename(5, { name: "Another" });
  await expect.poll(() => newsTo(spectator)).toEqual([{ type: "bowler", bowlerId: 5 }]);

  await Promise.all([once(officers[0].socket, "close"), keys.revoke(ours.id)]);
  await expect(follow("?book=1", ours.secret)).rejects.toThrow("401");
});
