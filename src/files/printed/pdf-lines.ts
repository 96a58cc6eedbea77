import { cleanText } from "../names.ts";
import type { PrintedLine, Word } from "./words.ts";

/** Some text that a PDF draws in one go. Its place is that of its baseline's start, in points from the top left. */
export interface Piece {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly size: number;
}

// These are parts of a font's size.
const CHARACTER = 0.5;
const SAME_LINE = 0.4;
const NARROWEST_SPACE = 0.12;
const WIDEST_SPACE = 0.65;

/** A PDF has no lines or words, only pieces of text in any order. The lines are numbered through all its pages. */
export function linesOfPages(pages: readonly (readonly Piece[])[]): PrintedLine[] {
  const sizes = pages.flatMap((pieces) => pieces.map(({ size }) => size)).sort((a, b) => a - b);
  const unit = CHARACTER * (sizes[sizes.length >> 1] || 1);
  return pages.flatMap(byLine).map((pieces, index) => ({ line: index + 1, words: wordsOf(pieces, unit) }));
}

function byLine(pieces: readonly Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line?.[0] && piece.y - line[0].y <= SAME_LINE * piece.size) line.push(piece);
    else lines.push([piece]);
  }
  return lines.map((line) => line.sort((a, b) => a.x - b.x));
}

function wordsOf(pieces: readonly Piece[], unit: number): Word[] {
  const words: Word[] = [];
  for (const [index, { text: whole, x, width, size }] of pieces.entries()) {
    // Some programs make bold type by drawing it twice.
    const before = pieces[index - 1];
    if (before?.text === whole && x - before.x < width / 4) continue;
    const placeOf = (character: number): number => (x + (width * character) / whole.length) / unit;
    for (const { 0: found, index: start } of whole.matchAll(/\S+/g)) {
      const [text, from, to] = [cleanText(found), placeOf(start), placeOf(start + found.length)];
      const last = words.at(-1);
      const gap = last ? ((from - last.to) * unit) / size : Number.POSITIVE_INFINITY;
      if (last && start === 0 && Math.abs(gap) < NARROWEST_SPACE)
        words[words.length - 1] = { ...last, text: last.text + text, to };
      else words.push({ text, from, to, isApart: gap > WIDEST_SPACE });
    }
  }
  return words;
}
