import type { Position } from "./position.ts";
import { other, Prospects, type Side } from "./prospects.ts";

/** The positions looked at for a move with a line of five, about a second's work. Each costs more as the line grows. */
const BUDGET = 150_000;
const MOVES_TRIED = 10;
const WIN = 2 ** 64;

/** A good move on a board too large to solve: alpha-beta over the most urgent squares, ever deeper until the budget is spent. */
export function lookAhead(position: Position): number {
  const prospects = new Prospects(position);
  const { empty, runs } = position;
  let budget = BUDGET * Math.min(1, 5 / (runs[0]?.length ?? 5));

  function valueAfter(square: number, side: Side, depth: number, alpha: number, beta: number): number {
    prospects.place(square, side);
    const worth = -value(other(side), depth, -beta, -alpha);
    prospects.lift(square, side);
    return worth;
  }

  function value(side: Side, depth: number, alpha: number, beta: number): number {
    budget--;
    if (prospects.wins(side).length > 0) return WIN;
    const [threat, second] = prospects.wins(other(side));
    if (second !== undefined) return -WIN;
    // A forced block is no choice, so it costs no depth.
    if (threat !== undefined) return valueAfter(threat, side, depth, alpha, beta);
    if (depth === 0 || budget <= 0) return prospects.lead(side);
    let best: number | undefined;
    for (const square of prospects.mostUrgent(empty, MOVES_TRIED)) {
      best = Math.max(best ?? -WIN, valueAfter(square, side, depth - 1, Math.max(alpha, best ?? -WIN), beta));
      if (best >= beta) break;
    }
    return best ?? 0;
  }

  const moves = prospects.mostUrgent(empty, 2 * MOVES_TRIED);
  let chosen = moves[0] as number;
  for (let depth = 0; depth < empty.length; depth++) {
    let best = { square: chosen, worth: -WIN };
    for (const square of new Set([chosen, ...moves])) {
      const worth = valueAfter(square, 0, depth, best.worth, WIN);
      if (worth > best.worth) best = { square, worth };
    }
    // A search that ran out of budget is only half done, so the one before it stands.
    if (budget <= 0) break;
    chosen = best.square;
    if (Math.abs(best.worth) === WIN) break;
  }
  return chosen;
}
