import { Compile } from "typebox/compile";
import { describe, expect, it } from "vitest";
import { Game } from "../src/protocol/schemas/games.ts";
import { house, lineup, marksOf, refusal } from "./support/house.ts";

const NINES = "9-".repeat(10);
const upIn = ({ up }) => up.map(({ name }) => name).join();

async function bowlAll(lanes, lane, balls) {
  let game = null;
  for (const pins of balls) game = await lanes.bowl(lane, { pins });
  return game;
}

describe("a game", () => {
  it("shows who is up, what stands, the totals and what is still possible", async () => {
    const { games } = await house();
    const { id } = await games.start({
      players: [
        { name: "Ann", team: "Reds", handicap: 20 },
        { name: "Ben", team: "Reds" },
      ],
    });
    for (const ball of [{ pins: 3 }, { foul: true }]) await games.bowl(id, ball);
    const game = await games.bowl(id, { standing: [7, 10] });
    expect(Compile(Game).Errors(game)).toEqual([]);
    expect(game).toMatchObject({
      version: 4,
      status: "playing",
      up: [{ name: "Ben" }],
      teams: [{ name: "Reds", total: 23, handicap: 20 }],
      players: [
        { total: 3, maximum: 273 },
        { next: { pins: 2, standing: [7, 10] }, frames: { 0: { balls: [{ split: true }] } } },
      ],
    });
  });

  it("names the bowler of each Baker frame", async () => {
    const { games } = await house();
    const { id } = await games.start({ rules: "five-pin", players: [{ name: "Reds", baker: ["Ann", "Ben"] }] });
    expect([upIn(await games.bowl(id, { pins: 15 })), upIn(await games.bowl(id, { pins: 15 }))]).toEqual([
      "Ben",
      "Ann",
    ]);
  });

  it("is undone ball by ball in the order bowled, whatever was corrected since", async () => {
    const { games, lanes } = await house();
    await lanes.open(1, lineup("Ann", "Ben"));
    await bowlAll(lanes, 1, [10, 3, 4, 5]);
    await games.correct(1, 2, 1, [{ pins: 3 }, { pins: 7 }]);
    const steps = [];
    for (let undo = 0; undo < 4; undo++) steps.push(marksOf(await games.undo(1)).join("|"));
    expect(steps).toEqual(["X|3/", "X|3", "X|", "|"]);
    expect(await refusal(games.undo(1))).toBe("409 nothing-to-undo");
  });

  it("has one frame corrected after it is finished, or nothing", async () => {
    const { games, get } = await house();
    await games.start({ players: [{ name: "Ann", text: "XXXXXXXXXXXX" }] });
    expect(marksOf(await games.correct(1, 1, 2, [{ pins: 7 }, { pins: 2 }]))).toEqual(["X 72 X X X X X X X XXX"]);
    const before = await games.get(1);
    for (const [balls, code] of [
      [[7], "missing-ball"],
      [[], "missing-ball"],
      [[7, 7], "too-many-pins"],
      [[10, 0], "extra-ball"],
    ]) {
      expect(
        await refusal(
          games.correct(
            1,
            1,
            3,
            balls.map((pins) => ({ pins })),
          ),
        ),
      ).toBe(`422 ${code}`);
    }
    expect(await games.get(1)).toEqual(before);
    const { frames } = (await get("/games/1/")).body.players[0];
    expect(frames.slice(0, 3).map(({ rolls }) => rolls.map(({ id }) => id))).toEqual([[1], [13, 14], [3]]);
    expect((await games.history(1)).changes).toMatchObject([
      { type: "started" },
      { type: "entered" },
      { type: "corrected", version: 3, frame: 2, at: expect.any(String) },
    ]);
  });

  it("lets a late bowler catch up, and passes over a skipped one", async () => {
    const { games, lanes } = await house();
    await lanes.open(1, lineup("Ann", "Ben"));
    await bowlAll(lanes, 1, [10, 10, 10, 4]);
    expect(upIn(await games.addPlayer(1, { name: "Cy" }))).toBe("Ben");
    expect(upIn(await bowlAll(lanes, 1, [4, 10]))).toBe("Cy");
    expect(upIn(await games.changePlayer(1, 3, { skipped: true }))).toBe("Ann");
    await games.changePlayer(1, 2, { name: " Benno " });
    expect(upIn(await games.removePlayer(1, 1))).toBe("Benno");
    expect((await games.enter(1, 2, { text: NINES })).status).toBe("finished");
  });

  it("takes no ball once abandoned, and leaves no trace once deleted", async () => {
    const { games, lanes, get } = await house();
    await lanes.open(1, lineup("Ann"));
    await games.abandon(1);
    expect(await refusal(lanes.bowl(1, { pins: 1 }))).toBe("409 game-abandoned");
    await games.delete(1);
    expect([await refusal(games.history(1)), (await lanes.get(1)).game, (await get("/games/")).body]).toEqual([
      "404 game-not-found",
      null,
      [],
    ]);
    expect((await games.start(lineup("Ben"))).id).toBe(2);
  });

  it("is seen by the classic routes only if it is plain ten-pin", async () => {
    const { games, get, post } = await house();
    await games.start({ ...lineup("Ann"), rules: "candlepin" });
    await games.start({ players: [{ name: "Ben", handicap: 5 }] });
    await games.start(lineup("Cy"));
    expect((await get("/games/")).body.map(({ id }) => id)).toEqual([3]);
    expect([
      (await get("/games/1/")).status,
      (await post("/games/2/roll/", { player_id: 2, pins_knocked_down: 1 })).status,
    ]).toEqual([404, 404]);
  });

  it("refuses a bad body as a problem that names the field", async () => {
    const { games, post } = await house();
    await games.start(lineup("Ann"));
    for (const [path, body, status, words] of [
      ["/games/1/balls", { pins: null }, 400, '"pins" in the body must be integer'],
      ["/games/1/balls", { pins: "7" }, 400, '"pins"'],
      ["/games/1/balls", { pin: 7 }, 400, 'no field "pin"'],
      ["/games/1/balls", undefined, 400, "The body"],
      ["/games/1/balls", "{", 400, "not JSON"],
      ["/games/1/balls", {}, 422, "a count"],
      ["/games/1/balls", { pins: 11 }, 422, "only 10 are standing"],
      ["/games/x/balls", { pins: 1 }, 404, '"id"'],
      ["/games", lineup(" "), 400, "not blank"],
      ["/games", lineup("a\ud800"), 400, "must be text"],
      ["/games", { ...lineup("🎳"), rules: "cricket" }, 400, "tenpin"],
      ["/games", { ...lineup("Ann"), date: "2026-02-30" }, 400, '"date"'],
      ["/games", { players: [{}] }, 422, "a name or a bowlerId"],
    ]) {
      const reply = await post(`/api/v1${path}`, body);
      expect(reply.body).toMatchObject({ status, code: expect.any(String), detail: expect.stringContaining(words) });
      expect(reply.headers.get("content-type")).toContain("application/problem+json");
    }
    expect((await games.get(1)).version).toBe(1);
  });
});

