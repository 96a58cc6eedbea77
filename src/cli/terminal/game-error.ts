import type { BowlingError } from "../../bowling/index.ts";
import { printable } from "../../reports/writers/text.ts";
import type { Paint } from "./text.ts";

const CHARACTERS_AROUND = 36;
const FILE_NAME = /\.(?:csv|tsv|txt|xlsx|pdf)$/i;

/** An error's message, and under it the game with a pointer at the offending character. */
export function drawGameError({ message, index, code }: BowlingError, game: string, paint: Paint): string {
  if (FILE_NAME.test(game)) return "That is a file's name, and not a game. To read a file, use pinfall score --file.";
  const reason = printable(
    code === "ambiguous-notation" ? message.replace("the notation option", "--notation") : message,
  );
  if (index === undefined) return reason;
  const start = game.length <= 2 * CHARACTERS_AROUND ? 0 : Math.max(0, index - CHARACTERS_AROUND);
  const excerpt = printable(game.slice(start, start + 2 * CHARACTERS_AROUND));
  return `${reason}\n\n  ${excerpt}\n  ${" ".repeat(index - start)}${paint(["bold", "red"], "^")}`;
}
