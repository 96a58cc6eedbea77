import { describe, expect, it } from "vitest";
import { bowl, startGame } from "../src/bowling/index.ts";
import { formatSpeed } from "../src/bowling/speed.ts";
import { usualSpeedUnit } from "../src/house/settings/speed-unit.ts";
import { ballFor, correctionFor, sortOut } from "../src/web/console/changes.ts";
import { house, lineup, refusal } from "./support/house.ts";

const confirm = { confirm: true };
const ballsOf = ({ players }, frame = 1) => players[0].frames[frame - 1].balls;
const csvOf = async ({ url }, id = 1) => (await fetch(`${url}/api/v1/bowlers/${id}/csv`)).text();

/** Ann's game of nine and a miss in every frame: first balls from 21 to 30 km/h, and spare balls at 20. */
async function annsGame() {
  const server = await house();
  await server.settings.change({ speedUnit: "mph" });
  await server.bowlers.register({ name: "Ann" });
  await server.games.start({ date: "2026-03-04", players: [{ bowlerId: 1 }] });
  for (let frame = 1; frame <= 10; frame++) {
    await server.games.bowl(1, { pins: 9, speed: 20 + frame });
    await server.games.bowl(1, { pins: 0, speed: 20 });
  }
  return server;
}

describe("a ball's speed", () => {
  it("is kept to two decimals, also on a foul, and is not given to the next ball of that count", async () => {
    const { lanes } = await house();
    await lanes.open(1, lineup("Ann"));
    for (const ball of [{ pins: 7, speed: 27.358848 }, { foul: true, speed: 3 }, { pins: 7 }])
      await lanes.bowl(1, ball);
    const { game } = await lanes.get(1);
    expect(ballsOf(game)).toEqual([
      { pins: 7, speed: 27.36 },
      { pins: 0, foul: true, speed: 3 },
    ]);
    expect(ballsOf(game, 2)).toEqual([{ pins: 7 }]);
    expect(game).not.toHaveProperty("lastSpeeds");
  });

  it.each([0, -5, 121, "fast"])("is refused as %j", async (speed) => {
    const { lanes } = await house();
    await lanes.open(1, lineup("Ann"));
    expect(await refusal(lanes.bowl(1, { pins: 7, speed }))).toBe("400 invalid-request");
    expect(() => bowl(startGame(), { pins: 7, speed })).toThrow("a speed is from 0.1 to 120 kilometres an hour");
  });

  it("stays in its frame when the whole game is typed again", async () => {
    const { lanes, games } = await house();
    await lanes.open(1, lineup("Ann"));
    await lanes.bowl(1, { pins: 10, speed: 25 });
    await lanes.bowl(1, { pins: 2, speed: 22 });
    const { players } = await games.enter(1, 1, { text: "9/ 34" });
    expect(players[0].frames.slice(0, 2).map(({ balls }) => balls)).toEqual([
      [{ pins: 9, speed: 25 }, { pins: 1 }],
      [{ pins: 3, speed: 22 }, { pins: 4 }],
    ]);
  });

  it("outlasts a correction, its taking back, an undo and a move", async () => {
    const { lanes, games } = await house();
    await lanes.open(1, lineup("Ann"));
    await lanes.bowl(1, { pins: 7, speed: 25 });
    const bowled = await lanes.bowl(1, { pins: 2, speed: 22 });
    const corrected = await games.correct(1, 1, 1, [{ foul: true }, { pins: 8, speed: 23 }]);
    expect(ballsOf(corrected)).toEqual([
      { pins: 0, foul: true, speed: 25 },
      { pins: 8, speed: 23 },
    ]);
    expect(corrected.lastSpeeds).toEqual([{ lane: 1, playerId: 1, speed: 23 }]);
    expect(ballsOf(await games.takeBack(1))).toEqual(ballsOf(bowled));
    await games.undo(1);
    expect((await games.move(1, 2)).lastSpeeds).toEqual([{ lane: 2, playerId: 1, speed: 25 }]);
  });

  it("neither confuses a console's waiting changes nor is lost by them", async () => {
    const { lanes, games } = await house();
    const seen = await lanes.open(1, lineup("Ann"));
    const measured = await lanes.bowl(1, { pins: 7, speed: 25 });
    expect(sortOut(measured, [ballFor(seen, 1, { pins: 7 })]).held).toMatchObject([{ why: "entered" }]);
    expect(sortOut(measured, [ballFor(measured, 1, { pins: 1 })]).game.lastSpeeds).toBeUndefined();
    const { game } = sortOut(measured, [correctionFor(measured, measured.players[0], 1, [{ pins: 6 }])]);
    expect(ballsOf(game)).toEqual(ballsOf(await games.correct(1, 1, 1, [{ pins: 6 }])));
  });

  it("is shown in the house's unit", () => {
    // A mile is 1.609344 km, so 17 mph is 27.36 km/h.
    expect(formatSpeed("mph", 27.36)).toBe("17.0 mph");
    expect(formatSpeed("km/h", 27.36)).toBe("27.4 km/h");
    for (const zone of ["America/Chicago", "America/Indiana/Knox", "Europe/London"])
      expect(usualSpeedUnit(zone)).toBe("mph");
    for (const zone of ["America/Mexico_City", "Europe/Berlin", "UTC"]) expect(usualSpeedUnit(zone)).toBe("km/h");
  });
});

describe("a bowler's speeds", () => {
  it("are summed over the balls that have one", async () => {
    const { bowlers, games } = await annsGame();
    await games.start({ players: [{ bowlerId: 1, text: "X X" }] });
    await games.bowl(2, { pins: 10, speed: 31 });
    expect((await bowlers.record(1)).statistics).toMatchObject({
      firstBallSpeed: { balls: 11, average: 26, fastest: 31 },
      spareBallSpeed: { balls: 10, average: 20, fastest: 20 },
    });
  });

  it("are in their CSV, which uploads again with no question", async () => {
    const server = await annsGame();
    await server.games.start({ date: "2026-03-05", players: [{ bowlerId: 1, text: "X".repeat(12) }] });
    const csv = await csvOf(server);
    const [header, measured, plain] = csv.split("\n");
    expect(header).toMatch(/rules,average speed \(mph\),top speed \(mph\),speeds measured$/);
    // 25.5 and 30 km/h
    expect(measured).toMatch(/tenpin,15\.8,18\.6,10$/);
    expect(plain).toMatch(/tenpin,,,$/);
    const { results } = await (await house()).results.preview(new Blob([csv]));
    expect(results.map(({ balls }) => balls.length)).toEqual([20, 12]);
  });

  it("outlast a merge with a copy of the game that has none", async () => {
    const { bowlers, games } = await annsGame();
    await bowlers.register({ name: "Annie" });
    await games.start({ date: "2026-03-04", players: [{ bowlerId: 2, text: "9-".repeat(10) }] });
    await bowlers.merge(1, 2, confirm);
    expect((await bowlers.record(2)).statistics).toMatchObject({ games: 1, firstBallSpeed: { balls: 10 } });
  });

  it("are nowhere for a bowler who has none", async () => {
    const server = await house();
    await server.games.start({ players: [{ name: "Ann", remember: true, text: "X".repeat(12) }] });
    expect(JSON.stringify(await server.bowlers.record(1)) + (await csvOf(server))).not.toMatch(/speed/i);
  });
});
