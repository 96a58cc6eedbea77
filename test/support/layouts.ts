import { formatGame, scoreSheet } from "../../src/bowling/index.ts";
import { gamesAsCsv, gamesCsvHeader } from "../../src/files/games/write.ts";
import { numbered } from "./game-files.ts";

// For each layout of a file of games, a function that writes Ann's games in it.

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

export const WITH_BALLS = {
  "a game a line": lines("", (game) => `Ann ${formatGame(game)}`),
  "a name above its balls": lines("", (game) => ["Ann", pinsOf(game).join(", ")]),
  "a header above each game": lines("", (game, number) =>
    number % 2 ? ["Name,Game", `Ann *,${formatGame(game)}`] : ["Game,Name", `${formatGame(game)},Ann`],
  ),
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
  "our own": (games) => gamesCsvHeader() + gamesAsCsv(games.map((game) => ({ name: "Ann", date: DATE, game }))),
};

export const TOTALS_ONLY = {
  "a total a line": lines("", (game) => `Ann: ${totalOf(game)}`),
  "a total a row": lines("Date,Bowler,Game,Score", (game, number) => `${DATE},Ann,${number},${totalOf(game)}`),
  "a night a row": (games) => `Date,${numbered("Game", games.length)}\n${DATE},${games.map(totalOf)}`,
  "a night in German": (games) =>
    `Spieler;${numbered("Spiel ", games.length).join(";")}\nAnn;${games.map(totalOf).join(";")}`,
  "a week's heading over its games": (games) =>
    `Name,${games.map((_, game) => `Week 1 Game ${game + 1}`)}\nAnn,${games.map(totalOf)}`,
  "a column a bowler": lines(
    "Date,Ann,Ann *",
    (game, number) => `${DATE},${number % 2 ? `${totalOf(game)},` : `,${totalOf(game)}`}`,
  ),
  "totals between dashes": (games) =>
    `Ann ${[...games.map(totalOf), games.reduce((sum, game) => sum + totalOf(game), 0)].join("-")}`,
  "running totals": lines(`Name,${numbered("", 10)}`, (game) => `Ann,${framesOf(game).map(({ total }) => total)}`),
  "our own": (games) =>
    gamesCsvHeader() +
    gamesAsCsv(games.map((game) => ({ name: "Ann", date: DATE, game: { rules: "tenpin", total: totalOf(game) } }))),
};
