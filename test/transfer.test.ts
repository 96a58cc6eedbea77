import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DESK_KEY, house, lineup, marksOf } from "./support/house.ts";
import { pinfall } from "./support/product.ts";
import { scratch, scratchFile } from "./support/scratch.ts";
import { runSql } from "./support/sql.ts";

const exportOf = (db, ...args) => pinfall(["export", "--db", db, ...args]).stdout;
const importInto = (db, input, ...args) => pinfall(["import", "-", "--db", db, ...args], { input });

async function busyHouse() {
  const server = await house({ key: DESK_KEY });
  const { bowlers, lanes, games, keys } = server;
  await bowlers.register({ name: "=Zoë" });
  await keys.issue({ lane: 1 });
  await games.start({ date: "2026-03-03", rules: "five-pin", players: [{ bowlerId: 1, text: "X ".repeat(12) }] });
  await lanes.open(1, lineup("Ann", "Ben"));
  for (const pins of [10, 3, 4, 5]) await lanes.bowl(1, pins === 4 ? { pins } : { pins, speed: 20.25 + pins });
  await games.undo(2);
  await games.correct(2, 2, 1, [{ standing: [7, 10] }, { foul: true }]);
  await server.leagues.create({
    name: "Pairs",
    weeks: 2,
    teams: [
      { name: "A", roster: ["Al"] },
      { name: "B", roster: [null] },
    ],
    firstLane: 3,
  });
  await server.leagues.typeScores(1, 1, 1, {
    lines: [{ bowler: "Al", slot: 1, games: [150, "absent", { pins: 9, missedFrames: 2 }] }],
  });
  await games.delete((await games.start(lineup("Gone"))).id);
  return server;
}

describe("a backup", () => {
  it("is taken while the server runs, and served in its place", async () => {
    const server = await busyHouse();
    const file = scratch("backup.db");
    expect(pinfall(["backup", file, "--db", server.db]).status).toBe(0);
    expect(pinfall(["backup", file, "--db", server.db])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("already exists"),
    });
    const saved = await server.games.get(2);
    const lost = await server.lanes.bowl(1, { pins: 1 });
    await server.close();

    copyFileSync(file, server.db);
    const restored = await house({ db: server.db });
    expect(await restored.games.get(2)).toEqual(saved);
    const other = await restored.lanes.bowl(1, { pins: 2 });
    expect([other.version === lost.version, other.etag === lost.etag]).toEqual([true, false]);
  });

  it("can be downloaded by the desk", async () => {
    const server = await busyHouse();
    const reply = await fetch(`${server.url}/api/v1/backup`, { headers: { authorization: `Bearer ${DESK_KEY}` } });
    expect(exportOf(scratchFile("copy.db", Buffer.from(await reply.arrayBuffer())))).toBe(exportOf(server.db));
  });

  it("makes no database where a path was mistyped", () => {
    const db = scratch("typo.db");
    expect([pinfall(["backup", scratch("b.db"), "--db", db]).status, existsSync(db)]).toEqual([1, false]);
  });
});

describe("an export", () => {
  it("moves a house unchanged, and adds nothing the second time", async () => {
    const server = await busyHouse();
    const [exported, db] = [exportOf(server.db), scratch("new.db")];
    expect(importInto(db, exported).stdout).toBe("Imported 2 games.\n");
    expect(importInto(db, exported).stdout).toBe("Imported 0 games. Already there: 2 games.\n");
    expect(exportOf(db)).toBe(exported);
    const moved = await house({ db });
    expect(await moved.lanes.list()).toEqual(await server.lanes.list());
    expect(await moved.leagues.sheet(1, 1)).toEqual(await server.leagues.sheet(1, 1));
    expect((await moved.games.start(lineup("Cy"))).id).toBe(4);
  });

  it("is refused whole if it is damaged, or meets another house", async () => {
    const exported = exportOf((await busyHouse()).db);
    const lines = exported.trimEnd().split("\n");
    const db = scratch("new.db");
    for (const [text, words] of [
      [lines.slice(0, -1).join("\n"), "cut short"],
      [exported.slice(0, -60), "not JSON"],
      [
        lines
          .toSpliced(
            lines.findIndex((line) => line.includes('"game","id":2,"version":2,')),
            1,
          )
          .join("\n"),
        "out of place",
      ],
      [exported.replace('{"pins":4}', '{"pins":9}'), "only 7 are standing"],
      [exported.replace('"undone"', '"redone"'), "not an event of a game"],
      [exported.replace('"version":3,"ids"', '"version":99,"ids"'), "newer Pinfall"],
    ]) {
      expect(importInto(db, text)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
    }
    expect(exportOf(db)).toContain('{"entries":0}');
    importInto(db, "Ann XXXXXXXXXXXX");
    expect(importInto(db, exported)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("needs an empty database"),
    });
  });

  it("as CSV is safe in a spreadsheet, and can be imported", async () => {
    const csv = exportOf((await busyHouse()).db, "--csv");
    expect(csv).toContain("\n'=Zoë,2026-03-03,X | X");
    const db = scratch("new.db");
    importInto(db, csv);
    expect(exportOf(db, "--csv")).toBe(csv);
  });
});

