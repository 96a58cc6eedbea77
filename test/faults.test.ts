import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { dirname } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { createClient } from "../src/protocol/index.ts";
import { lineup, refusal } from "./support/house.ts";
import { BIN, launch, pinfall, serve } from "./support/product.ts";
import { scratch, scratchFile } from "./support/scratch.ts";

const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=128" };
const MEBIBYTE = 1024 * 1024;

describe("a disk", () => {
  it("that is full gets 503s, goes on serving reads, and keeps exactly what was acknowledged", async () => {
    const db = scratch("pinfall.db");
    // A limit on the size of files makes writes fail as they do on a full disk.
    const full = await launch([
      "sh",
      "-c",
      `trap '' XFSZ; ulimit -f 1000; exec "$@"`,
      "sh",
      process.execPath,
      BIN,
      "serve",
      "--port",
      "0",
      "--db",
      db,
    ]);
    const statuses = [];
    while (statuses.filter((status) => status !== 201).length < 3)
      statuses.push((await full.post("/games/", { player_names: ["a"] })).status);
    const acknowledged = statuses.filter((status) => status === 201).length;
    expect([new Set(statuses), (await full.get("/games/")).body.length]).toEqual([new Set([201, 503]), acknowledged]);
    await full.stop();
    expect((await (await serve({ db })).post("/games/", { player_names: ["b"] })).body.id).toBe(acknowledged + 1);
  });

  it("that cannot be written to is named, and the database is left as it was", async () => {
    const server = await serve();
    await server.stop("SIGTERM");
    const before = readFileSync(server.db);
    chmodSync(server.db, 0o444);
    // Root may write to anything, so it loads the server and then becomes nobody.
    const script = `import { Database } from "./dist/store/sqlite/database.js"; import { startServer } from "pinfall/server"; await import("./dist/store/sqlite/sqlite-store.js");
      new Database(":memory:"); if (process.getuid() === 0) process.setuid(65534);
      await startServer({ port: 0, db: ${JSON.stringify(server.db)} }).catch(({ message }) => console.log(message));`;
    chmodSync(dirname(server.db), 0o777);
    const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
      encoding: "utf8",
      timeout: 30_000,
    });
    expect([stdout.includes("cannot be written to"), readFileSync(server.db).equals(before)]).toEqual([true, true]);
  });
});

it("a request that never finishes is dropped, and holds nobody up", async () => {
  const server = await serve();
  const slow = [
    "POST /games/ HTTP/1.1\r\nHost: localhost\r\n",
    'POST /games/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{"player',
  ];
  const replies = slow.map((start) => {
    const socket = connect(Number(server.port), "127.0.0.1");
    socket.write(start);
    return once(socket, "data").then(String);
  });
  expect((await server.post("/games/", { player_names: ["a"] })).status).toBe(201);
  expect(await Promise.all(replies)).toEqual(slow.map(() => expect.stringMatching(/^HTTP\/1.1 408/)));
});

describe("with a heap of 128 MB", () => {
  it("the server takes everything up to each limit, and refuses what is past it", async () => {
    const server = await serve({ env: SMALL_HEAP, args: ["--lanes", "999"] });
    const { games, lanes, leagues } = createClient({ url: server.url, retries: 0 });
    const crowd = (count, length) => ({
      players: Array(count).fill({ name: "n".repeat(length), text: "X7/9-X-88/-6XXX81" }),
    });
    const text = (length) => ({ players: [{ name: "a", text: "X".padEnd(length) }] });
    const league = (teams, weeks) => ({
      name: "Big",
      weeks,
      teams: Array.from({ length: teams }, (_, team) => ({
        name: `T${team}`,
        roster: Array.from({ length: 20 }, (_, slot) => `B${team}.${slot}`),
      })),
    });
    for (const [within, past, outcome] of [
      [() => games.start(crowd(1000, 255)), () => games.start(crowd(1001, 1)), "400 invalid-request"],
      [() => games.start(crowd(1000, 255)), () => games.start(crowd(1, 256)), "400 invalid-request"],
      [() => games.start(text(1000)), () => games.start(text(1001)), "422 game-too-long"],
      [() => lanes.open(999, lineup("a")), () => lanes.open(1000, lineup("a")), "404 lane-not-found"],
      [() => leagues.create(league(200, 104)), () => leagues.create(league(201, 1)), "400 invalid-request"],
      [
        () => leagues.sheet(1),
        () => leagues.preview(new Blob([zipSync({ big: new Uint8Array(201 * MEBIBYTE) }, { level: 1 })])),
        "422 file-too-large",
      ],
    ]) {
      expect([await refusal(within()), await refusal(past())]).toEqual(["accepted", outcome]);
    }
    expect((await server.post("/games/", '{"player_names":["a"]}'.padEnd(MEBIBYTE))).status).toBe(201);

    for (const [path, type, bytes] of [
      ["/games/", "json", MEBIBYTE],
      ["/api/v1/games", "json", MEBIBYTE],
      ["/api/v1/leagues/preview", "octet-stream", 20 * MEBIBYTE],
    ]) {
      const socket = connect(Number(server.port), "127.0.0.1");
      socket.write(
        `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/${type}\r\nContent-Length: ${bytes + 1}\r\n\r\n`,
      );
      expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 413.*at most 1 MiB/s);
      socket.destroy();
    }
    const upload = Buffer.from(`week,lane,team,bowler,game1\n${"1,1,T,B,100\n".repeat(1_700_000)}`);
    expect(await refusal(leagues.preview(new Blob([upload])))).toBe("422 file-too-large");
    expect((await server.get("/games/")).body).toHaveLength(5);
  });

  it("the commands refuse an endless line, stream a long file, and play the largest board", () => {
    const run = (args, input) => pinfall(args, { input, env: SMALL_HEAP });
    expect(run(["score", "--file", scratchFile("line.txt", "X".repeat(150 * MEBIBYTE))])).toMatchObject({
      status: 1,
      stderr: "Line 1: a line is at most 64 KiB\n",
    });
    expect(run(["score", "--file", "-"], `${"x".repeat(64 * 1024)}\n`).stderr).toContain("at most 1000 characters");
    expect(
      JSON.parse(
        run(["stats", "--json", scratchFile("many.txt", "Ann\tX 7/ 9- X -8 8/ -6 X X X81\n".repeat(300_000))]).stdout,
      ).games,
    ).toBe(300_000);
    expect(run(["tictactoe", "--board", "19x19", "--x", "best"], "q\n").stdout).toMatch(/X wins\n$/);
  });
});
