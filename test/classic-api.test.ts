import { describe, expect, it } from "vitest";
import { house as emptyHouse } from "./support/house.ts";

async function house(names = ["alice", "bob"]) {
  const server = await emptyHouse();
  const created = await server.post("/games/", { player_names: names });
  const roll = (pins, player = 1) => server.post("/games/1/roll/", { player_id: player, pins_knocked_down: pins });
  const rollAll = async (balls, player) => {
    for (const pins of balls) expect((await roll(pins, player)).status).toBe(201);
  };
  return { ...server, created, roll, rollAll, board: async () => (await server.get("/games/1/")).body };
}

describe("the classic API", () => {
  it("creates a board with exactly the service's fields, and counts ids across games", async () => {
    const { created, post } = await house(["  alice "]);
    const frames = Array.from({ length: 10 }, (_, n) => ({
      id: n + 1,
      frame_number: n + 1,
      rolls: [],
      frame_type: "ROLLING",
    }));
    expect(created.status).toBe(201);
    expect(JSON.stringify(created.body)).toBe(
      JSON.stringify({ id: 1, is_ongoing: true, players: [{ id: 1, name: "alice", score: 0, frames }] }),
    );
    const { body } = await post("/games", { player_names: ["cy"] });
    expect([body.id, body.players[0].id, body.players[0].frames[0].id]).toEqual([2, 2, 11]);
  });

  it("scores settled frames, and ends when every player has", async () => {
    const { roll, rollAll, board } = await house();
    expect((await roll(10, 2)).body).toEqual({ id: 1, roll_number: 1, pins_knocked_down: 10 });
    await rollAll(Array(10).fill(10), 2);
    await rollAll([7, 3, 4, 2, 1]);
    const [alice, bob] = (await board()).players;
    expect(alice.frames.slice(0, 3).map(({ frame_type }) => frame_type)).toEqual(["SPARE", "OPEN", "ROLLING"]);
    expect([alice.score, bob.score, bob.frames[9].frame_type]).toEqual([20, 270, "ROLLING"]);
    await rollAll([10], 2);
    expect(await roll(1, 2)).toMatchObject({ status: 400, body: { detail: "bob has exhausted all their rolls" } });
    await rollAll(Array(15).fill(0));
    expect(await board()).toMatchObject({
      is_ongoing: false,
      players: [{ score: 21 }, { score: 300, frames: { 9: { frame_type: "OPEN" } } }],
    });
  });

  it("refuses 7 then 7, and play goes on", async () => {
    const { roll } = await house();
    await roll(7);
    expect(await roll(7)).toMatchObject({
      status: 400,
      body: { detail: "Frame 1, ball 2: 7 pins, but only 3 are standing" },
    });
    expect((await roll(" 3.0 ")).body).toEqual({ id: 2, roll_number: 2, pins_knocked_down: 3 });
  });

  it("answers bad requests as the service does", async () => {
    const { call } = await house();
    const roll = (pins) => ({ player_id: 1, pins_knocked_down: pins });
    for (const [request, body, status, reply] of [
      ["POST /games/1/roll/", roll(null), 400, { pins_knocked_down: ["This field may not be null."] }],
      ["POST /games/1/roll/", roll(true), 400, { pins_knocked_down: ["A valid integer is required."] }],
      ["POST /games/9/roll/", roll(11), 400, { pins_knocked_down: ["Ensure this value is less than or equal to 10."] }],
      ["POST /games/9/roll/", roll(1), 404, { detail: "Game with id 9 not found" }],
      ["POST /games/1/roll/", { ...roll(1), player_id: 9 }, 404, { detail: "Player with id 9 not found." }],
      ["POST /games/", undefined, 400, { player_names: ["This field is required."] }],
      ["POST /games/", "null", 400, { non_field_errors: ["No data provided"] }],
      ["POST /games/", "{", 400, { detail: expect.stringContaining("JSON parse error") }],
      ["POST /games/", { player_names: ["a", " "] }, 400, { player_names: { 1: ["This field may not be blank."] } }],
      [
        "POST /games/",
        { player_names: ["a".repeat(256)] },
        400,
        { player_names: { 0: [expect.stringContaining("255")] } },
      ],
      [
        "POST /games/",
        { player_names: Array(1001).fill("a") },
        400,
        { player_names: [expect.stringContaining("1000")] },
      ],
      ["GET /games/x/", undefined, 404, { detail: "Not found." }],
      ["GET /games/?limit=0", undefined, 400, { detail: expect.stringContaining("limit") }],
      ["DELETE /games/1/", undefined, 405, { detail: 'Method "DELETE" not allowed.' }],
    ]) {
      const answer = await call(...request.split(" "), body);
      expect([request, answer.status, answer.body]).toEqual([request, status, reply]);
    }
  });

  it("takes a form's list by its indices, unless the plain name is there too", async () => {
    const { post } = await house();
    const start = (form) => post("/games/", form, { "content-type": "application/x-www-form-urlencoded" });
    const namesOf = async (form) => (await start(form)).body.players.map(({ name }) => name);
    expect(await namesOf("player_names[10]=c&player_names%5B2%5D=x&player_names[0]=a=1&player_names[2]=b+b")).toEqual([
      "a=1",
      "b b",
      "c",
    ]);
    expect(await namesOf("player_names[0]=a&player_names=b")).toEqual(["b"]);
    expect((await start("player_names[0]name=a")).body).toEqual({ player_names: { 0: ["Not a valid string."] } });
    expect((await start("a&".repeat(2001))).body).toEqual({ detail: "A form has at most 2000 fields." });
  });

  it.each([
    ["ISO-8859-1", "5a6feb", "Zoë"],
    ['"windows-1251"', "dfed", "Ян"],
    ["Shift_JIS", "8e529363", "山田"],
    ["no-such-charset", "5a6fc3ab", "Zoë"],
  ])("reads a form whose charset is %s", async (charset, hex, name) => {
    const { post } = await house();
    const bytes = Buffer.from(hex, "hex").toString("latin1");
    for (const [type, body] of [
      ["application/x-www-form-urlencoded", `player_names=${hex.replace(/../g, "%$&")}`],
      ["application/x-www-form-urlencoded", `player_names=${bytes}`],
      [
        "multipart/form-data; boundary=b",
        `--b\r\nContent-Disposition: form-data; name="player_names[0]"\r\n\r\n${bytes}\r\n--b--\r\n`,
      ],
    ]) {
      const reply = await post("/games/", Buffer.from(body, "latin1"), {
        "content-type": `${type}; charset=${charset}`,
      });
      expect(reply.body.players[0].name, type).toBe(name);
    }
  });

  it.each([[[]], [["https://club.example"]]])("describes its routes to OPTIONS, with --cors %j", async (cors) => {
    const { call } = await house({ cors, key: "a-key-that-is-not-sent" });
    const replies = await Promise.all(["/games/", "/games/7/", "/games/7/roll/"].map((path) => call("OPTIONS", path)));
    expect(replies.map(({ status, headers, body }) => [status, headers.get("allow"), body.name])).toEqual([
      [200, "GET, POST, HEAD, OPTIONS", "Game List Create Api"],
      [200, "GET, HEAD, OPTIONS", "Game Retrieve Api"],
      [200, "POST, OPTIONS", "Roll Create Api"],
    ]);
    expect(replies[2].body.actions.POST.pins_knocked_down).toMatchObject({
      type: "integer",
      min_value: 0,
      max_value: 10,
    });
  });

  it("takes form and multipart bodies, and no other type", async () => {
    const { url, post } = await house();
    for (const body of [new URLSearchParams(), new FormData()]) {
      for (const name of ["Zoë", "山田"]) body.append("player_names", name);
      const { players } = await (await fetch(`${url}/games/`, { method: "POST", body })).json();
      expect(players.map(({ name }) => name)).toEqual(["Zoë", "山田"]);
    }
    expect((await post("/games/", "{}", { "content-type": "text/plain" })).status).toBe(415);
    expect((await post("/games/", "--b\r\nbroken", { "content-type": "multipart/form-data; boundary=b" })).status).toBe(
      400,
    );
  });

  it("lists every board, or a page with a link to the next", async () => {
    const { get, post } = await emptyHouse();
    expect((await get("/games/")).body).toEqual([]);
    for (let batch = 0; batch < 21; batch++)
      await Promise.all(Array.from({ length: 50 }, () => post("/games/", { player_names: ["a"] })));
    expect((await get("/games/")).body.map(({ id }) => id)).toEqual(Array.from({ length: 1050 }, (_, n) => n + 1));
    const page = await get("/games/?limit=2&after=1046");
    expect([page.body.map(({ id }) => id), page.headers.get("link")]).toEqual([
      [1047, 1048],
      '</games/?limit=2&after=1048>; rel="next"',
    ]);
    expect((await get("/games/?limit=2&after=1048")).headers.has("link")).toBe(false);
  });
});