describe("a file of games", () => {
  const file = readFileSync("docs/examples/games.csv", "utf8");

  it("is imported under its bowlers, into a running house, once", async () => {
    const { db, bowlers } = await house();
    await bowlers.register({ name: "ANN" });
    expect(importInto(db, file).stdout).toBe("Imported 4 games.\n");
    const lastRowAgain = file + file.trimEnd().split("\n").at(-1);
    expect(importInto(db, lastRowAgain).stdout).toBe("Imported 1 game. Already there: 4 games.\n");
    expect((await bowlers.record(1)).statistics).toMatchObject({ games: 5, highSeries: 537 });
  });

  it.each([
    ["Ben,,77,", "Line 6"],
    ["Ben,01/02/2026,X,", "--dates"],
  ])("with the row %s is not imported at all", (row, words) => {
    const db = scratch("new.db");
    expect(importInto(db, file + row)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
    expect(exportOf(db)).toContain('{"entries":0}');
  });
});

it("the Django service's database is imported with its ids, up to each player's last legal ball", async () => {
  const source = scratch("db.sqlite3");
  const frames = [11, 12].flatMap((player, seat) =>
    Array.from({ length: 10 }, (_, n) => `(${200 + 2 * n + seat}, ${n + 1}, ${player})`),
  );
  runSql(
    source,
    `CREATE TABLE scoring_game (id INTEGER PRIMARY KEY AUTOINCREMENT);
      CREATE TABLE scoring_player (id INTEGER PRIMARY KEY AUTOINCREMENT, name, game_id);
      CREATE TABLE scoring_frame (id INTEGER PRIMARY KEY AUTOINCREMENT, frame_number, player_id);
      CREATE TABLE scoring_roll (id INTEGER PRIMARY KEY AUTOINCREMENT, pins_knocked_down, roll_number, frame_id);
      INSERT INTO scoring_game VALUES (5), (6); DELETE FROM scoring_game WHERE id = 6;
      INSERT INTO scoring_player VALUES (11, 'alice', 5), (12, 'bob', 5);
      INSERT INTO scoring_frame VALUES ${frames};
      INSERT INTO scoring_roll VALUES (31, 10, 1, 200), (32, 4, 1, 201), (33, 4, 1, 201), (34, 7, 1, 202), (35, 7, 2, 202), (36, 1, 3, 202);`,
  );
  const db = scratch("new.db");
  const { status, stderr } = pinfall(["import", source, "--db", db]);
  expect([status, ...stderr.trim().split("\n")]).toEqual([
    0,
    "Game 5, alice: roll 35 in frame 2 is illegal (7 pins, but only 3 are standing). Left out: rolls 35, 36.",
    "Game 5, bob: roll 33 in frame 1 is a duplicate, or out of its place. Left out: roll 33.",
  ]);
  expect(pinfall(["import", source, "--db", db])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("empty database"),
  });

  const { get, post, games } = await house({ db });
  expect(marksOf(await games.get(5))).toEqual(["X 7", "4"]);
  expect((await get("/games/5/")).body.players[0]).toMatchObject({
    id: 11,
    frames: { 1: { id: 202, rolls: [{ id: 34 }] } },
  });
  expect((await post("/games/5/roll/", { player_id: 11, pins_knocked_down: 3 })).body.id).toBe(37);
  expect((await post("/games/", { player_names: ["cy"] })).body).toMatchObject({
    id: 7,
    players: [{ frames: { 0: { id: 221 } } }],
  });
});
