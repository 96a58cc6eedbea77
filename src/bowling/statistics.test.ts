import { expect, it } from "vitest";
import { play } from "../../test/support/games.ts";
import { parseGame, statistics } from "./index.ts";

const of = (...texts) => statistics(texts.map((text) => parseGame(text)));
const share = (count, chances) => ({ count, chances, rate: count / chances });

it("counts a game's racks, frames and runs", () => {
  expect(of("X X X 72 (8)/ F9 X 7/ 9- XX8")).toEqual({
    games: 1,
    unfinished: 0,
    pins: 180,
    average: 180,
    highGame: 180,
    firstBallAverage: 99 / 12,
    cleanGames: 0,
    longestStrikeRun: 3,
    strikes: share(6, 12),
    spares: share(2, 5),
    singlePins: share(0, 1),
    splits: share(1, 12),
    splitsConverted: share(1, 1),
    opens: share(3, 10),
    leaves: [],
  });
});

it("takes X 7 / in the tenth as one strike of two and one spare of one", () => {
  expect(of("XXXXXXXXXX7/")).toMatchObject({ strikes: share(10, 11), spares: share(1, 1), cleanGames: 1 });
});

it("leaves out a rate that has no data", () => {
  expect(Object.keys(of("XXXXXXXXXXXX"))).toEqual(expect.not.arrayContaining(["spares"]));
  expect(of()).toStrictEqual({ games: 0, unfinished: 0, pins: 0, cleanGames: 0, longestStrikeRun: 0, leaves: [] });
  expect(of("9-".repeat(10))).not.toHaveProperty("splits");
});

it("keeps unfinished games out of the averages", () => {
  expect(of("9-".repeat(10), "XXX")).toMatchObject({
    games: 1,
    unfinished: 1,
    average: 90,
    firstBallAverage: 9,
    highGame: 90,
  });
});

it("makes a series of three games on one date", () => {
  const game = (pins, date) => ({ ...parseGame(`${pins}-`.repeat(10)), date });
  expect(statistics([game(9, "a"), game(9, "a"), game(9, "b")])).not.toHaveProperty("highSeries");
  expect(statistics([game(1, "a"), game(9, "b"), game(2, "a"), game(3, "a"), game(9, "a")]).highSeries).toBe(60);
});

it("gives the conversion of each known leave, the commonest first", () => {
  const game = play([{ standing: [7, 10] }, 1, { standing: [10] }, 1, { standing: [10] }, 0]);
  expect(statistics([game]).leaves).toEqual([
    { standing: [10], name: null, split: false, ...share(1, 2) },
    { standing: [7, 10], name: "bedposts", split: true, ...share(0, 1) },
  ]);
});

it("a total counts for the average, the highs and the series, and for no rate", () => {
  const perfect = parseGame("XXXXXXXXXXXX");
  const figures = { games: 3, pins: 531, average: 177, highSeries: 531 };
  expect(statistics([{ total: 150 }, perfect, { total: 81 }])).toEqual({ ...statistics([perfect]), ...figures });
  expect(() => statistics([{ total: "150" }])).toThrow("whole number");
});
