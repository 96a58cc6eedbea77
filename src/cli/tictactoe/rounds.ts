import {
  computer,
  Game,
  Grid,
  type GridOptions,
  human,
  type Level,
  type Player,
  playGame,
  seededRandom,
} from "../../tictactoe/index.ts";
import { paintFor } from "../terminal/text.ts";
import { Keyboard } from "./keyboard.ts";
import { screen } from "./screen.ts";

export interface Match {
  readonly x: Level | "human";
  readonly o: Level | "human";
  readonly grid: GridOptions;
  readonly seed?: number | undefined;
}

/** Plays one game through a pipe, and on a terminal as many as the players like. */
export async function playRounds({ x, o, grid, seed }: Match): Promise<void> {
  const keyboard = new Keyboard();
  const random = seed === undefined ? Math.random : seededRandom(seed);
  const player = (level: Level | "human"): Player => (level === "human" ? human(keyboard) : computer(level, random));
  const output = screen(console.log, paintFor(process.stdout));
  const tally = { X: 0, O: 0, drawn: 0 };
  const keys = x === "human" || o === "human" ? " Type row,column, or u to undo, h for a hint, q to give up." : "";
  console.log(`Get ${new Grid(grid).line} in a line.${keys}`);
  try {
    do {
      const { winner } = await playGame(new Game(new Grid(grid), { X: player(x), O: player(o) }), output);
      if (!process.stdin.isTTY || !process.stdout.isTTY) return;
      tally[winner ?? "drawn"]++;
      console.log(`\nTally: X ${tally.X}, O ${tally.O}, drawn ${tally.drawn}`);
    } while (/^\s*y/i.test((await keyboard.ask("Another round? (y/n)")) ?? ""));
  } finally {
    keyboard.close();
  }
}
