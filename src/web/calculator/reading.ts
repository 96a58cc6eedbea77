import {
  BowlingError,
  bowl,
  formatGame,
  type Game,
  type Notation,
  parseGame,
  type ReadOptions,
  type Rules,
  startGame,
} from "../../bowling/index.ts";
import { hasKata } from "../../bowling/notation/notations.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import { scoreSheet } from "../../bowling/sheet.ts";

export const NOTATION_NAMES: Readonly<Record<Notation, string>> = {
  counts: "counts, a number a ball",
  sheet: "a score sheet, where a dash is a miss",
  kata: "a kata, with two characters a frame",
};

export function tryToRead(text: string, options: ReadOptions): Game | BowlingError {
  try {
    return parseGame(text, options);
  } catch (error) {
    if (error instanceof BowlingError) return error;
    throw error;
  }
}

/** The notation in which a text gives the game that was detected in it. */
export function notationOf(text: string, game: Game): Notation {
  const givesGame = (notation: Notation): boolean =>
    JSON.stringify(tryToRead(text, { rules: game.rules, notation })) === JSON.stringify(game);
  return (["counts", "sheet"] as const).find(givesGame) ?? "kata";
}

/** How many places below the best count each ball of the example is. */
const EXAMPLE_SLIPS = [0, 3, 0, 1, 1, 0, 0, 2, 0, 4, 2, 1];

/** One game that suits the rules, in each notation that can hold it. */
export function examplesFor(rules: Rules): Partial<Record<Notation, string>> {
  let game = startGame({ rules });
  for (let next = scoreSheet(game).next; next; next = scoreSheet(game).next) {
    const slip = EXAMPLE_SLIPS[game.balls.length % EXAMPLE_SLIPS.length] as number;
    game = bowl(game, next.counts[Math.max(0, next.counts.length - 1 - slip)] as number);
  }
  const examples = { sheet: formatGame(game, "sheet"), counts: formatGame(game, "counts") };
  return hasKata(disciplineOf(rules)) ? { ...examples, kata: formatGame(game, "kata") } : examples;
}
