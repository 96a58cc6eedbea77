import { expect, it } from "vitest";
import { deliveriesOf } from "../../bowling/game.ts";
import { bowl, parseGame, score, startGame } from "../../bowling/index.ts";
import { leagueRules } from "../rules.ts";
import { awardName, awardsEarned, awardsOffered, ballFeats } from "./awards.ts";

const withBalls = (game) => ({ score: score(game.balls), balls: ballFeats(deliveriesOf(game)) });

function earned(games, { average = 220, awards = awardsOffered(leagueRules()) } = {}) {
  const numbered = games.map((game, index) => ({
    number: index + 1,
    ...(typeof game === "number" ? { score: game, balls: null } : withBalls(game)),
  }));
  const night = { average, games: numbered, gamesInNight: Math.max(3, games.length), perfectScore: 300 };
  return awardsEarned(awards, night).map(({ award }) => awardName(award));
}

it.each([
  ["X X X X X X X X X XXX", ["Perfect game", "Game 75 pins over average"]],
  ["9- X X X X X X X X XXX", ["11 strikes in a row"]],
  ["X X X X X 9/ X X X XXX", []],
  ["9/ 8/ 7/ 9/ 8/ 7/ 9/ 8/ 7/ 9/X", ["All-spare game"]],
  ["9/ 8/ 7/ 9/ 8/ 7/ 9/ 8/ 7/ X9/", []],
  ["X 9/ X 8/ X 7/ X 9/ X 8/X", ["Dutch 200"]],
  ["9/ X 8/ X 7/ X 9/ X 8/ X7/", ["Dutch 200"]],
  ["9/ X 8/ X 7/ X 9/ X 8/ X72", []],
])("%s earns %j", (text, names) => expect(earned([parseGame(text)])).toEqual(names));

it.each([
  [[7, 10], 2, ["7-10 split converted"]],
  [[7, 10], 1, []],
  [[4, 6, 7, 10], 4, ["4-6-7-10 split converted"]],
  [[6, 10], 2, []],
])("a leave of %j and then %i earns %j", (standing, pins, names) => {
  const balls = [{ standing }, pins, ...Array(18).fill(0)];
  expect(earned([balls.reduce((game, ball) => bowl(game, ball), startGame())])).toEqual(names);
});

it("holds scores against the average that the bowler came in with", () => {
  expect(earned([224, 183, 182], { average: 150 })).toEqual([]);
  expect(earned([225, 183, 182], { average: 150 })).toEqual([
    "Game 75 pins over average",
    "Series 140 pins over average",
  ]);
  expect(earned([250, 250, 200], { average: null })).toEqual(["Series of 700 or more"]);
  expect(earned([290, 290], { average: 216 })).toEqual([]);
});

it("counts a series as three games, however long the night", () => {
  expect(earned([175, 175, 175, 175])).toEqual([]);
  expect(earned([240, 230, 230, 100])).toEqual(["Series of 700 or more"]);
  expect(earned([100, 100, 100, 240, 230, 230])).toEqual(["Series of 700 or more"]);
});

it("holds five-pin scores against five-pin's marks", () => {
  const awards = awardsOffered(leagueRules({ discipline: "five-pin" }));
  expect(earned([310, 200, 200], { awards })).toEqual([]);
  expect(earned([310, 310, 280], { awards, average: 250 })).toEqual(["Series of 900 or more"]);
});

it("gives the highest award of a kind that is open to the bowler", () => {
  const awards = [
    { kind: "game", mark: 250 },
    { kind: "game", mark: 200, maxAverage: 160 },
  ];
  expect(earned([255, 210], { awards, average: 160 })).toEqual([
    "Game of 250 or more",
    "Game of 200 or more, with an average up to 160",
  ]);
  expect(earned([210], { awards, average: 161 })).toEqual([]);
});

it.each([{ kind: "series" }, { kind: "dutch-200", mark: 1 }, { kind: "hat-trick" }, { kind: "game", mark: 9, max: 1 }])(
  "refuses the award %j",
  (award) => expect(() => leagueRules({ awards: [award] })).toThrow(/The rule "awards"/),
);
