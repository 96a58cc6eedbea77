import { bowl, formatGame, scoreSheet, startGame } from "pinfall";
import { seededRandom } from "pinfall/tictactoe";

/** Finished games in sheet notation, frames apart, from a bowler who clears about a third of the racks at each ball. */
export function randomSheets(count) {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => {
    let game = startGame();
    for (let { next } = scoreSheet(game); next; { next } = scoreSheet(game)) {
      game = bowl(game, random() < 0.35 ? next.pins : Math.floor(random() * next.pins));
    }
    return formatGame(game);
  });
}
