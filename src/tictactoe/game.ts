import { TicTacToeError } from "./errors.ts";
import type { Grid } from "./grid.ts";
import type { Outcome } from "./outcome.ts";
import type { Player } from "./players.ts";
import { type Mark, opponentOf, type Square } from "./square.ts";
import { TurnAllocator } from "./turns.ts";

/**
 * A grid, two players and whose turn it is.
 *
 * @example
 * const game = new Game(new Grid(), { X: human(input), O: computer("best") });
 * game.play({ row: 2, column: 2 });
 */
export class Game {
  readonly grid: Grid;
  readonly #players: Readonly<Record<Mark, Player>>;
  readonly #turns = new TurnAllocator();
  readonly #moves: Square[] = [];
  #resigned = false;

  constructor(grid: Grid, players: Readonly<Record<Mark, Player>>) {
    this.grid = grid;
    this.#players = players;
  }

  get turn(): Mark {
    return this.#turns.current;
  }

  /** The player whose turn it is. */
  get player(): Player {
    return this.#players[this.turn];
  }

  get moves(): readonly Square[] {
    return [...this.#moves];
  }

  /** Null while the game goes on. */
  get outcome(): Outcome | null {
    const winner = opponentOf(this.turn);
    if (this.#resigned) return { kind: "resignation", winner };
    const line = this.grid.lineOf(winner);
    if (line) return { kind: "line", winner, line };
    return this.grid.isFull() ? { kind: "draw", winner: null } : null;
  }

  get canUndo(): boolean {
    return !this.#resigned && this.#movesToUndo() <= this.#moves.length;
  }

  play(square: Square): void {
    this.#checkUnfinished();
    this.grid.place(square, this.turn);
    this.#moves.push(square);
    this.#turns.pass();
  }

  /** Takes back the last move that a person made, with the computer's reply to it. */
  undo(): void {
    if (!this.canUndo) return;
    for (const square of this.#moves.splice(-this.#movesToUndo())) {
      this.grid.clear(square);
      this.#turns.pass();
    }
  }

  /** The player whose turn it is gives up. */
  resign(): void {
    this.#checkUnfinished();
    this.#resigned = true;
  }

  #movesToUndo(): number {
    return this.#players[opponentOf(this.turn)].isHuman ? 1 : 2;
  }

  #checkUnfinished(): void {
    if (this.outcome) throw new TicTacToeError("game-over", "The game is over.");
  }
}
