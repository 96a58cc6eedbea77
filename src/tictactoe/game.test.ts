import { describe, expect, it } from "vitest";
import { computer, Game, Grid, human } from "./index.ts";

const person = human({ read: async () => null });

function gameAfter(moves, O = person) {
  const game = new Game(new Grid(), { X: person, O });
  for (const [row, column] of moves) game.play({ row, column });
  return game;
}

describe("a game", () => {
  it("has the published numbers of games and positions", () => {
    const game = gameAfter([]);
    const games = { X: 0, O: 0, null: 0 };
    const positions = new Map();
    const squares = game.grid.squares();
    (function walk() {
      const { outcome } = game;
      positions.set(squares.map((square) => game.grid.markAt(square)).join(), outcome !== null);
      if (outcome) games[outcome.winner]++;
      for (const square of outcome ? [] : game.grid.emptySquares()) {
        game.play(square);
        walk();
        game.undo();
      }
    })();
    expect(games).toEqual({ X: 131_184, O: 77_904, null: 46_080 });
    expect(games.X + games.O + games.null).toBe(255_168);
    expect([positions.size, [...positions.values()].filter(Boolean).length]).toEqual([5478, 958]);
  });

  it("keeps the turn after a refused move", () => {
    const game = gameAfter([[1, 1]]);
    expect(() => game.play({ row: 1, column: 1 })).toThrow("occupied");
    expect([game.turn, game.moves.length]).toEqual(["O", 1]);
  });

  it("is won by the other side when one gives up, and then takes no move", () => {
    const game = gameAfter([[1, 1]]);
    game.resign();
    expect(game.outcome).toEqual({ kind: "resignation", winner: "X" });
    expect(() => game.play({ row: 2, column: 2 })).toThrow("over");
  });

  it.each([
    ["one move between people", person, "O", 1],
    ["the computer's reply as well", computer("easy"), "X", 0],
  ])("takes back %s", (_what, opponent, turn, moves) => {
    const game = gameAfter(
      [
        [1, 1],
        [2, 2],
      ],
      opponent,
    );
    game.undo();
    expect([game.turn, game.moves.length, game.grid.emptySquares().length]).toEqual([turn, moves, 9 - moves]);
  });
});