describe("a lane", () => {
  it("holds one game at a time, from opening through the next game to closing", async () => {
    const { lanes, games } = await house({ lanes: 2 });
    expect([await refusal(lanes.bowl(1, { pins: 1 })), await refusal(lanes.open(3, lineup("Ann")))]).toEqual([
      "409 lane-closed",
      "404 lane-not-found",
    ]);
    const rivals = await Promise.all(
      [1, 2].map(() => refusal(lanes.open(1, { rules: "no-tap-9", players: [{ name: "Ann", handicap: 9 }] }))),
    );
    expect(rivals.sort()).toEqual(["409 lane-busy", "accepted"]);
    expect(await refusal(lanes.next(1))).toBe("409 game-unfinished");
    await bowlAll(lanes, 1, Array(12).fill(9));
    expect(await refusal(lanes.bowl(1, { pins: 1 }))).toBe("409 game-finished");
    expect(await lanes.next(1)).toMatchObject({
      id: 2,
      rules: "no-tap-9",
      lanes: [1],
      players: [{ name: "Ann", handicap: 9, total: 0 }],
    });
    expect(await lanes.close(1)).toMatchObject({ status: "abandoned", onLane: false });
    expect(await games.get(1)).toMatchObject({ status: "finished", onLane: false });
  });

  it("hands its game to a free lane only", async () => {
    const { lanes, games } = await house({ lanes: 3 });
    for (const lane of [1, 2]) await lanes.open(lane, lineup("Ann"));
    expect(await refusal(games.move(1, 2))).toBe("409 lane-busy");
    await games.move(1, 3);
    expect((await lanes.list()).lanes.map(({ game }) => game?.id)).toEqual([undefined, 2, 1]);
  });
});

describe("bowlers", () => {
  it("keep their games, even one first entered under another", async () => {
    const { bowlers, games } = await house();
    for (const name of ["Zoë Lee", "Ben"]) await bowlers.register({ name });
    expect(await refusal(bowlers.register({ name: "zoë  LEE" }))).toBe("409 name-taken");
    await games.start({
      date: "2026-03-10",
      players: [
        { bowlerId: 1, text: NINES },
        { name: "Guest", text: NINES },
      ],
    });
    await games.start({ date: "2026-03-03", players: [{ bowlerId: 2, text: "XXXXXXXXXXXX" }] });
    expect((await games.changePlayer(2, 3, { bowlerId: 1 })).players[0].name).toBe("Zoë Lee");
    expect(await bowlers.record(1)).toMatchObject({
      statistics: { average: 195 },
      results: [{ total: 300 }, { total: 90 }],
    });
    expect((await bowlers.record(2)).statistics).not.toHaveProperty("average");
    await bowlers.rename(2, { name: "Ben Leeds" });
    const found = (name) => bowlers.list({ name }).then((page) => page.bowlers.map(({ id }) => id));
    expect([await found("zoe"), await found("LEE"), await found("Ben L"), await found("x")]).toEqual([
      [1],
      [1, 2],
      [2],
      [],
    ]);
  });

  it("and lanes, dates and status filter the list of games, which comes in pages", async () => {
    const { bowlers, games, lanes } = await house();
    await bowlers.register({ name: "Ann" });
    for (const date of ["2020-03-03", "2020-03-10", "2020-03-17"])
      await games.start({ date, players: [{ bowlerId: 1, text: NINES }] });
    await lanes.open(4, { players: [{ bowlerId: 1 }] });
    await lanes.open(5, lineup("Guest"));
    const ids = (filter) => games.list(filter).then((page) => [page.games.map(({ id }) => id), page.next]);
    expect(await ids({ limit: 2 })).toEqual([[5, 4], 4]);
    expect(await ids({ after: 4, limit: 3 })).toEqual([[3, 2, 1], null]);
    expect(await ids({ bowler: 1, status: "playing" })).toEqual([[4], null]);
    expect(await ids({ lane: 5 })).toEqual([[5], null]);
    expect(await ids({ date: "2020-03-10" })).toEqual([[2], null]);
    expect(await ids({ from: "2020-03-04", bowler: 1, status: "finished" })).toEqual([[3, 2], null]);
  });
});
