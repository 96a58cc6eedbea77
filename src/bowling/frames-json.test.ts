import fc from "fast-check";
import { expect, it } from "vitest";
import { anyGames, anyRules } from "../../test/support/games.ts";
import { framesJson } from "./frames-json.ts";
import { deliveriesOf } from "./game.ts";
import { bowl, parseGame, scoreSheet, startGame } from "./index.ts";
import { disciplineOf } from "./rules.ts";

function check(game) {
  expect(framesJson(disciplineOf(game.rules), deliveriesOf(game))).toBe(JSON.stringify(scoreSheet(game).frames));
}

it("writes the frames of any game as its sheet has them", () => {
  fc.assert(fc.property(anyGames(anyRules, { fouls: true }), check));
});

it("keeps apart frames whose counts are the same", () => {
  for (const text of ["8/", "(8)/", "-9", "F9", "X 8/"]) check(parseGame(text));
  for (const pin of [7, 10]) check(bowl(bowl(startGame(), { standing: [pin] }), 1));
});
