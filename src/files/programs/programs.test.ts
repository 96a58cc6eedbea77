import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { numbered, read } from "../../../test/support/game-files.ts";
import { scratch } from "../../../test/support/scratch.ts";
import { runSql } from "../../../test/support/sql.ts";
import { withDatabase } from "../../house/transfer/other-database.ts";

describe("a PinPal backup", () => {
  const MIDNIGHT_IN_BERLIN = Date.parse("2026-03-04T00:00+01:00");
  const MIDNIGHT_IN_SEATTLE = Date.parse("2026-03-05T00:00-08:00");
  const SPLIT = (1 << 6) | (1 << 9);

  /** A split and one pin, eight open frames of 9, and X X 7. Then a bare total, a wrong one, and a game never begun. */
  function backup(key) {
    const racks = [[67, SPLIT | (1 << 19), 0], ...Array(8).fill([3, 0, 0x99]), [1, 0, 0xaa], [65, 0, 0], [1, 0, 0x77]];
    const file = scratch("backup.pinpal");
    runSql(
      file,
      `CREATE TABLE week (${key} INTEGER PRIMARY KEY, date);
       CREATE TABLE game (${key} INTEGER PRIMARY KEY, weekFk, score, frame);
       CREATE TABLE frame (gameFk, frameNum, flags, pins, scores);
       INSERT INTO week VALUES (1, ${MIDNIGHT_IN_BERLIN / 1000}), (2, ${MIDNIGHT_IN_SEATTLE});
       INSERT INTO game VALUES (1, 1, 108, 10), (2, 2, 150, 10), (3, 2, 99, 10), (4, 2, 0, 0);
       INSERT INTO frame VALUES ${racks.map((rack, number) => `(1, ${number}, ${rack})`)}, (3, 0, 3, 0, 153), (4, 0, 0, 0, 0);`,
    );
    return readFileSync(file);
  }

  it.each([
    ["Android", "_id", ""],
    ["iOS", "pk", '<?xml version="1.0"?>\n<!DOCTYPE plist>\n<plist></plist>\0\0'],
  ])("from %s gives its games, dates and pins", async (_system, key, front) => {
    const file = Buffer.concat([Buffer.from(front), backup(key)]);
    const { brief, results, notices } = await read(file, { withDatabase, bowler: "Ann" });
    expect(brief).toEqual(["Ann 108", "Ann 150", "Ann 99"]);
    expect(results[0].game.balls[0]).toEqual({ pins: 8, standing: [7, 10], split: true });
    expect(results[2].date).toBe("2026-03-05");
    expect(results[0].date).toBe("2026-03-04");
    expect(notices).toEqual([expect.stringContaining("Game 3: its balls do not make its total")]);
  });

  it("is refused if it is cut short", () =>
    expect(read(backup("pk").subarray(0, 5000), { withDatabase })).rejects.toMatchObject({ code: "unreadable-file" }));
});

it("Lightning Bowl's slash is no spare, its date has the month first, and its throws are the pins left", async () => {
  const header = `Game;Date;${numbered("Frame ", 10).join(";")};Total Score;Frame Scores;Frame 1 Throw 1;Frame 1 Throw 2`;
  const { results } = await read(`${header}\n17_a;3/4/2026;8 / 1;${"10;".repeat(8)}7 / 2;244;;7,10;7`);
  expect(results).toMatchObject([{ date: "2026-03-04" }]);
  expect(results[0].game.balls.slice(0, 2)).toEqual([
    { pins: 8, standing: [7, 10], split: true },
    { pins: 1, standing: [7] },
  ]);
});

it("a coach's sheet gives splits, passes over its summary, and keeps a Baker game for the team", async () => {
  const frames = numbered("Frame", 10);
  const header = [frames.map((frame) => `${frame}Ball1Bowler`), frames.map((frame) => numbered(`${frame}Ball`, 2))];
  const row = (type, bowlers) =>
    `,${type},Varsity,80,1,${frames.map((_, n) => bowlers[n % bowlers.length])},${"7,1,".repeat(10)}`;
  const text = [
    `Event,GameType,Team,Frame10Score,Frame1Ball1Split,${header},Frame10Ball3`,
    "All Events",
    row("Team", ["Ann"]),
    row("Baker", ["Ann", "Ben", "Cy"]),
  ];
  const { brief, results } = await read(text.join("\n"));
  expect(brief).toEqual(["Ann 80", "Varsity 80"]);
  expect(results.map(({ baker }) => baker)).toEqual([undefined, ["Ann", "Ben", "Cy"]]);
  expect(results[0].game.balls[0]).toEqual({ pins: 7, split: true });
});
