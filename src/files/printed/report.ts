import { FileError } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { isSummaryName } from "../summary-rows.ts";
import { isWordy } from "../table.ts";
import { checksOf } from "./arithmetic.ts";
import { cellsByPosition, joinedByPosition } from "./by-position.ts";
import {
  areFamiliar,
  headingsIn,
  holdsFigures,
  holdsNames,
  isUpperLine,
  MOST_WORDS,
  sidesOf,
  withUpperLine,
} from "./headings.ts";
import { cellsInOrder, joinedInOrder } from "./in-order.ts";
import type { Heading, Night, PrintedTable } from "./printed-table.ts";
import { isFigure, isNumber, type PrintedLine, textOf, type Word } from "./words.ts";

/** A header and the lines down to the next. */
interface Block extends Night {
  readonly line: number;
  readonly headings: readonly Heading[];
  readonly upper: readonly Word[];
  readonly title: readonly Word[];
  readonly lines: PrintedLine[];
}

interface Layout {
  readonly headings: readonly Heading[];
  cellsOf(words: readonly Word[], headings: readonly Heading[]): string[] | undefined;
}

const RULE = /^[-=_~*+|─━═\s]*$/;
/** What the top or the foot of a page has. */
const PAGE_EDGE = [
  /\bpage:? \d\d?(?: ?(?:of|\/) ?\d+)?(?:$| [^\d-])/i,
  /^-? ?\d{1,3} ?-?$/,
  /\b\d\d?:\d\d(?::\d\d)? ?[ap]\.?m\b.*\b(?:lanes|printed)\b/i,
  /^(?:printed\b|BLS-|Key\. )|\bwww\.|\b(?:https?|file):|©/i,
];
/** A week's number at the end of some other title, such as that of the lanes to come, is not the sheet's. */
const WEEK = /\bweek (?:no\.? |#)?(\d\d?)(?: of \d+\b| ·)|(?:^|\d[-/.]\d+ )week (?:no\.? |#)?(\d\d?)$/i;
/** The labels of rows that are no bowler's and no team's. */
const NOBODY = /^(?:[LR] )?(?:bye|vacant|vacancy|ghost)(?: team| bowler)?$/i;
const DATE = /\b\d{1,4}([-/.])\d\d?\1\d{2,4}\b/;
/** The titles of lists that have no header, and so would pass for more rows of the table above. */
const OTHER_LIST =
  /^(?!\d+ - )\D*(?:\bhigh (?:scores|averages?|games?|series|individual|scratch|handicap)|season high|top scores|last week's|lane assignments|most improved|honou?r roll)\D*$/i;

const numbersIn = (words: readonly Word[]): number =>
  words.filter(({ text }) => isNumber(text) && /\d\d/.test(text)).length;

const isPageEdge = (text: string): boolean => PAGE_EDGE.some((pattern) => pattern.test(text));

const isSpacedOut = (words: readonly Word[]): boolean => words.slice(1).some(({ isApart }) => isApart);

const isTeamTitle = (words: readonly Word[]): boolean =>
  numbersIn(words) <= 3 && /^\d+ - |^team \d+(?:$| ?[-:])|\bweeks \d+ to \d+$/i.test(textOf(words));

/** Over tables that stand side by side, each title may have a number in it. A row has more. */
function areTitles(words: readonly Word[], headings: readonly Heading[]): boolean {
  const sides = sidesOf(headings);
  return sides.length > 1 && sides.every(({ length }) => length > 2) && numbersIn(words) <= sides.length;
}

/** A line's headings, if it is a header: by its words, or in any language by how they stand over the next line's figures. */
export function headerAt(lines: readonly PrintedLine[], index: number): Heading[] | undefined {
  const { words } = lines[index] as PrintedLine;
  const headings = headingsIn(words);
  if (!headings || isPageEdge(textOf(words))) return undefined;
  if (areFamiliar(headings)) return headings;
  const below = lines[index + 1]?.words ?? [];
  if (words.filter(({ isApart }) => isApart).length < 3 || numbersIn(below) < 2 || numbersIn(words) > 0)
    return undefined;
  const whole = joinedByPosition(headings, [below]);
  const isOverFigures = below.length <= MOST_WORDS && cellsByPosition(below, whole)?.every(Boolean);
  return isOverFigures && isWordy(whole.map(({ text }) => text)) ? headings : undefined;
}

export const withoutRules = (lines: readonly PrintedLine[]): PrintedLine[] =>
  lines.filter(({ words }) => !RULE.test(textOf(words)));

/** Every table of a report, in the order of reading. */
export function tablesIn(lines: readonly PrintedLine[]): PrintedTable[] {
  const blocks = blocksIn(withoutRules(lines)).flatMap(bySide);
  // A page may have too few rows to show how its header is meant, so all under the same header are judged together.
  const layouts = new Map<Block, Layout>();
  for (const alike of groupBy(blocks, ({ headings, upper }) => JSON.stringify([headings, upper]))) {
    const layout = layoutOf(
      alike[0],
      alike.flatMap((block) => block.lines),
    );
    for (const block of alike) layouts.set(block, layout);
  }
  return blocks.map((block) => tableOf(block, layouts.get(block) as Layout));
}

function blocksIn(lines: readonly PrintedLine[]): Block[] {
  const blocks: Block[] = [];
  let night: Night = {};
  let open: PrintedLine[] = [];
  for (const [index, printed] of lines.entries()) {
    const { line, words } = printed;
    if (words.length > MOST_WORDS)
      throw new FileError("bad-row", `a report's line has at most ${MOST_WORDS} words`, line);
    const text = textOf(words);
    const week = WEEK.exec(text)?.slice(1).find(Boolean);
    const headings = week ? undefined : headerAt(lines, index);
    if (week) night = { week, date: DATE.exec(text)?.[0] ?? (week === night.week ? night.date : undefined) };
    if (headings) {
      const takeIf = (fits: (words: readonly Word[]) => boolean): readonly Word[] =>
        open.length > 0 && fits((open.at(-1) as PrintedLine).words) ? (open.pop() as PrintedLine).words : [];
      const upper = takeIf((above) => isUpperLine(above) && (above.length > 1 || Number(above[0]?.from) > 8));
      const title = takeIf((above) => numbersIn(above) === 0 || isTeamTitle(above) || areTitles(above, headings));
      open = [];
      blocks.push({ line, headings, upper, title, lines: open, ...night });
    } else if (OTHER_LIST.test(text)) {
      open = [];
    } else if (week && blocks.at(-1)?.lines === open && blocks.at(-1)?.week !== week) {
      open = [];
      blocks.push({ ...(blocks.at(-1) as Block), title: [], lines: open, ...night });
    } else if (!week && !isPageEdge(text) && !isNobodys(words)) {
      open.push(printed);
    }
  }
  return blocks;
}

function bySide(block: Block): Block[] {
  const sides = sidesOf(block.headings);
  if (sides.length === 1 || !isSpacedOut(block.headings)) return [block];
  return sides.map((headings, side) => {
    const isPast = (word: Word, next: number): boolean => {
      const [before, first] = [sides[next - 1]?.at(-1), sides[next]?.[0]];
      return !before || (first !== undefined && (word.to > first.from || word.from >= (before.to + first.from) / 2));
    };
    const own = (words: readonly Word[]): Word[] =>
      words.filter((word) => isPast(word, side) && !isPast(word, side + 1));
    const lines = block.lines
      .map(({ line, words }) => ({ line, words: own(words) }))
      .filter(({ words }) => words.length > 0);
    return { ...block, headings, lines, upper: own(block.upper), title: own(block.title) };
  });
}

/** Cells are found by where they stand if most rows allow it, and otherwise by their order. */
function layoutOf({ headings, upper }: Block, lines: readonly PrintedLine[]): Layout {
  const rows = lines.map(({ words }) => words).filter((words) => numbersIn(words) > 0 && !isTeamTitle(words));
  const placed = withUpperLine(joinedByPosition(headings, rows), upper);
  const fitting = rows.filter((words) => isSpacedOut(words) && cellsByPosition(words, placed));
  if (fitting.length >= 0.7 * rows.length) return { headings: placed, cellsOf: cellsOfAligned };
  return { headings: joinedInOrder(headings, rows, upper), cellsOf: cellsInOrder };
}

/** A long name pushes its figures along, and text made from a PDF drifts. Their order may then still tell. */
function cellsOfAligned(words: readonly Word[], headings: readonly Heading[]): string[] | undefined {
  const placed = cellsByPosition(words, headings);
  return placed && !checksOf(placed, headings).includes(false) ? placed : (cellsInOrder(words, headings) ?? placed);
}

function tableOf({ line, week, date, title, lines }: Block, { headings, cellsOf }: Layout): PrintedTable {
  const body = lines.map(({ line, words }) => {
    const cells = cellsOf(words, headings);
    const isInOrder = !isSpacedOut(words) || String(cells) !== String(cellsByPosition(words, headings));
    return { line, text: textOf(words), cells, isInOrder, numbers: numbersIn(words) };
  });
  return { line, week, date, title: textOf(title), headings, body };
}

function isNobodys(words: readonly Word[]): boolean {
  const label = textOf(words.filter(({ text }) => !isFigure(text)));
  return words.some(({ text }) => isNumber(text)) && (isSummaryName(label) || NOBODY.test(label));
}

/** Whether a row has a figure of its own, and is more than a name with its place. */
export function hasFigures(cells: readonly string[], headings: readonly Heading[]): boolean {
  const lead = headings.findIndex(holdsNames);
  return headings.some(
    (heading, place) =>
      cells[place] && (holdsFigures(heading) || place > lead) && !(lead < 0 && !/\d/.test(cells[place])),
  );
}
