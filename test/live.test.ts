import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { watch } from "../src/protocol/index.ts";
import { house, lineup, marksOf, screen } from "./support/house.ts";
import { DOUBLES, NINES } from "./support/leagues.ts";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

describe("the live socket", () => {
  it("sends a game on connect and after each change, then word of its deletion, and a heartbeat", async () => {
    const { url, games } = await house();
    const started = await games.start(lineup("Ann"));
    const { messages, latest } = await screen(url, "?game=1");
    await eventually(() => messages).toEqual([{ type: "game", game: started }]);
    await games.start(lineup("Ben"));
    const bowled = await games.bowl(1, { pins: 7 });
    await eventually(() => messages[1]).toEqual({ type: "game", game: bowled });
    await games.delete(1);
    await eventually(() => latest("no-game")).toEqual({ type: "no-game", gameId: 1 });
    await eventually(() => latest("heartbeat")).toEqual({ type: "heartbeat" });
  });

  it("follows a lane from game to game, and the house everywhere", async () => {
    const { url, lanes, games } = await house({ lanes: 3 });
    const [lane, desk] = [await screen(url, "?lane=2"), await screen(url)];
    await eventually(() => desk.messages.map((message) => message.lane)).toEqual([1, 2, 3]);
    await lanes.open(1, lineup("Ann"));
    await games.move(1, 2);
    await eventually(() => lane.messages.map(({ type, gameId }) => [type, gameId])).toEqual([
      ["lane", null],
      ["game", undefined],
      ["lane", 1],
    ]);
    await lanes.close(2);
    await games.start(lineup("Off the lanes"));
    await eventually(() => [lane.latest("lane").gameId, desk.latest("game").game.id]).toEqual([null, 2]);
  });

  it("tells a bowler's followers of their name, games and leagues", async () => {
    const { url, bowlers, games, leagues } = await house();
    await bowlers.register({ name: "Ann" });
    const { messages } = await screen(url, "?bowler=1");
    const notices = () => messages.filter(({ type }) => type !== "heartbeat");
    const changes = [
      () => games.start({ players: [{ bowlerId: 1 }] }),
      () => games.enter(1, 1, NINES),
      () => bowlers.rename(1, { name: "Ann Lee" }),
      () => games.changePlayer(1, 1, { name: "Guest", bowlerId: null }),
      () => games.changePlayer(1, 1, { bowlerId: 1 }),
      () => games.delete(1),
      () =>
        leagues.create({
          ...DOUBLES,
          teams: [
            { name: "Reds", roster: ["Ann Lee"] },
            { name: "Blues", roster: ["Cy"] },
          ],
        }),
      () => leagues.typeScores(1, 1, 1, { lines: [{ bowler: "Ann Lee", slot: 1, games: [150, 160] }] }),
      () => leagues.delete(1),
    ];
    await eventually(notices).toEqual([{ type: "bowler", bowlerId: 1 }]);
    for (const change of changes) {
      messages.length = 0;
      await change();
      await eventually(notices).toEqual([{ type: "bowler", bowlerId: 1 }]);
    }
  });

  it("tells of a league to those who follow it, its standings or the list of leagues", async () => {
    const { url, leagues } = await house();
    await leagues.create(DOUBLES);
    const { messages } = await screen(url, "?league=1&standings=1&list=leagues");
    const notices = () => new Set(messages.filter(({ type }) => type !== "heartbeat"));
    const all = new Set([{ type: "league" }, { type: "standings", leagueId: 1 }, { type: "list", list: "leagues" }]);
    await eventually(notices).toEqual(all);
    messages.length = 0;
    await leagues.change(1, { name: "Pairs" });
    await eventually(notices).toEqual(all);
  });

  it("tells a league's followers of every ball, and its standings' only of a game's first and of one that settles a score", async () => {
    const { url, leagues, games } = await house();
    await leagues.create(DOUBLES);
    await leagues.openNight(1, 1);
    const { messages } = await screen(url, "?league=1&standings=1");
    const types = () => messages.map(({ type }) => type).filter((type) => type !== "heartbeat");
    await eventually(types).toEqual(["league", "standings"]);
    messages.length = 0;
    await games.bowl(1, { playerId: 1, pins: 7 });
    await eventually(types).toEqual(["league", "standings"]);
    messages.length = 0;
    await games.bowl(1, { playerId: 1, pins: 2 });
    await eventually(types).toEqual(["league"]);
    await games.enter(1, 1, NINES);
    await eventually(types).toEqual(["league", "league", "standings"]);
  });

  it("shows what another process wrote to the same file", async () => {
    const ours = await house();
    const theirs = await house({ db: ours.db });
    const { latest } = await screen(ours.url, "?lane=1");
    await theirs.lanes.open(1, lineup("Ann"));
    await theirs.lanes.bowl(1, { pins: 10 });
    await eventually(() => latest("game") && marksOf(latest("game").game)).toEqual(["X"]);
  });

  it("drops a screen that stops reading, and goes on serving the others", async () => {
    const { url, games } = await house();
    await games.start(lineup(...Array(300).fill("Ann")));
    const [stuck, keen] = [await screen(url, "?game=1"), await screen(url, "?game=1")];
    stuck.socket.pause();
    for (let ball = 0; ball < 60; ball++) await games.bowl(1, { pins: 10 });
    await eventually(() => keen.latest("game").game.version).toBe(61);
    stuck.socket.resume();
    await once(stuck.socket, "close");
    expect(stuck.latest("game").game.version).toBeLessThan(61);
  });

  it.each([
    ["?game=x", 400],
    ["?bowler=0", 400],
    ["?standings=1,", 400],
    ["?list=keys", 400],
    ["?lane=13", 404],
    ["?colour=red", 400],
  ])("refuses %s", async (query, status) => {
    await expect(screen((await house()).url, query)).rejects.toThrow(String(status));
  });

  it("does not take an offer of HTTP/2 for a socket", async () => {
    const { url } = await house();
    const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "content-type": "application/json" };
    const [reply] = await once(
      request(`${url}/games/`, { method: "POST", headers }).end('{"player_names":["a"]}'),
      "response",
    );
    expect(reply.resume().statusCode).toBe(201);
  });
});

it("watch() says when the server is gone, and catches up when it is back", async () => {
  const first = await house();
  await first.lanes.open(1, lineup("Ann"));
  const seen = { live: undefined, version: 0 };
  const onMessage = ({ game }) => Object.assign(seen, game && { version: game.version });
  onTestFinished(
    watch({ url: first.url, lanes: [1], WebSocket, onMessage, onLive: (live) => Object.assign(seen, { live }) }),
  );
  await eventually(() => seen).toEqual({ live: true, version: 1 });
  await first.close();
  await eventually(() => seen.live).toBe(false);
  await (await house({ db: first.db })).lanes.bowl(1, { pins: 1 });
  await house({ db: first.db, port: Number(new URL(first.url).port) });
  await eventually(() => seen).toEqual({ live: true, version: 2 });
});
