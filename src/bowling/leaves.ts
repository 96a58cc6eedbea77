import { orThrow } from "./errors.ts";
import { pinNumbers, pinSet } from "./pins.ts";

/** The pins that each pin can carry with it: the two behind it, and for 2 and 3 the sleeper in line. */
const BEHIND: Readonly<Record<number, readonly number[]>> = {
  2: [4, 5, 8],
  3: [5, 6, 9],
  4: [7, 8],
  5: [8, 9],
  6: [9, 10],
};

const SIDE_BY_SIDE = [
  { left: 2, right: 3, ahead: 1 },
  { left: 4, right: 5, ahead: 2 },
  { left: 5, right: 6, ahead: 3 },
  { left: 7, right: 8, ahead: 4 },
  { left: 8, right: 9, ahead: 5 },
  { left: 9, right: 10, ahead: 6 },
];

const NAMES: Readonly<Record<string, readonly string[]>> = {
  bedposts: ["7-10"],
  "baby split": ["2-7", "3-10"],
  "big four": ["4-6-7-10"],
  "Greek church": ["4-6-7-8-10", "4-6-7-9-10"],
  "sour apple": ["5-7-10"],
  "dime store": ["5-7", "5-10"],
  Cincinnati: ["7-9", "8-10"],
  "Christmas tree": ["2-7-10", "3-7-10"],
  bucket: ["2-4-5-8", "3-5-6-9"],
  washout: ["1-2-10", "1-2-4-10", "1-3-7", "1-3-6-7"],
  "picket fence": ["1-2-4-7", "1-3-6-10"],
  sleeper: ["1-5", "2-8", "3-9"],
};

const inOrder = (standing: readonly number[]): number[] => pinNumbers(orThrow(pinSet(standing, 10)));
const linked = (a: number, b: number): boolean => BEHIND[Math.min(a, b)]?.includes(Math.max(a, b)) ?? false;

function standTogether(pins: readonly number[]): boolean {
  const group = new Set(pins.slice(0, 1));
  for (const member of group) for (const pin of pins) if (linked(member, pin)) group.add(pin);
  return group.size === pins.length;
}

/**
 * Whether these pins, left by a first ball, are a split: the head pin is down, and there is a gap between
 * the others or just ahead of two of them.
 *
 * @example
 * isSplit([7, 10]); // true
 * isSplit([2, 8]); // false
 */
export function isSplit(standing: readonly number[]): boolean {
  const pins = inOrder(standing);
  const up = (pin: number): boolean => pins.includes(pin);
  if (up(1) || pins.length < 2) return false;
  return !standTogether(pins) || SIDE_BY_SIDE.some(({ left, right, ahead }) => up(left) && up(right) && !up(ahead));
}

/**
 * What bowlers call a leave of a ten-pin rack, or null if it has no common name.
 *
 * @example
 * leaveName([4, 6, 7, 10]); // "big four"
 */
export function leaveName(standing: readonly number[]): string | null {
  const leave = inOrder(standing).join("-");
  return Object.keys(NAMES).find((name) => NAMES[name]?.includes(leave)) ?? null;
}
