import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { numbered, read } from "../../../test/support/game-files.ts";
import { finishedGames } from "../../../test/support/games.ts";
import { TOTALS_ONLY, WITH_BALLS } from "../../../test/support/layouts.ts";
import { statistics } from "../../bowling/index.ts";

const someGames = fc.array(finishedGames(fc.constant("tenpin")), { minLength: 2, maxLength: 7 });

async function statisticsIn(text) {
  const { results } = await read(text, { bowler: "Ann" });
  expect(results.map(({ name, message }) => message ?? name)).toEqual(results.map(() => "Ann"));
  return statistics(results.map(({ game }) => game));
}

describe("the same random games give the same statistics", () => {
  it.each(Object.entries(WITH_BALLS))("in the layout: %s", (_name, write) =>
    fc.assert(
      fc.asyncProperty(someGames, async (games) => {
        expect(await statisticsIn(write(games))).toEqual(statistics(games));
      }),
    ),
  );

  it.each(Object.entries(TOTALS_ONLY))("but for the rates, in the layout: %s", (_name, write) =>
    fc.assert(
      fc.asyncProperty(someGames, async (games) => {
        const { games: count, pins, average, highGame, highSeries } = statistics(games);
        const noRates = { unfinished: 0, cleanGames: 0, longestStrikeRun: 0, leaves: [] };
        expect(await statisticsIn(write(games))).toEqual({
          games: count,
          pins,
          average,
          highGame,
          highSeries,
          ...noRates,
        });
      }),
    ),
  );
});

describe("a frame a row", () => {
  const HEADER = "Game Type,Bowler,Frame,Ball 1,Ball 2,Leave";
  const nines = (row) => numbered("", 10).map(row).join("\n");

  it("gathers players who take turns", async () => {
    const { brief } = await read(`${HEADER}\n${nines((frame) => `,Ann,${frame},9,0,7\n,Ben,${frame},4,4,`)}`);
    expect(brief).toEqual(["Ann 90", "Ben 80"]);
  });

  it("takes a frame's marks from one cell", async () =>
    expect((await read(`Name,Frame,Result\n${nines((frame) => `Ann,${frame},9-`)}`)).brief).toEqual(["Ann 90"]));

  it("loses only the game that lacks a frame", async () => {
    const game = nines((frame) => `,Ann,${frame},9,0,`);
    expect((await read(`${HEADER}\n${game.replace(",Ann,3,9,0,\n", "")}\n${game}`)).brief).toEqual([
      "bad-row 4",
      "Ann 90",
    ]);
  });

  it("gives a Baker game to its team", async () => {
    const { results } = await read(
      `${HEADER}\n${nines((frame) => `Baker,${frame % 2 ? "Ann" : "Ben"},${frame},9,0,`)}`,
    );
    expect(results).toMatchObject([{ name: "Ann, Ben", baker: ["Ann", "Ben"] }]);
  });

  it.each([
    ["8,1,7-10", [7, 10]],
    ["8,1,4-Jul", [4, 7]],
    ["8,1,2026-04-07", [4, 7]],
    ["7,1,2/4/2007", [2, 4, 7]],
    ["7,1,10", undefined],
  ])("reads the leave in %s", async (cells, standing) =>
    expect((await read(`${HEADER}\n,Ann,1,${cells}`)).results[0].game.balls[0].standing).toEqual(standing),
  );
});
