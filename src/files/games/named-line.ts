import { parseGame } from "../../bowling/index.ts";
import { FileError } from "../errors.ts";
import type { Line } from "../lines.ts";
import { checkNotAnError, checkUnmangled } from "../mangled.ts";
import { splitCells } from "../text-table.ts";
import { type GameFileOptions, type GameRecord, type GameResult, onLine } from "./record.ts";

export interface NamedLine {
  readonly name: string | null;
  readonly text: string;
}

const NOT_A_MARK = /[^\P{L}xfgs]/iu;
const FIVE_PIN_FRAME = /^(?:h[ps]?|c\/o|[acrls])[-\d/fx]*$|^x*(?:hp|hs)/i;

/** A word that no game contains. A frame with a typing slip in it, such as `7Q` or `X7/Q`, is not one. */
function isWord(token: string, fivePin: boolean): boolean {
  if (/^(?:&|\w{1,3}\.)$/.test(token)) return true;
  if (!NOT_A_MARK.test(token) || token.includes("/") || (fivePin && FIVE_PIN_FRAME.test(token))) return false;
  return !/^[-\dxX]{2}|^[-\d].?$/.test(token);
}

/** Splits the name, if there is one, from the front of a line. A tab, a colon or quotes say for sure where it ends. */
export function splitName(line: string, fivePin: boolean): NamedLine {
  const text = line.trim().replace(/(?<![\s,;])[\s,;]+$/, "");
  if (/^"|[,;\t]\s*"/.test(text)) return fromCells(text, fivePin);
  const [, field, rest] = /^([^\t:]*)[\t:](.*)$/s.exec(text) ?? [];
  if (field !== undefined && isName(field, fivePin)) return { name: field.trim(), text: withCommas(rest ?? "") };

  const tokens = NOT_A_MARK.test(text) ? [...text.matchAll(/[^\s,;|]+/g)] : [];
  const words = tokens.findIndex(([token]) => !isWord(token, fivePin));
  const start = (words < 0 ? (tokens.length > 1 ? tokens.at(-1) : undefined) : tokens[words])?.index ?? 0;
  const name = text.slice(0, start).replace(/(?<![\s,;|])[\s,;|]+$/, "");
  // One letter alone is more likely a slip in the first frame than a name.
  if (name.length < 2 && !/\P{ASCII}|^.[,;]/u.test(text.slice(0, 2))) return { name: null, text: withCommas(text) };
  return withNumberInName(name, text.slice(name.length), withCommas(text.slice(start)));
}

const isName = (field: string, fivePin: boolean): boolean =>
  field.split(/\s+|(?<=\p{L}{2})\/(?=\p{L}{2})/u).some((token) => isWord(token, fivePin)) ||
  /^\p{Lu}\p{Ll}+$/u.test(field);

/** In `Team 2,X 7/` and `Ann G;X 7/` the name runs on to the delimiter, since no game is written that way. */
function withNumberInName(name: string, after: string, text: string): NamedLine {
  const [, more, delimiter, rest = ""] = /^( [^\s,;|]{1,3})([,;])\s*(.*)$/s.exec(after) ?? [];
  return more && delimiter && !rest.includes(delimiter) && rest.length > 3
    ? { name: name + more, text: rest }
    : { name: name || null, text };
}

function fromCells(line: string, fivePin: boolean): NamedLine {
  const delimiter = /"\s*([,;\t])|([,;\t])\s*"/.exec(line)?.slice(1).find(Boolean) ?? ",";
  const cells = splitCells(line, delimiter);
  if (!cells) throw new FileError("bad-row", "a quotation mark opens here and is never closed");
  const [first = "", ...rest] = cells;
  if (rest.length === 0) return first.includes('"') ? { name: null, text: first } : splitName(first, fivePin);
  return isName(first, fivePin) ? { name: first, text: rest.join(",") } : { name: null, text: cells.join(",") };
}

/** Tabs stand between cells, so an empty one is a hole in the game and must not close up as spaces would. */
const withCommas = (text: string): string => (/[,;|]/.test(text) ? text.trim() : text.trim().replaceAll("\t", ","));

export function readGameLine({ line, text: whole }: Line, options: GameFileOptions): GameResult {
  const result = onLine(line, (): GameRecord => {
    if (whole.includes("#")) for (const cell of whole.split(/[,;\t]/)) checkNotAnError(cell.trim());
    checkUnmangled(whole.trim());
    const { name, text } = splitName(whole, options.rules === "five-pin");
    if (name) checkUnmangled(text);
    if (text === "") throw new FileError("bad-row", `"${name}" has no game`);
    return { line, name, date: null, game: parseGame(text, options) };
  });
  if (
    result instanceof FileError &&
    /^Line \d+: Frame 1,/.test(result.message) &&
    NOT_A_MARK.test(whole) &&
    !/[\t:]/.test(whole) &&
    result.code !== "too-many-pins"
  ) {
    result.message += ". If that is part of a name, put a colon after the name";
  }
  return result;
}
