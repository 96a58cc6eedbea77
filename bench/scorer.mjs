import bowling from "bowling";
import { score } from "pinfall";
import { randomSheets } from "./games.mjs";
import { alternate, median, milliseconds, report } from "./measure.mjs";

const PASSES = 50;
const sheets = randomSheets(2000);

const rate = (games, scorer) => async () => {
  let sum = 0;
  const taken = await milliseconds(() => {
    for (let pass = 0; pass < PASSES; pass++) for (const game of games) sum += scorer(game);
  });
  return { perSecond: (PASSES * games.length * 1000) / taken, sum };
};

// The other package takes a list of frames, which is made for it beforehand.
const [theirs, ...ours] = await alternate(7, [
  rate(
    sheets.map((sheet) => sheet.split(" ")),
    (frames) => bowling(frames).at(-1).cumulative,
  ),
  rate(
    sheets.map((sheet) => sheet.split(" ").join("")),
    (text) => score(text),
  ),
  rate(sheets, (text) => score(text)),
]);
const perSecond = (rounds) => median(rounds.map((round) => round.perSecond));
for (const [index, how] of ["unseparated", "frames apart"].entries()) {
  report(
    `score() on sheet notation, ${how}`,
    perSecond(ours[index]) / perSecond(theirs),
    "times the npm package bowling",
    {
      atLeast: 10,
      beside: `${perSecond(ours[index])} against ${perSecond(theirs)} games a second`,
    },
  );
}
