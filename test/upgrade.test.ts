import { copyFileSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { KINDS } from "../src/house/kinds.ts";
import { openLedger } from "../src/house/open.ts";
import { FORMAT_VERSION } from "../src/house/transfer/format.ts";
import { importFile } from "../src/house/transfer/import.ts";
import { readHouse } from "./model/reading.ts";
import { stoppedClock } from "./support/clock.ts";
import { DESK_KEY, house, refusal } from "./support/house.ts";
import { hasPostgres, sql, startPostgres } from "./support/postgres.mjs";
import { jsonLines } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";

// The files of a released format were written by that release, and are never edited.
const fixture = (name) => `test/fixtures/${name}`;
const NINES = { text: "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-" };
const open = (db) => house({ db, key: DESK_KEY });

function copied(name) {
  const db = scratch("pinfall.db");
  copyFileSync(fixture(name), db);
  return db;
}

async function imported(name, db = scratch("pinfall.db")) {
  const ledger = await openLedger(db);
  await importFile(ledger.store, fixture(name), {}).finally(() => ledger.close());
  return db;
}

const totalsOf = ({ id, status, players }) => [id, status, ...players.map(({ total }) => total)];
const standingsOf = ({ sheet }) => sheet.standings.map(({ team, won, pins }) => [team, won, pins]);
const firstMatchOf = ({ results }) => results[0].teams.map(({ team, games, points }) => [team, games[0], points]);

async function expectHouseOfFormat1({ games, lanes, leagues, bowlers, keys, get }) {
  expect((await games.list()).games.map(totalsOf)).toEqual([
    [7, "playing", 0, 120, 0, 0],
    [6, "finished", 90, 120, 98, 90],
    [4, "playing", 0, 0],
    [3, "abandoned", 25],
    [2, "playing", 0],
    [1, "finished", 180],
  ]);
  expect((await lanes.get(6)).game.players).toMatchObject([
    { name: "Zoë", handicap: 12, frames: { 0: { balls: [{ standing: [7, 10], split: true }, { pins: 2 }] } } },
    { skipped: true },
  ]);
  expect(standingsOf(await leagues.sheet(1))).toEqual([
    ["Blues", 7, 1224],
    ["Reds", 0, 1117],
  ]);
  expect([(await bowlers.get(2)).name, (await keys.list()).keys]).toMatchObject([
    "Ben",
    [{ lane: 1, label: "Tablet" }],
  ]);
  expect((await get("/games/2/")).body.players[0].frames[0].rolls).toEqual([
    { id: 18, roll_number: 1, pins_knocked_down: 10 },
  ]);
  expect((await games.start({ players: [{ name: "New" }] })).id).toBe(8);

  // The night that was under way goes on, and its lane and its league agree.
  const live = await games.get(7);
  for (const { id, next } of live.players) if (next) await games.enter(7, id, NINES);
  const { teams, competition } = await games.get(7);
  const { results } = await leagues.week(1, competition.week);
  expect(results[0].teams.map(({ games }) => games[competition.number - 1])).toEqual(teams.map(({ total }) => total));
}

async function expectHouseOfFormat2(pinfall) {
  const { games, lanes, leagues, bowlers, keys, money, leaguePots, desk, waiting, tournaments } = pinfall;
  expect((await Promise.all([1, 3, 4, 5].map((id) => games.get(id)))).map(totalsOf)).toEqual([
    [1, "finished", 180],
    [3, "playing", 0, 0],
    [4, "finished", 300, 267, 250, 120],
    [5, "playing", 0, 120, 201, 24],
  ]);
  expect((await lanes.get(6)).game.players).toMatchObject([{ name: "Zoë", handicap: 12 }, { skipped: true }]);
  expect((await keys.list()).keys).toMatchObject([{ lane: 1, label: "Tablet" }]);

  expect(standingsOf(await leagues.sheet(1, 1))).toEqual([
    ["Scarlets", 2, 647],
    ["Blues", 0, 500],
  ]);
  expect((await leagues.get(1)).weeks).toMatchObject([{ locked: true }, { locked: false }, { date: "2026-09-16" }]);
  expect((await lanes.get(1)).game.players).toMatchObject([
    { name: "Cyd", handicap: 60 },
    { blind: { kind: "vacant" } },
    { name: "Ann", blind: { kind: "typed" } },
    { name: "Flo", handicap: 80, blind: { kind: "late", frames: 2 } },
  ]);
  expect(await bowlers.record(2)).toMatchObject({
    name: "Ann",
    gamesWithBalls: 1,
    statistics: { games: 2, pins: 501 },
  });

  expect((await money.book(1)).totals).toMatchObject({ payments: 2400, income: 0, balance: 2400 });
  expect((await leaguePots.books(1, 1)).balance).toMatchObject({ taken: 300 });
  expect((await desk.lane(7)).visit).toMatchObject({ game: 1, games: 3 });
  expect((await desk.lane(8)).outOfOrder).toEqual({ reason: "Ball return" });
  expect(await waiting.list()).toMatchObject({ parties: [{ name: "Lindqvist", size: 4 }], lobbyShows: "numbers" });
  expect(await bowlers.record(8)).toMatchObject({ id: 7, name: "Maria", statistics: { games: 2, pins: 320 } });
  const [singles] = (await tournaments.standings(1)).events;
  expect(singles.stages[0]).toMatchObject({ status: "decided", advancing: [1, 2] });
}

/** What the steps in `scripts/fixture/` changed, took back and restored. */
async function expectLaterChanges({ bin, bowlers, cameras, keys, leagues, mail, money, tournaments }) {
  const sunday = await leagues.get(3);
  expect(sunday).toMatchObject({ time: "18:30", teams: [{ name: "Ants" }, { name: "Bees" }, { name: "Cats" }] });
  expect(sunday.weeks).toMatchObject({ length: 9, 2: { date: "2026-02-04" }, 8: { playoff: true } });
  expect((await leagues.week(3, 2)).results[0].teams.map(({ lines }) => lines[0].games)).toEqual([[90], [90]]);
  expect((await money.book(3)).totals).toMatchObject({ payments: 2000 });
  expect((await mail.get(3, 2)).recipients).toContainEqual(expect.objectContaining({ name: "Rae", status: "sent" }));
  expect((await keys.list()).officials).toMatchObject([{ label: "Secretary" }]);
  expect((await tournaments.standings(2)).events[0].stages[0]).toMatchObject({
    advancing: [1, 2],
    flags: [{ accepted: true }],
  });
  expect((await bowlers.list({ name: "Wes" })).bowlers.map(({ name }) => name)).toEqual(["Wes", "Wesley"]);
  expect((await cameras.get(1)).setUp.marks).toHaveLength(5);
  await bin.restoreLeague(4, { confirm: true });
  expect((await leagues.get(4)).name).toBe("Called off");
}

/** What `scripts/write-fixture.mjs` wrote: the house of format 2, and then what is newer. */
async function expectHouseOfFormat3(pinfall) {
  const { bin, bowlers, games, leagues, leagueSite, mail, members, results, screens, settings, staff, thisWeek } =
    pinfall;
  await expectHouseOfFormat2(pinfall);
  expect(await settings.get()).toMatchObject({ name: "Maple Lanes", currency: "EUR" });
  expect((await screens.list()).screens).toMatchObject([{ shows: { kind: "lane", lane: 1 } }]);
  expect((await staff.list()).staff).toMatchObject([{ name: "Joe" }]);
  expect((await games.get(1)).date).toBe("2026-03-05");
  expect((await results.uploads()).uploads).toHaveLength(1);
  await bin.restoreGame(2);
  expect((await games.get(2)).players).toMatchObject([{ name: "Gone" }]);

  expect(standingsOf(await leagues.sheet(2, 1)).map(([team]) => team)).toEqual(["Owls", "Larks"]);
  expect((await thisWeek.checks(2, 1)).imports).toHaveLength(1);
  const [jo] = (await bowlers.list({ name: "Jo" })).bowlers;
  expect(await members.get(jo.id)).toMatchObject({ number: "10-1", email: "jo@example.org" });
  expect((await mail.get(2)).recipients).toContainEqual(expect.objectContaining({ id: jo.id, leftOff: true }));
  expect((await leagueSite.get(2)).publishedAt).toEqual(expect.any(String));
  await expectLaterChanges(pinfall);
}

const typesIn = (schema) =>
  schema.anyOf?.flatMap(typesIn) ?? schema.properties.type.enum ?? [schema.properties.type.const];

/** Only an upgrade from format 1 writes the first, and only release 2 wrote the second. */
const OF_OLDER_FORMATS = ["game player-identified", "league revealed"];

it("the newest fixture has every type of event of every kind of log", () => {
  const lines = jsonLines(readFileSync(fixture(`format-${FORMAT_VERSION}/house.jsonl`), "utf8"));
  const stored = new Set(lines.map(({ kind, event }) => `${kind} ${event?.type}`));
  const known = KINDS.flatMap(({ kind, events }) => typesIn(events).map((type) => `${kind.name} ${type}`));
  expect(known.filter((type) => !stored.has(type))).toEqual(OF_OLDER_FORMATS);
});

describe("on SQLite", () => {
  it("a database of format 1 opens whole", async () => {
    await expectHouseOfFormat1(await open(copied("format-1/house.sqlite")));
  });

  it("an export of format 1 opens whole", async () => {
    await expectHouseOfFormat1(await open(await imported("format-1/house.jsonl")));
  });

  it("a database of format 2 opens whole", async () => {
    await expectHouseOfFormat2(await open(copied("format-2/house.sqlite")));
  });

  it("an export of format 2 opens whole", async () => {
    await expectHouseOfFormat2(await open(await imported("format-2/house.jsonl")));
  });

  it("a database of format 3 opens whole", async () => {
    await expectHouseOfFormat3(await open(copied("format-3/house.sqlite")));
  });

  it("an export of format 3 opens whole", async () => {
    await expectHouseOfFormat3(await open(await imported("format-3/house.jsonl")));
  });

  it("a database of format 3 and its export read the same", async () => {
    stoppedClock(new Date());
    const [one, other] = [
      await open(copied("format-3/house.sqlite")),
      await open(await imported("format-3/house.jsonl")),
    ];
    expect(await readHouse(one)).toEqual(await readHouse(other));
  });

  it("an upgraded database reads the same at its next start", async () => {
    const first = await open(copied("format-1/house.sqlite"));
    const upgraded = await readHouse(first);
    await first.close();
    expect(await readHouse(await open(first.db))).toEqual(upgraded);
  });
});

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  async function loaded(name) {
    const db = await postgres.newDatabase();
    await sql(db, readFileSync(fixture(name), "utf8"));
    return db;
  }

  it("a database of format 1 is upgraded once by servers that start together, and opens whole", async () => {
    const db = await loaded("format-1/house.sql");
    const [one, two] = await Promise.all([open(db), open(db)]);
    const onSqlite = await open(copied("format-1/house.sqlite"));
    expect(await readHouse(one)).toEqual(await readHouse(onSqlite));
    await expectHouseOfFormat1(two);
  });

  it("a database of format 2 opens whole", async () => {
    await expectHouseOfFormat2(await open(await loaded("format-2/house.sql")));
  });

  it("a database of format 3 opens whole", async () => {
    await expectHouseOfFormat3(await open(await loaded("format-3/house.sql")));
  });

  it("an export of each format opens whole", async () => {
    await expectHouseOfFormat1(await open(await imported("format-1/house.jsonl", await postgres.newDatabase())));
    await expectHouseOfFormat2(await open(await imported("format-2/house.jsonl", await postgres.newDatabase())));
    await expectHouseOfFormat3(await open(await imported("format-3/house.jsonl", await postgres.newDatabase())));
  });
});

