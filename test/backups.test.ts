import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DailyCopies } from "../src/house/backups/daily.ts";
import { BackupFolder, fileNameOf } from "../src/house/backups/folder.ts";
import { replaceDeskKey } from "../src/house/keys/keys.ts";
import { openLedger } from "../src/house/open.ts";
import { house, lineup, marksOf } from "./support/house.ts";
import { hasPostgres, startPostgres } from "./support/postgres.mjs";
import { pinfall, serve } from "./support/product.ts";
import { scratch, scratchFile } from "./support/scratch.ts";
import { runSql } from "./support/sql.ts";

const SOON = { timeout: 30_000, interval: 250 };

const released = (format) => scratchFile("pinfall.db", readFileSync(`test/fixtures/format-${format}/house.sqlite`));
const formatOf = (file) => readFileSync(file).readUInt32BE(60);
const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const folderOf = (db) => join(dirname(db), "pinfall-backups");
const copiesOf = (db) => (existsSync(folderOf(db)) ? readdirSync(folderOf(db)).sort() : []);
const breakPages = (db) => writeFileSync(db, readFileSync(db).fill(0xab, 40960, 49152));
const breakEvent = (db) => runSql(db, "UPDATE entries SET event = substr(event, 2) WHERE position = 3");

describe("a command that reads", () => {
  it.each([
    ["backup", () => ["backup", scratch("copy.db")]],
    ["export", () => ["export"]],
    ["export --csv", () => ["export", "--csv"]],
    ["import --dry-run", () => ["import", "docs/examples/games.csv", "--dry-run"]],
  ])("leaves an old database and its folder as they were: %s", (_name, words) => {
    const db = released(1);
    const before = readFileSync(db);
    expect(pinfall([...words(), "--db", db]).status).toBe(0);
    expect(readFileSync(db).equals(before)).toBe(true);
    expect(readdirSync(dirname(db))).toEqual(["pinfall.db"]);
  });

  it("exports an old database in its old format", () => {
    expect(pinfall(["export", "--db", released(1)]).stdout).toBe(
      readFileSync("test/fixtures/format-1/house.jsonl", "utf8"),
    );
  });
});

describe("an upgrade", () => {
  it("first keeps a private copy in the old format, and says where", async () => {
    const db = released(2);
    const { output } = await serve({ db });
    const copy = join(
      folderOf(db),
      copiesOf(db).find((name) => name.includes("format-2")),
    );
    await expect.poll(() => output.stdout).toContain(copy);
    expect(formatOf(copy)).toBe(2);
    expect(modeOf(copy)).toBe("600");
    expect(modeOf(folderOf(db))).toBe("700");
  });

  it.each([
    ["has nowhere to go", (db) => writeFileSync(folderOf(db), "")],
    ["is damaged", breakEvent],
  ])("does not begin if the copy %s", async (_why, hinder) => {
    const db = released(2);
    hinder(db);
    await expect(house({ db })).rejects.toThrow("it was not upgraded");
    expect(formatOf(db)).toBe(2);
  });

  it("that was interrupted goes on from its own format", async () => {
    const db = released(1);
    runSql(db, "INSERT INTO claims VALUES ('upgrade-from', 1); PRAGMA user_version = 2");
    const [interrupted, whole] = [await house({ db }), await house({ db: released(1) })];
    expect(await interrupted.games.get(7)).toMatchObject({ version: (await whole.games.get(7)).version });
    expect(await interrupted.bowlers.list()).toEqual(await whole.bowlers.list());
  });
});

describe("a damaged database", () => {
  it.each([
    ["pages", breakPages],
    ["an event", breakEvent],
  ])("is neither copied nor exported: %s", (_what, damage) => {
    const [db, copy] = [released(2), scratch("copy.db")];
    damage(db);
    const refusal = { status: 1, stdout: "", stderr: expect.stringMatching(/^Cannot .* damaged.*\.\n$/) };
    expect(pinfall(["backup", copy, "--db", db])).toMatchObject(refusal);
    expect(readdirSync(dirname(copy))).toEqual([]);
    expect(pinfall(["export", "--db", db])).toMatchObject(refusal);
  });

  it("is not downloaded, and shows at the desk when its daily copy fails", async () => {
    const { db, lanes, get } = await house();
    await lanes.open(1, lineup("Ann"));
    runSql(db, "UPDATE entries SET event = substr(event, 2)");
    for (const path of ["/api/v1/backup", "/api/v1/export"])
      expect(await get(path)).toMatchObject({ status: 503, body: { detail: expect.stringContaining("damaged") } });
    await expect
      .poll(async () => (await get("/api/v1/alerts")).body.alerts, SOON)
      .toContainEqual({ code: "backup-failed", message: expect.stringContaining("damaged") });
  });
});

