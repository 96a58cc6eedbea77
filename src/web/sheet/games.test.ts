import { expect, it } from "vitest";
import { parseGame, scoreSheet } from "../../bowling/index.ts";
import { neededToWin } from "./games.ts";

function needOf(own, rival, handicap = 0) {
  const players = [own, rival].map((text, seat) => ({
    id: seat,
    team: null,
    handicap: seat * handicap,
    ...scoreSheet(parseGame(text)),
  }));
  return neededToWin({ players, teams: [] }, players[0]);
}

it("says what wins from the ninth frame on, whatever the other does", () => {
  const nines = (frames) => "9-".repeat(frames);
  expect(needOf(nines(7), nines(10))).toBeUndefined();
  expect(needOf(nines(9), nines(10))).toBe("Needs 91 to win");
  expect(needOf(nines(9), nines(10), 20)).toBe("Needs 111 to win");
  expect(needOf(nines(9), nines(10), 21)).toBeUndefined();
  expect(needOf("XXXXXXXXX", nines(9))).toBe("Cannot be caught");
});
