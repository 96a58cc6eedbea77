import { FileError } from "../errors.ts";
import type { Line } from "../lines.ts";
import { isErrorCell } from "../mangled.ts";
import { readGameLine } from "./named-line.ts";
import { type GameFileOptions, hasBalls } from "./record.ts";

const HEADING =
  /^(?:#.*|\|[\s|:]*---[\s|:-]*|(?:week|game|round|lane|day|session|match|season|league) #?\d{1,2}:?|scores?|totals?|results?|bowling)$/i;
const DATES_AND_TIMES = /\d{1,4}([-/.])\d\d?\1\d{2,4}|\d\d?:\d\d|\b(?:19|20)\d\d\b/g;

/** A comment, a Markdown rule, or a line such as `Week 3`. It can stand anywhere among the games. */
export function isHeading({ text }: Line): boolean {
  const words = text.trim().replace(/(?<![,;\s])[,;\s]+$/, "");
  return HEADING.test(words) && !isErrorCell(words.replace(/[,;\t].*/, ""));
}

/** Words above the games that hold no game, right or wrong: a phrase, or one word set off by an empty row. */
export function isTitle({ line, text }: Line, next: Line | undefined, options: GameFileOptions): boolean {
  const undated = text.slice(0, 200).replace(DATES_AND_TIMES, "");
  if (mayHoldGame({ line, text: undated }, options)) return false;
  const words = (undated.match(/\p{L}{2,}/gu) ?? []).filter((word) => /[^xfgs]/i.test(word));
  const hasDate = undated !== text;
  const isAboveEmptyRow = next !== undefined && next.line > line + 1;
  return words.length > 1 || (words.length === 1 && (hasDate || isAboveEmptyRow));
}

function mayHoldGame(line: Line, options: GameFileOptions): boolean {
  const marks = line.text.match(/(?<!\p{L})[\dXx/-]+(?!\p{L})|X{3,}/gu) ?? [];
  if (marks.join("").length > 5) return true;
  const record = readGameLine(line, options);
  if (record instanceof FileError) return false;
  const afterName = line.text.slice(record.name?.length);
  return (hasBalls(record.game) && record.game.balls.length > 2) || /[\tX/]/.test(afterName);
}
