import { notText } from "./encodings.ts";
import { FileError } from "./errors.ts";
import type { Line } from "./lines.ts";

const BY_START: readonly (readonly [kind: string, start: RegExp])[] = [
  ["JSON", /^\s*(?:\{\s*["}]|\[\s*[{["]|\[\s*\n)/],
  ["a web page or XML", /^\s*<[?!a-z]/i],
  ["rich text", /^\{\\rtf/],
];

/** An item of a list with a key, a key with a list or keys below it, or a key that is no bowler's name. */
const YAML =
  /^ *- [\w-]+:(?: |$)|^[a-z_]+:\n +[\w-]+:|^[\w ]+:\n +- |^[a-z_]+:\n- |^ *(?:date|name|player|bowler|frames): /m;

/** Refuses, as a whole, a text whose first lines show it to be of a kind that is not read. */
export function checkKindOfText(sample: readonly Line[]): void {
  const start = sample.map(({ text }) => text.slice(0, 200).trimEnd()).join("\n");
  if (start.includes("\0")) throw notText();
  const kind = BY_START.find(([, pattern]) => pattern.test(start))?.[0] ?? (YAML.test(start) && "YAML");
  if (kind) throw new FileError("unreadable-file", `This file is ${kind}. Save its scores as CSV, xlsx or plain text.`);
}
