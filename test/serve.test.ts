import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, it } from "vitest";
import { BIN, launch, pinfall, serve } from "./support/product.ts";
import { scratch, scratchFile } from "./support/scratch.ts";
import { runSql } from "./support/sql.ts";

const roll = (server, game, player) => server.post(`/games/${game}/roll/`, { player_id: player, pins_knocked_down: 4 });
const rollIds = ({ players }) =>
  players.flatMap(({ frames }) => frames.flatMap(({ rolls }) => rolls.map(({ id }) => id)));

describe("pinfall serve", () => {
  it("takes its settings from the environment, and says where it and its data are", async () => {
    const db = scratch("club.db");
    const server = await launch([process.execPath, BIN, "serve"], { PINFALL_PORT: "0", PINFALL_DB: db });
    expect((await server.get("/healthz")).status).toBe(200);
    expect(server.output.stdout).toContain(db);
  });

  it("explains a port in use, a foreign file and a bad flag in plain words", async () => {
    const { port } = await serve();
    for (const [args, status, words] of [
      [["--port", port, "--db", scratch("a.db")], 1, "the port is in use"],
      [["--port", "0", "--db", scratchFile("notes.txt", "notes ".repeat(99))], 1, "not a Pinfall database"],
      [["--port", "eighty"], 2, "whole number"],
    ]) {
      const run = pinfall(["serve", ...args]);
      expect(run).toMatchObject({ status, stderr: expect.stringContaining(words) });
      expect(run.stderr).not.toMatch(/\n\s+at /);
    }
  });

  it("puts simultaneous rolls in order, across two processes on one file", async () => {
    const first = await serve();
    const servers = [first, await serve({ db: first.db })];
    await first.post("/games/", { player_names: ["alice"] });
    const replies = await Promise.all(Array.from({ length: 25 }, (_, n) => roll(servers[n % 2], 1, 1)));
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(20).fill(201), ...Array(5).fill(400)]);
    for (const server of servers)
      expect(rollIds((await server.get("/games/1/")).body)).toEqual(Array.from({ length: 20 }, (_, n) => n + 1));
  });

  it("has every acknowledged roll after SIGKILL", async () => {
    const server = await serve();
    await server.post("/games/", { player_names: Array(30).fill("a") });
    const acknowledged = [];
    await Promise.allSettled(
      Array.from({ length: 30 }, async (_, seat) => {
        for (let ball = 0; ball < 20; ball++) {
          if (acknowledged.push((await roll(server, 1, seat + 1)).body.id) === 200) server.stop();
        }
      }),
    );
    const { body } = await (await serve({ db: server.db })).get("/games/1/");
    expect(acknowledged.length).toBeGreaterThanOrEqual(200);
    expect(rollIds(body)).toEqual(expect.arrayContaining(acknowledged));
  });

  it("answers 503 when a write fails, and shows no such roll", async () => {
    const server = await serve();
    await server.post("/games/", { player_names: ["alice"] });
    runSql(server.db, "CREATE TRIGGER fail BEFORE INSERT ON commits BEGIN SELECT raise(FAIL, 'broken'); END");
    expect((await roll(server, 1, 1)).status).toBe(503);
    expect(rollIds((await server.get("/games/1/")).body)).toEqual([]);
  });

  it("finishes the request in hand on SIGTERM", async () => {
    const server = await serve();
    const body = '{"player_names":["alice"]}';
    const socket = connect(Number(server.port), "127.0.0.1");
    socket.write(
      `POST /games/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\nExpect: 100-continue\r\n\r\n`,
    );
    await once(socket, "data");
    const stopped = server.stop("SIGTERM");
    await expect
      .poll(() =>
        server.get("/healthz").then(
          ({ status }) => status,
          () => "closed",
        ),
      )
      .toBe("closed");
    socket.write(body);
    expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 201/);
    expect(await stopped).toBe(0);
  });
});
