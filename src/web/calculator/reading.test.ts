import { expect, it } from "vitest";
import { parseGame, RULES, score } from "../../bowling/index.ts";
import { examplesFor, notationOf } from "./reading.ts";

it.each(RULES)("gives examples of one whole game of %s, each detected as its own notation", (rules) => {
  const examples = Object.entries(examplesFor(rules));
  expect(new Set(examples.map(([, text]) => score(text, { rules }))).size).toBe(1);
  for (const [notation, text] of examples) expect(notationOf(text, parseGame(text, { rules }))).toBe(notation);
});
