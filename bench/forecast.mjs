import { parseGame, winChances } from "pinfall";
import { randomSheets } from "./games.mjs";
import { median, milliseconds, report } from "./measure.mjs";

// Ten bowlers take turns, and the whole match is worked out again after every ball.
const games = randomSheets(10).map((sheet) => parseGame(sheet));
const bowlers = games.map(({ rules }, index) => ({ game: { rules, balls: [] }, average: 130 + 9 * index }));
const update = () => winChances([0, 5].map((first) => ({ handicap: 0, bowlers: bowlers.slice(first, first + 5) })));

const first = await milliseconds(update);
const times = [];
for (let balls = 1; balls <= 21; balls++) {
  for (const [index, game] of games.entries()) {
    if (balls > game.balls.length) continue;
    bowlers[index].game = { ...game, balls: game.balls.slice(0, balls) };
    times.push(await milliseconds(update));
  }
}
report("winChances() after a ball, five against five", median(times), "ms", {
  atMost: 2,
  beside: `${first.toFixed(0)} ms for the first, which prepares ten bowlers`,
});
