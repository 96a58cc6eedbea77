import stringWidth from "string-width";
import type { Line } from "../lines.ts";

const TAB_STOP = 8;

/** A stretch across the page, measured in characters. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Word extends Span {
  readonly text: string;
  /** Whether more than one space stands before it. */
  readonly isApart: boolean;
}

export interface PrintedLine {
  readonly line: number;
  readonly words: readonly Word[];
}

/** `30 1/2` is one figure. Where there are columns, the rest of its line stays in place. */
const withHalves = (text: string): string => text.replace(/(?<=\d) 1\/2\b/g, text.includes("  ") ? "½   " : "½");

export function printedLine({ line, text }: Line): PrintedLine {
  const words: Word[] = [];
  let end = 0;
  for (const [piece] of withHalves(text).matchAll(/\t|\s|\S+/g)) {
    const from = end;
    if (piece === "\t") end += TAB_STOP - (end % TAB_STOP);
    else end += /^[ -~]+$/.test(piece) ? piece.length : stringWidth(piece);
    const gap = from - (words.at(-1)?.to ?? Number.NEGATIVE_INFINITY);
    if (piece.trim()) words.push({ text: piece, from, to: end, isApart: gap > 1 });
  }
  return { line, words };
}

export const textOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(" ");

/** Negative for two that are so far apart. */
export const overlapOf = (one: Span, other: Span): number =>
  Math.min(one.to, other.to) - Math.max(one.from, other.from);

const NUMBER = /^(?:bk|[a-z]|[$+.-])?(?:\d[\d,.]{0,11}½?|½)(?:\+\dA|[%*†‡§a-z])?$/i;

/** A number, perhaps with a mark as in `a118` or `bk165`. */
export const isNumber = (text: string): boolean => NUMBER.test(text);

/** A number, or what stands in place of one. */
export const isFigure = (text: string): boolean =>
  isNumber(text) || /^(?:[-–—]{1,3}|[avf]|abs|absent|blind|dn[bps]|wd|n\/a)$/i.test(text);

/** A figure's value without its marks, or the stop in 4.530. One that has no digits is 0. */
export function amountIn(text: string): number {
  const [digits = "0"] =
    /\d+(?:\.\d+)?/.exec(text.replace(/,(?=\d{3}\b)|(?<=^[1-9]\d{0,2})\.(?=\d{3}$)/g, "").replace(",", ".")) ?? [];
  return Number(digits) + (text.includes("½") ? 0.5 : 0);
}