describe("a running server", () => {
  it("makes its one file whole, and backs itself up", async () => {
    const { db, lanes } = await house();
    await lanes.open(1, lineup("Ann"));
    await lanes.bowl(1, { pins: 7 });
    await expect.poll(() => copiesOf(db), SOON).toEqual([expect.stringMatching(/^pinfall-daily-[\d-]{10}\.db$/)]);
    await expect.poll(() => readFileSync(db).includes('{"pins":7}'), SOON).toBe(true);
    for (const file of [db, join(folderOf(db), copiesOf(db)[0])]) {
      const copy = scratch("copy.db");
      copyFileSync(file, copy);
      expect(marksOf(await (await house({ db: copy })).games.get(1))).toEqual(["7"]);
    }
  });

  it.skipIf(!hasPostgres)("backs PostgreSQL up too, as a private SQLite file", async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const backups = scratch();
    const { lanes } = await house({ db: await postgres.newDatabase(), backups });
    await lanes.open(1, { players: [{ name: "Ann", text: "7" }] });
    await expect.poll(() => readdirSync(backups), SOON).toEqual([expect.stringMatching(/-daily-[\d-]{10}\.db$/)]);
    const copy = join(backups, readdirSync(backups)[0]);
    expect(modeOf(copy)).toBe("600");
    expect(marksOf(await (await house({ db: copy })).games.get(1))).toEqual(["7"]);
  });

  describe.skipIf(!hasPostgres)("beside another server's database of the same name", () => {
    it.each([
      ["the address", (db) => db],
      ["the address's query", (db) => db.replace(/:(\d+)(\/.*)/, "$2?port=$1")],
      [
        "PGPORT",
        (db) => {
          vi.stubEnv("PGPORT", new URL(db).port);
          onTestFinished(() => vi.unstubAllEnvs());
          return db.replace(/:\d+/, "");
        },
      ],
    ])("keeps its own backups, with the port in %s", async (_, addressOf) => {
      const backups = scratch();
      const names = [];
      for (const postgres of await Promise.all([startPostgres(), startPostgres()])) {
        onTestFinished(() => postgres.stop());
        const db = await postgres.newDatabase();
        const client = await house({ db: addressOf(db), backups });
        expect((await client.backups.list()).backups).toEqual([]);
        await client.backups.save();
        names.push(basename(db));
      }
      expect(names[0]).toBe(names[1]);
    });
  });

  it("closes its file and the companions to others, also where they were open", async () => {
    const { db } = await house();
    const files = [db, `${db}-wal`, `${db}-shm`];
    expect(files.map(modeOf)).toEqual(["600", "600", "600"]);
    for (const file of files) chmodSync(file, 0o644);
    await house({ db });
    expect(files.map(modeOf)).toEqual(["600", "600", "600"]);
  });
});

it.each([
  ["/var/lib/pinfall/club.db", "club"],
  ["postgres://desk@DB.example:5432/club", "club@db.example"],
  ["postgres://desk@db.example:6432/club", "club@db.example_6432"],
  ["postgres://desk@%2Frun%2Fpostgresql:5432/club", "club@%2frun%2fpostgresql"],
])("names the files of %s after %s", (location, name) => {
  expect(fileNameOf(location)).toBe(name);
});

describe("daily copies", () => {
  async function changedHouse() {
    const db = scratch("pinfall.db");
    const ledger = await openLedger(db);
    onTestFinished(() => ledger.close());
    const change = () => ledger.write(replaceDeskKey);
    await change();
    // Each is taken as by a server that has just started.
    const take = (day) => new DailyCopies(ledger.store, new BackupFolder(db)).takeIfDue(day);
    mkdirSync(folderOf(db));
    return { db, change, take };
  }

  const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `pinfall-daily-2026-06-0${day}.db`);

  it("are made once a day, and only after a change", async () => {
    const { db, change, take } = await changedHouse();
    await take("2026-06-01");
    await take("2026-06-02");
    await change();
    await take("2026-06-01");
    await Promise.all([take("2026-06-03"), take("2026-06-03")]);
    expect(copiesOf(db)).toEqual([WEEK[0], WEEK[2]]);
  });

  it("displace the oldest and what a power cut left, and nobody else's files", async () => {
    const { db, take } = await changedHouse();
    const others = ["club-daily-2026-06-01.db", "pinfall-2026-06-01.db"];
    for (const name of [...WEEK, ...others, `${WEEK[6]}.partial-abc`]) writeFileSync(join(folderOf(db), name), "");
    await take("2026-06-08");
    expect(copiesOf(db)).toEqual([...others, ...WEEK.slice(1), "pinfall-daily-2026-06-08.db"]);
  });

  it("displace nothing when the new one is bad", async () => {
    const { db, take } = await changedHouse();
    for (const name of WEEK) writeFileSync(join(folderOf(db), name), "");
    runSql(db, "UPDATE entries SET event = substr(event, 2)");
    await expect(take("2026-06-08")).rejects.toThrow("damaged");
    expect(copiesOf(db)).toEqual(WEEK);
  });
});