// Everybody entered with 150, off a base of 200. Week 1 was locked, and then the base became 220. In week 2, game 1 is
// on lanes 1 and 2, and game 2 has left lanes 3 and 4. Game 3, on lanes 5 and 6, was another league's.
describe("a night on which format 1 let the lanes and the league disagree", () => {
  const upgraded = async () => open(await imported("format-1/untidy-night.jsonl"));

  it("scores a locked week by the rules that it was locked with", async () => {
    const { leagues } = await upgraded();
    expect(firstMatchOf(await leagues.week(1, 1))).toEqual([
      ["Reds", 400, 2],
      ["Navies", 390, 0],
    ]);
  });

  it("counts a late bowler's filled frames once", async () => {
    const { games, leagues } = await upgraded();
    const [reds] = (await leagues.week(1, 2)).results[0].teams;
    expect([(await games.get(1)).players[0].total, reds.lines[0].games]).toEqual([90, [90]]);
  });

  it("brings a new name and a corrected average to all of tonight's games", async () => {
    const { games } = await upgraded();
    expect((await games.get(1)).teams.map(({ name }) => name)).toEqual(["Reds", "Navies"]);
    expect((await games.get(2)).players[2]).toMatchObject({ name: "Flo", handicap: 120 });
  });

  it("keeps a bowler who bowled for two teams, until a line is given to somebody else", async () => {
    const { games, leagues, bowlers } = await upgraded();
    const { id, bowlerId: dee } = (await games.get(1)).players[1];
    expect((await bowlers.record(dee)).results.map(({ total }) => total).sort((a, b) => a - b)).toEqual([90, 90, 150]);

    const [ben] = (await bowlers.list({ name: "Ben" })).bowlers;
    await games.changePlayer(1, id, { bowlerId: ben.id });
    expect((await leagues.sheet(1, 2)).sheet.bowlers.find(({ name }) => name === "Dee").games).toBe(2);
    expect(await refusal(games.changePlayer(1, id, { bowlerId: dee }))).toBe("422 invalid-lineup");
  });

  it("makes an ordinary game of one whose league was deleted", async () => {
    const { lanes } = await upgraded();
    const { game } = await lanes.get(5);
    expect([game.competition, game.players[0].frames[0].balls]).toMatchObject([null, [{ pins: 7 }]]);
  });
});
