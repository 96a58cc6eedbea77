import { holdsFigures, holdsNames, isKnown, joined, mayBeOne } from "./headings.ts";
import type { Heading } from "./printed-table.ts";
import { isFigure, overlapOf, type Word } from "./words.ts";

/** A figure that is set to the right may miss a heading that is set to the left by this many characters. */
const SLACK = 3;

/** The cells of a line whose words stand under their headings. Undefined if they do not. */
export function cellsByPosition(words: readonly Word[], headings: readonly Heading[]): string[] | undefined {
  const cells = headings.map(() => "");
  let current: Heading | undefined;
  for (const word of words) {
    const heading = current && goesOn(word, current, headings) ? current : headingFor(word, headings);
    if (!heading) return undefined;
    const place = headings.indexOf(heading);
    const isSecond = cells[place] !== "";
    if (holdsFigures(heading) && (isSecond || !isFigure(word.text))) return undefined;
    // A figure that stands apart from the words before it is no part of them, and has no heading of its own.
    if (isSecond && word.isApart && isFigure(word.text) && /\d/.test(word.text)) return undefined;
    cells[place] += isSecond ? ` ${word.text}` : word.text;
    current = heading;
  }
  return cells;
}

/** Whether a word is more of the name before it. */
function goesOn(word: Word, current: Heading, headings: readonly Heading[]): boolean {
  if (word.isApart || !holdsNames(current)) return false;
  const nearest = nearestTo(word, headings);
  if (!nearest || nearest === current || overlapOf(word, nearest) <= 0) return true;
  return !isFigure(word.text) && Math.abs(word.from - nearest.from) >= 1;
}

function headingFor(word: Word, headings: readonly Heading[]): Heading | undefined {
  const nearest = nearestTo(word, headings);
  if (nearest && overlapOf(word, nearest) > 0) return nearest;
  if (isFigure(word.text)) return nearest && overlapOf(word, nearest) >= -SLACK ? nearest : undefined;
  const ofWords = headings.filter((heading) => !holdsFigures(heading));
  const before = ofWords.findLast(({ from }) => from <= word.from);
  return before && (!word.isApart || holdsNames(before)) && !isKnownLabel(before)
    ? before
    : nearestTo(word, ofWords.some(holdsNames) ? ofWords.filter(holdsNames) : ofWords);
}

const isKnownLabel = (heading: Heading): boolean => /^(?:|place|pos|rank|id|no|lane)$/.test(heading.key);

function nearestTo(word: Word, headings: readonly Heading[]): Heading | undefined {
  let nearest: Heading | undefined;
  for (const heading of headings)
    if (!nearest || overlapOf(word, heading) > overlapOf(word, nearest)) nearest = heading;
  return nearest;
}

/** Two words with one space between them are one heading, unless some row has a figure under each. */
export function joinedByPosition(headings: readonly Heading[], rows: readonly (readonly Word[])[]): Heading[] {
  const filled = rows.map(
    (words) => new Set(words.filter(({ text }) => isFigure(text)).map((word) => nearestTo(word, headings))),
  );
  const result: Heading[] = [];
  for (const [place, right] of headings.entries()) {
    const [left, last] = [headings[place - 1], result.at(-1)];
    const couldJoin = left && !right.isApart && (mayBeOne(left, right) || !(isKnown(left) && isKnown(right)));
    const isOne = couldJoin && !holdsNames(right) && !filled.some((row) => row.has(left) && row.has(right));
    if (isOne && last && !holdsNames(last)) result[result.length - 1] = joined(last, right);
    else result.push(right);
  }
  return result;
}
