import {
  computer,
  Game,
  Grid,
  type GridOptions,
  human,
  type Level,
  type Mark,
  type Square,
} from "../../tictactoe/index.ts";
import { store, stored } from "../app/storage.ts";

const NAME = "pinfall.tictactoe";

export type Seat = Level | "human";

/** All that a reload must bring back. */
export interface Table {
  readonly shape: GridOptions;
  readonly seats: Readonly<Record<Mark, Seat>>;
  readonly moves: readonly Square[];
}

const FIRST_TABLE: Table = { shape: { rows: 3, columns: 3 }, seats: { X: "human", O: "medium" }, moves: [] };

/** Moves come from taps and from the worker, so the game asks its players only who is a person. */
export function replayed({ shape, seats, moves }: Table): Game {
  const player = (seat: Seat) => (seat === "human" ? human({ read: async () => null }) : computer(seat));
  const game = new Game(new Grid(shape), { X: player(seats.X), O: player(seats.O) });
  for (const square of moves) game.play(square);
  return game;
}

/** The game that this browser last played, unless there is none that can be replayed. */
export function keptTable(): Table {
  const table = stored<Table>(NAME) ?? FIRST_TABLE;
  try {
    replayed(table);
    return table;
  } catch {
    return FIRST_TABLE;
  }
}

export const keepTable = (table: Table): void => void store(NAME, table);
