import { BowlingError } from "../../bowling/errors.ts";
import { parseGame, type Rules } from "../../bowling/index.ts";
import { neverClosed, splitCells } from "../csv-rows.ts";
import { FileError } from "../errors.ts";
import type { Line } from "../lines.ts";
import { checkNotAnError, checkUnmangled } from "../mangled.ts";
import { withoutStar } from "../names.ts";
import { type GameFileOptions, type GameRecord, type GameResult, onLine } from "./record.ts";

export interface NamedLine {
  readonly name: string | null;
  readonly text: string;
}

const NOT_A_MARK = /[^\P{L}xfgs]/iu;
const FIVE_PIN_FRAME = /^(?:h[ps]?|c\/o|[acrls])[-\d/fx]*$|^x*(?:hp|hs)/i;

/** A word that no game contains. A frame with a typing slip in it, such as `7Q` or `X7/Q`, is not one. */
function isWord(token: string, rules: Rules | undefined): boolean {
  if (/^(?:&|\w{1,3}\.)$/.test(token)) return true;
  if (!NOT_A_MARK.test(token) || token.includes("/") || (rules === "five-pin" && FIVE_PIN_FRAME.test(token)))
    return false;
  return !/^[-\dxX]{2}|^[-\d].?$/.test(token);
}

/** Splits the name, if there is one, from the front of a line. A tab, a colon or quotes say for sure where it ends. */
export function splitName(line: string, rules: Rules | undefined): NamedLine {
  const text = line.trim().replace(/(?<![\s,;])[\s,;]+$/, "");
  if (/^"|[,;\t]\s*"/.test(text)) return fromCells(text, rules);
  const [, field, rest] = /^([^\t:]*)[\t:](.*)$/s.exec(text) ?? [];
  if (field !== undefined && isName(field, rules))
    return { name: withoutStar(field.trim()), text: withCommas(rest ?? "") };

  const start = startOfGame(text, rules);
  const name = text.slice(0, start).replace(/(?<![\s,;|])[\s,;|]+$/, "");
  // One letter alone is more likely a slip in the first frame than a name.
  if (name.length < 2 && !/\P{ASCII}|^.[,;]/u.test(text.slice(0, 2))) return { name: null, text: withCommas(text) };
  return withNumberInName(name, text.slice(name.length), withCommas(text.slice(start)));
}

/** Undefined for a line with a quotation mark that is never closed. */
export function trySplitName(line: string, rules: Rules | undefined): NamedLine | undefined {
  try {
    return splitName(line, rules);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** The offset of the first token that is no word. In a line of nothing but words, the last is taken for the game. */
function startOfGame(text: string, rules: Rules | undefined): number {
  if (!NOT_A_MARK.test(text)) return 0;
  const tokens = [...text.matchAll(/[^\s,;|]+/g)];
  const firstOfGame = tokens.find(([token]) => !isWord(token, rules));
  if (firstOfGame) return firstOfGame.index;
  const last = tokens.at(-1);
  return last && tokens.length > 1 ? last.index : 0;
}

const isName = (field: string, rules: Rules | undefined): boolean =>
  field.split(/\s+|(?<=\p{L}{2})\/(?=\p{L}{2})/u).some((token) => isWord(token, rules)) ||
  /^\p{Lu}\p{Ll}+$/u.test(field);

/** In `Team 2,X 7/` and `Ann G;X 7/` the name runs on to the delimiter, since no game is written that way. */
function withNumberInName(name: string, after: string, text: string): NamedLine {
  const [, more, delimiter, rest = ""] = /^( [^\s,;|]{1,3})([,;])\s*(.*)$/s.exec(after) ?? [];
  return more && delimiter && !rest.includes(delimiter) && rest.length > 3
    ? { name: name + more, text: rest }
    : { name: name || null, text };
}

function fromCells(line: string, rules: Rules | undefined): NamedLine {
  const delimiter = /"\s*([,;\t])|([,;\t])\s*"/.exec(line)?.slice(1).find(Boolean) ?? ",";
  const cells = splitCells(line, delimiter);
  if (!cells) throw neverClosed();
  const [first = "", ...rest] = cells;
  if (rest.length === 0) return first.includes('"') ? { name: null, text: first } : splitName(first, rules);
  return isName(first, rules)
    ? { name: withoutStar(first), text: rest.join(",") }
    : { name: null, text: cells.join(",") };
}

/** Tabs stand between cells, so an empty one is a hole in the game and must not close up as spaces would. */
const withCommas = (text: string): string => (/[,;|]/.test(text) ? text.trim() : text.trim().replaceAll("\t", ","));

export function readGameLine({ line, text: whole }: Line, options: GameFileOptions): GameResult {
  return onLine(line, (): GameRecord => {
    if (whole.includes("#")) for (const cell of whole.split(/[,;\t]/)) checkNotAnError(cell.trim());
    checkUnmangled(whole.trim());
    const { name, text } = splitName(whole, options.rules);
    if (name) checkUnmangled(text);
    if (text === "") throw new FileError("bad-row", `"${name}" has no game`);
    try {
      return { line, name, date: null, game: parseGame(text, options) };
    } catch (error) {
      if (error instanceof BowlingError && mayBeEndOfName(error, whole))
        error.message += ". If that is part of a name, put a colon after the name";
      throw error;
    }
  });
}

/** Whether a ball of the first frame cannot be read, on a line that has words and does not say where they end. */
function mayBeEndOfName({ frame, ball, code }: BowlingError, line: string): boolean {
  const isInFirstFrame = frame === 1 && ball !== undefined;
  return isInFirstFrame && code !== "too-many-pins" && NOT_A_MARK.test(line) && !/[\t:]/.test(line);
}
