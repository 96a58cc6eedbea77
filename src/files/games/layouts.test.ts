import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { numbered, read } from "../../../test/support/game-files.ts";
import { finishedGames } from "../../../test/support/games.ts";
import { formatGame, scoreSheet, statistics } from "../../bowling/index.ts";
import { GAMES_CSV_HEADER, gamesAsCsv } from "./write.ts";

const DATE = "2026-03-04";
const framesOf = (game) => scoreSheet(game).frames;
const totalOf = (game) => scoreSheet(game).total;
const pinsOf = ({ balls }) => balls.map(({ pins }) => pins);
const padded = (cells, length, padding = "") => [...cells, ...Array(length - cells.length).fill(padding)];
const boxesOf = (game) => framesOf(game).flatMap((frame) => padded(pinsOf(frame), frame.number === 10 ? 3 : 2));
const BOXES = [...numbered("Frame", 10).flatMap((frame) => numbered(`${frame}Ball`, 2)), "Frame10Ball3"];

/** A row for each rack, with zeros where no ball was bowled. */
function racksOf(game) {
  const frames = framesOf(game).map(pinsOf);
  const tenth = frames.pop();
  while (tenth.length > 0) frames.push(tenth.splice(0, tenth[0] === 10 ? 1 : 2));
  return padded(frames, 12, []).map((balls) => padded(balls, 2, 0));
}

const lines = (header, rowsOf) => (games) =>
  [header, ...games.flatMap((game, index) => rowsOf(game, index + 1))].filter(Boolean).join("\n");

const WITH_BALLS = {
  "a game a line": lines("", (game) => `Ann ${formatGame(game)}`),
  "a ball a line": lines("", (game) => pinsOf(game).map((pins) => `Ann\t${pins}`)),
  "a column of marks": lines("Name,Game,Total", (game) => `Ann,${formatGame(game)},${totalOf(game)}`),
  "a column a frame": lines(
    `Name,${numbered("F", 10)}`,
    (game) => `Ann,${framesOf(game).map(({ marks }) => marks.join(""))}`,
  ),
  "a column a ball": lines(
    `Name,${numbered("Roll ", 21)},Score`,
    (game) => `Ann,${padded(pinsOf(game), 21)},${totalOf(game)}`,
  ),
  "two columns a frame": lines(`Name,${BOXES}`, (game) => `Ann,${boxesOf(game)}`),
  "a ball a row": lines("Name,Game,Pins", (game, number) => pinsOf(game).map((pins) => `Ann,${number},${pins}`)),
  "a frame a row": lines("Name,Frame,Ball 1,Ball 2,Ball 3", (game) =>
    framesOf(game).map((frame) => `Ann,${frame.number},${pinsOf(frame)}`),
  ),
  "a rack a row": lines("bowler,frame_no,first_ball,second_ball", (game) =>
    racksOf(game).map((balls, rack) => `Ann,${rack + 1},${balls}`),
  ),
  "a night a row": (games) => `Name,${numbered("Game ", games.length)}\nAnn,${games.map((game) => formatGame(game))}`,
  "Lightning Bowl's": lines(
    `Game,${numbered("Frame ", 10)},Total Score,Frame Scores`,
    (game, id) => `${id},${framesOf(game).map((frame) => pinsOf(frame).join(" / "))},${totalOf(game)},`,
  ),
  "a coach's": lines(`Frame1Ball1Bowler,Frame10Score,${BOXES}`, (game) => `Ann,${totalOf(game)},${boxesOf(game)}`),
  "our own": (games) => GAMES_CSV_HEADER + gamesAsCsv(games.map((game) => ({ name: "Ann", date: DATE, game }))),
};

const TOTALS_ONLY = {
  "a total a line": lines("", (game) => `Ann: ${totalOf(game)}`),
  "a total a row": lines("Date,Bowler,Game,Score", (game, number) => `${DATE},Ann,${number},${totalOf(game)}`),
  "a night a row": (games) => `Date,${numbered("Game", games.length)}\n${DATE},${games.map(totalOf)}`,
  "running totals": lines(`Name,${numbered("", 10)}`, (game) => `Ann,${framesOf(game).map(({ total }) => total)}`),
  "our own": (games) =>
    GAMES_CSV_HEADER +
    gamesAsCsv(games.map((game) => ({ name: "Ann", date: DATE, game: { rules: "tenpin", total: totalOf(game) } }))),
};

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
