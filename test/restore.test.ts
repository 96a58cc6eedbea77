import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { DESK_KEY, house, lineup, marksOf, refusal, screen } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";
import { hasPostgres, startPostgres } from "./support/postgres.mjs";
import { BIN, pinfall } from "./support/product.ts";
import { scratch, scratchFile } from "./support/scratch.ts";
import { runSql } from "./support/sql.ts";

const CONFIRM = { confirm: true };
const fixture = (format, name = "house.sqlite") => readFileSync(`test/fixtures/format-${format}/${name}`);
const exported = async ({ get }) => (await get("/api/v1/export")).body;
const withoutKeys = (text) => text.split("\n").filter((line) => /^{"kind":"(?!keys|settings)/.test(line));

async function newPostgres() {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  return postgres.newDatabase();
}

async function afterOneBall(options = {}) {
  const server = await house(options);
  await server.lanes.open(1, lineup("Ann"));
  await server.lanes.bowl(1, { pins: 7 });
  return server;
}

describe("a restore in a running server", () => {
  it.each(["SQLite", ...(hasPostgres ? ["PostgreSQL"] : [])])(
    "asks, takes %s back, and can be undone",
    async (kind) => {
      const server = await afterOneBall(kind === "SQLite" ? {} : { db: await newPostgres() });
      const { backups, lanes, games, url } = server;
      const backup = await backups.save();
      await lanes.bowl(1, { pins: 2 });
      await games.start(lineup("Ben"));
      const { socket, messages } = await screen(url);
      await expect.poll(() => messages.length).toBeGreaterThan(0);
      const dropped = once(socket, "close");

      await expect(backups.restore(backup)).rejects.toMatchObject({
        code: "unconfirmed",
        advice: expect.stringContaining("1 game,"),
      });
      const options = { ...CONFIRM, idempotencyKey: "once" };
      const { replaced } = await backups.restore(backup, options);
      await dropped;
      expect(marksOf(await games.get(1))).toEqual(["7"]);
      expect(await refusal(games.get(2))).toBe("404 game-not-found");
      expect((await games.start(lineup("Cy"))).id, "No id is given out twice").toBe(3);
      expect(marksOf(await lanes.bowl(1, { pins: 3 }))).toEqual(["7/"]);
      expect((await backups.restore(backup, options)).replaced, "A repeat restores nothing").toEqual(replaced);

      await backups.restore(replaced, CONFIRM);
      expect(marksOf(await games.get(1))).toEqual(["72"]);
    },
  );

  it.each([
    [1, "house.sqlite"],
    [2, "house.jsonl"],
  ])("takes an upload of format %i, %s, and asks for no key of it", async (format, name) => {
    const server = await afterOneBall();
    await server.backups.restore(await server.backups.upload(new Blob([fixture(format, name)])), CONFIRM);
    await server.close();
    const upgraded = await house({ db: scratchFile("pinfall.db", fixture(format)), key: DESK_KEY });
    const restarted = await house({ db: server.db });
    expect(restarted.keyRequired).toBe(false);
    expect(await restarted.bowlers.list()).toEqual(await upgraded.bowlers.list());
    expect(await restarted.games.list()).toEqual(await upgraded.games.list());
    expect(await restarted.keys.list()).toEqual(await upgraded.keys.list());
  });

  it("keeps the owner's key, and revives none that was revoked", async () => {
    const server = await house({ trustProxy: true });
    const { backups, keys } = server.as(server.newKey);
    const lost = await keys.issue({ lane: 1 });
    const backup = await backups.save();
    await keys.revoke(lost.id);
    const [lane, owner] = [await keys.issue({ lane: 1 }), pinfall(["key", "--db", server.db]).stdout.trim()];
    await server.as(owner).backups.restore(backup, CONFIRM);
    expect((await server.as(owner).house()).keyRequired).toBe(true);
    expect((await server.as(lane.secret).house()).role).toBe("lane");
    for (const old of [lost.secret, server.newKey]) expect(await refusal(server.as(old).house())).toBe("401 wrong-key");
  });

  it("brings back the settings, and lets the desk set what the backup never had", async () => {
    const { backups, settings, desk } = await house({ key: DESK_KEY });
    await settings.change({ name: "Old Lanes" });
    const backup = await backups.save();
    await settings.change({ name: "New Lanes" });
    await desk.markOutOfOrder(1, {});
    await backups.restore(backup, CONFIRM);
    expect((await settings.get()).name).toBe("Old Lanes");
    await desk.markOutOfOrder(2, {});
    expect((await desk.floor()).lanes.filter(({ outOfOrder }) => outOfOrder).map(({ lane }) => lane)).toEqual([2]);
  });

  it("lets no secretary's key open another house's league of the same number", async () => {
    const { backups, keys, leagues, as } = await house({ key: DESK_KEY });
    const { id } = await leagues.create(DOUBLES);
    const { secret } = await keys.issueOfficial({ competition: { kind: "league", id } });
    await backups.restore(await backups.upload(new Blob([fixture(2)])), CONFIRM);
    expect(await refusal(as(secret).house())).toBe("401 wrong-key");
  });

  it("refuses a bad file or name in a sentence, and changes nothing", async () => {
    const server = await afterOneBall();
    const before = await exported(server);
    const newer = Buffer.from(fixture(2));
    newer.writeUInt32BE(99, 60);
    for (const [bytes, reason] of [
      ["", "not a backup"],
      ["name,score", "not a backup"],
      [fixture(2).subarray(0, 20_000), "damaged"],
      [fixture(2).fill(0xab, 40960, 49152), "damaged"],
      [fixture(2, "house.jsonl").subarray(0, 9000), "cut short"],
      [newer, "a newer Pinfall"],
    ]) {
      const { code, message } = await server.backups.upload(new Blob([bytes])).catch((error) => error);
      expect(code).toBe("invalid-backup");
      expect(message).toMatch(new RegExp(`^This file cannot be restored[^/]*${reason}[^/]*\\.$`));
    }
    const outside = { place: "first", name: "../pinfall.db" } as const;
    expect(await refusal(server.backups.restore(outside, CONFIRM))).toBe("404 backup-not-found");
    expect((await server.backups.list()).backups.filter(({ kind }) => kind !== "daily")).toEqual([]);
    expect(await exported(server)).toBe(before);
  });
});

describe("a second folder", () => {
  it("gets a copy at once, is remembered, and is not made again once its stick is out", async () => {
    const [first, stick] = [await afterOneBall(), scratch()];
    expect(await refusal(first.backups.chooseSecondFolder(join(stick, "absent")))).toBe("422 invalid-folder");
    expect(await refusal(first.backups.chooseSecondFolder("stick"))).toBe("422 invalid-folder");
    await first.backups.chooseSecondFolder(stick);
    await first.close();

    const { backups } = await house({ db: first.db });
    const { place, name } = (await backups.list()).backups.find(({ place }) => place === "second");
    expect(await backups.preview({ place, name })).toMatchObject({ games: 1, leagues: 0 });
    rmSync(join(stick, "pinfall-backups"), { recursive: true });
    await expect(backups.save()).rejects.toThrow("plug that in");
    expect(readdirSync(stick)).toEqual([]);
    expect((await backups.list()).secondFolder.isThere).toBe(false);
  });
});

describe("pinfall backup and restore", () => {
  it("write a dated copy into a folder, and bring it back under a running server", async () => {
    const [{ db, lanes, games }, folder] = [await afterOneBall(), scratch()];
    expect(pinfall(["backup", folder, "--db", db]).status).toBe(0);
    const [name] = readdirSync(folder);
    expect(name).toMatch(/^pinfall-saved-\d{4}-\d\d-\d\dT\d+Z\.db$/);
    await lanes.bowl(1, { pins: 2 });
    expect(pinfall(["restore", join(folder, name), "--db", db, "--dry-run"]).stdout).toContain("holds 1 game,");
    expect(marksOf(await games.get(1))).toEqual(["72"]);
    const { stdout } = pinfall(["restore", join(folder, name), "--db", db]);
    expect(marksOf(await games.get(1))).toEqual(["7"]);
    const kept = await house({ db: /kept at (.*)/.exec(stdout)[1] });
    expect(marksOf(await kept.games.get(1))).toEqual(["72"]);
  });

  it("change nothing where the replaced house cannot be kept, or a folder is not there", async () => {
    const server = await afterOneBall();
    const [before, file] = [await exported(server), scratchFile("old.db", fixture(2))];
    const env = { PINFALL_BACKUPS: scratchFile("file", "") };
    expect(pinfall(["restore", file, "--db", server.db], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Nothing was restored.*\.\n$/),
    });
    expect(await exported(server)).toBe(before);
    expect(pinfall(["backup", `${scratch("absent")}/`, "--db", server.db]).stderr).toMatch(
      /folder does not exist\.\n$/,
    );
  });

  it("say that a disk is full, and leave nothing behind", () => {
    const [db, folder] = [scratchFile("pinfall.db", fixture(1)), scratch()];
    for (const words of [
      ["backup", folder],
      ["restore", scratchFile("other.db", fixture(2))],
    ]) {
      // A limit on the size of files makes writes fail as they do on a full disk.
      const limited = ["-c", `trap '' XFSZ; ulimit -f 70; exec "$@"`, "sh", process.execPath, BIN];
      const { status, stderr } = spawnSync("sh", [...limited, ...words, "--db", db], { encoding: "utf8" });
      expect(status).toBe(1);
      expect(stderr).toMatch(/^.*the disk is full.*\.\n$/);
    }
    expect(readdirSync(folder)).toEqual([]);
    expect(readFileSync(db).equals(fixture(1))).toBe(true);
  });

  it("replace a damaged file, which is kept, but not under its server", async () => {
    const [{ db, close }, file] = [await afterOneBall(), scratchFile("old.db", fixture(2))];
    runSql(db, "UPDATE entries SET event = substr(event, 2)");
    expect(pinfall(["restore", file, "--db", db]).stderr).toContain("Stop the server");
    await close();
    writeFileSync(db, "Not a database any more");
    const { stdout } = pinfall(["restore", file, "--db", db]);
    expect(readFileSync(/kept at (.*)/.exec(stdout)[1], "utf8")).toBe("Not a database any more");
    expect(withoutKeys(pinfall(["export", "--db", db]).stdout)).toEqual(
      expect.arrayContaining(withoutKeys(fixture(2, "house.jsonl").toString())),
    );
  });

  it.each(["SQLite", ...(hasPostgres ? ["PostgreSQL"] : [])])(
    "fill %s where it has no house, keys and all",
    async (kind) => {
      const db = kind === "SQLite" ? scratch("pinfall.db") : await newPostgres();
      const file = scratchFile("old.db", fixture(2));
      const key = pinfall(["key", "--db", file]).stdout.trim();
      expect(pinfall(["restore", file, "--db", db]).stdout).toContain("no house there");
      expect(await (await house({ db })).as(key).house()).toMatchObject({ role: "desk", keyRequired: true });
    },
  );
});
