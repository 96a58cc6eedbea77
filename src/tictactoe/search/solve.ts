import type { Position } from "./position.ts";

/** Both players' squares then fit in one 32-bit key. */
export const MAX_SOLVED_SQUARES = 16;

const BEYOND_ANY_VALUE = MAX_SOLVED_SQUARES + 1;

const asBits = (squares: readonly number[]): number => squares.reduce((bits, square) => bits | (1 << square), 0);
const isSingle = (bits: number): boolean => (bits & (bits - 1)) === 0;

/**
 * The perfect move, by alpha-beta search to the end of the game. A win is worth the squares that were empty before
 * it, so a quicker win is better and a slower loss less bad. The player to move must have no win in one.
 */
export function solve({ runs, mine, theirs, empty }: Position): number {
  const lines = runs.map(asBits);
  const runsThrough = (square: number): number => runs.filter((run) => run.includes(square)).length;
  const busiestFirst = empty.toSorted((a, b) => runsThrough(b) - runsThrough(a)).map((square) => 1 << square);
  const bounds = new Map<number, { least: number; most: number }>();

  function value(me: number, them: number, squaresLeft: number, floor: number, ceiling: number): number {
    let threats = 0;
    let least = 0;
    let most = 0;
    for (const line of lines) {
      if ((line & them) === 0) {
        if (isSingle(line & ~me)) return squaresLeft;
        most = Math.max(0, squaresLeft - 2);
      }
      if ((line & me) === 0) {
        if (isSingle(line & ~them)) threats |= line & ~them;
        least = 1 - squaresLeft;
      }
    }
    if (!isSingle(threats)) return 1 - squaresLeft;

    const key = (me << MAX_SOLVED_SQUARES) | them;
    const known = bounds.get(key) ?? { least, most };
    if (known.least >= ceiling || known.least === known.most) return known.least;
    if (known.most <= floor) return known.most;
    const [alpha, beta] = [Math.max(floor, known.least), Math.min(ceiling, known.most)];
    let best = -BEYOND_ANY_VALUE;
    for (const move of threats ? [threats] : busiestFirst) {
      if (move & (me | them)) continue;
      best = Math.max(best, -value(them, me | move, squaresLeft - 1, -beta, -Math.max(alpha, best)));
      if (best >= beta) break;
    }
    if (best > alpha) known.least = best;
    if (best < beta) known.most = best;
    bounds.set(key, known);
    return best;
  }

  let best = { square: -1, worth: -BEYOND_ANY_VALUE };
  for (const square of empty) {
    const worth = -value(asBits(theirs), asBits([...mine, square]), empty.length - 1, -BEYOND_ANY_VALUE, -best.worth);
    if (worth > best.worth) best = { square, worth };
  }
  return best.square;
}
