import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { house } from "./support/house.ts";
import { jsonLines, pinfall } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";

const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
const NIGHTS = "Date,Game1,Game2,Game3\n2026-03-04,167,81,81\n2026-03-11,200,,\n";
const BAKER = `Name,Type,Team,Game\nAnn,Baker,Reds,${GAME}\n`;

const exportOf = (db, ...args) => pinfall(["export", "--db", db, ...args]).stdout;
const importInto = (db, input, ...args) => pinfall(["import", "-", "--db", db, ...args], { input });

describe("imported totals", () => {
  it("are results on their bowler's record, once, and move with the house", async () => {
    const { db, bowlers } = await house();
    expect(importInto(db, NIGHTS, "--bowler", "Ann").stdout).toBe("Imported 4 games.\n");
    expect(importInto(db, NIGHTS, "--bowler", "ann").stdout).toBe("Imported 0 games. Already there: 4 games.\n");
    const record = await bowlers.record(1);
    expect(record).toMatchObject({ gamesWithBalls: 0, statistics: { games: 4, highGame: 200, highSeries: 329 } });
    expect(record.statistics.strikes).toBeUndefined();

    const moved = scratch("moved.db");
    importInto(moved, exportOf(db));
    expect(await (await house({ db: moved })).bowlers.record(1)).toEqual(record);
  });

  it("give way to their balls, and do not double a typed score", async () => {
    const { db, bowlers, leagues } = await house();
    const teams = [
      { name: "A", roster: ["Ann"] },
      { name: "B", roster: [null] },
    ];
    await leagues.create({ name: "Pairs", weeks: 1, gamesPerNight: 1, startDate: "2026-03-11", teams });
    await leagues.typeScores(1, 1, 1, { lines: [{ bowler: "Ann", slot: 1, games: [200] }] });
    expect(importInto(db, NIGHTS, "--bowler", "Ann").stdout).toBe("Imported 3 games. Already there: 1 game.\n");
    importInto(db, `Name,Date,Game\nAnn,2026-03-04,${GAME}`);
    expect(await bowlers.record(1)).toMatchObject({ gamesWithBalls: 1, statistics: { games: 4, pins: 529 } });
  });
});

it("a file is of the discipline that the house usually bowls, unless --rules names another", async () => {
  const { db, settings, games } = await house();
  await settings.change({ discipline: "candlepin" });
  importInto(db, "Ann: XXXXXXXXXXXX");
  importInto(db, "Ben: XXXXXXXXXXXX", "--rules", "tenpin");
  expect([(await games.get(1)).rules, (await games.get(2)).rules]).toEqual(["candlepin", "tenpin"]);
});

it("the house's own CSV adds nothing to it, and a Baker game is nobody's own", async () => {
  const { db, bowlers, games } = await house();
  importInto(db, `Ann: 150\n81\nAnn ${GAME}`);
  importInto(db, BAKER);
  const players = [
    { bowlerId: 1, text: GAME },
    { name: "Guest", text: "81" },
    { name: "Duo", baker: ["A", "B"], text: GAME },
  ];
  await games.start({ players });
  await bowlers.rename(1, { name: "Ann Lee" });
  expect(importInto(db, exportOf(db, "--csv")).stdout).toBe("Imported 0 games. Already there: 7 games.\n");
  expect((await bowlers.list()).bowlers).toEqual([{ id: 1, name: "Ann Lee" }]);
  expect((await bowlers.record(1)).statistics.games).toBe(3);
});

it("a dry run changes nothing, and the good rows can be taken alone", () => {
  const [db, file] = [scratch("new.db"), "Ann: 150\nBen: 301\nCy: 99"];
  expect(importInto(db, file, "--dry-run")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--skip-bad-rows"),
  });
  expect(existsSync(db)).toBe(false);
  expect(importInto(db, file, "--skip-bad-rows")).toEqual({
    status: 0,
    stdout: "Imported 2 games. Left out as bad: 1.\n",
    stderr: "Line 2: 301 is over a game's maximum of 300\n",
  });
  const before = exportOf(db);
  expect(importInto(db, file.replace("301", "201"), "--dry-run").stdout).toBe(
    "Would import 1 game. Already there: 2 games.\n",
  );
  expect(exportOf(db)).toBe(before);
});

it("pinfall stats takes each row of a log without dates as a night, and leaves Baker games out", () => {
  const stats = (input) => jsonLines(pinfall(["stats", "-", "--json"], { input }).stdout);
  expect(stats("G1,G2,G3\n200,200,\n150,100,100")).toMatchObject([{ games: 5, highSeries: 350 }]);
  expect(stats(`${BAKER}Ann,,,150`)).toMatchObject([{ name: "Ann", games: 1 }]);
});
