import { expect, it } from "vitest";
import { parseGame, scoreSheet } from "../../bowling/index.ts";
import { neededToWin } from "./games.ts";

function needOf(own, rival, handicap = 0, isRivalSkipped = false) {
  const players = [own, rival].map((text, seat) => ({
    id: seat,
    team: null,
    skipped: seat === 1 && isRivalSkipped,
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

it("counts on a skipped bowler coming back, as the chances do", () => {
  // Eight frames of 9 and then all strikes make 72 + 60.
  expect(needOf("9-".repeat(9), "9-".repeat(8), -30, true)).toBe("Needs 103 to win");
  expect(needOf("9-".repeat(9), "9-".repeat(5), 0, true)).toBeUndefined();
});
