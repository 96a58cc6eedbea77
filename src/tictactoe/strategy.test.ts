import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chooseMove, computer, Game, Grid, human, seededRandom } from "./index.ts";

const person = human({ read: async () => null });
const newGame = (options) => new Game(new Grid(options), { X: person, O: person });

function playOut(options, levels, seed = 1) {
  const game = newGame(options);
  const random = seededRandom(seed);
  while (!game.outcome) game.play(chooseMove(game.grid, game.turn, levels[game.turn], random));
  return game;
}

/** Plain minimax: what a move is worth to its player, a quicker win being worth more. */
function worthOf(game, square) {
  game.play(square);
  const { outcome, grid } = game;
  const empty = grid.emptySquares();
  const worth = outcome
    ? outcome.winner
      ? empty.length + 1
      : 0
    : 0 - Math.max(...empty.map((reply) => worthOf(game, reply)));
  game.undo();
  return worth;
}

describe("best", () => {
  it.each(["X", "O"])("as %s loses to no sequence of moves on 3 by 3", (side) => {
    const winners = new Set();
    for (let seed = 0; seed < 10; seed++) {
      const [game, random] = [newGame(), seededRandom(seed)];
      (function walk() {
        if (game.outcome) return void winners.add(game.outcome.winner);
        for (const square of game.turn === side
          ? [chooseMove(game.grid, side, "best", random)]
          : game.grid.emptySquares()) {
          game.play(square);
          walk();
          game.undo();
        }
      })();
    }
    expect(winners).toEqual(new Set([side, null]));
  });

  it.each([
    [3, 3, 3, null],
    [4, 4, 4, null],
    [4, 3, 3, "X"],
    [4, 4, 3, "X"],
  ])("against itself on %i by %i with a line of %i has the winner %s", (rows, columns, line, winner) => {
    expect(playOut({ rows, columns, line }, { X: "best", O: "best" }).outcome.winner).toBe(winner);
  });

  it("wins as quickly, and loses as slowly, as plain minimax", () => {
    const shapes = fc.constantFrom([3, 3, 3], [4, 4, 3], [4, 4, 4], [3, 5, 4], [2, 8, 3], [1, 12, 3], [3, 4, 3]);
    fc.assert(
      fc.property(shapes, fc.nat(), ([rows, columns, line], seed) => {
        const [game, random] = [newGame({ rows, columns, line }), seededRandom(seed)];
        while (!game.outcome && game.grid.emptySquares().length > 7)
          game.play(chooseMove(game.grid, game.turn, "medium", random));
        fc.pre(!game.outcome);
        const best = Math.max(...game.grid.emptySquares().map((square) => worthOf(game, square)));
        expect(worthOf(game, chooseMove(game.grid, game.turn, "best", random))).toBe(best);
      }),
      { numRuns: 60 },
    );
  });

  it("varies among equal moves", () => {
    const openings = Array.from({ length: 80 }, (_, seed) =>
      JSON.stringify(chooseMove(new Grid(), "X", "best", seededRandom(seed))),
    );
    expect(new Set(openings).size).toBe(9);
  });

  it("beats medium on a large board, the same way for the same seed", () => {
    const [first, second] = [1, 1].map((seed) => playOut({ rows: 9 }, { X: "medium", O: "best" }, seed));
    expect(first.outcome.winner).toBe("O");
    expect(second.moves).toEqual(first.moves);
  });
});

it.each(["medium", "best"])(
  "%s takes a win before it blocks, and blocks otherwise, on the largest board",
  async (level) => {
    const grid = new Grid({ rows: 19 });
    for (let column = 1; column <= 4; column++) grid.place({ row: 1, column }, "X");
    expect(await computer(level).choose(grid, "O")).toEqual({ kind: "move", square: { row: 1, column: 5 } });
    for (let column = 16; column <= 19; column++) grid.place({ row: 19, column }, "O");
    expect(chooseMove(grid, "O", level)).toEqual({ row: 19, column: 15 });
  },
);
