import { expect, it, onTestFinished, vi } from "vitest";
import * as table from "../src/protocol/operations/index.ts";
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
