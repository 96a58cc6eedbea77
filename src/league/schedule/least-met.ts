import { roundRobin } from "../../competition/round-robin.ts";

/** Two teams that meet. */
export type Pair = readonly number[];

/** The opponent of a team that has none. */
export const BYE = 0;

/** A week, with the meetings that stand in it and the teams that are still to be paired. */
export interface Round {
  readonly settled: readonly Pair[];
  readonly unpaired: readonly number[];
}

// Each of these outweighs all that the lesser costs can add up to in one round.
const COST_OF_REPEAT = 2 ** 15;
const COST_OF_SUCCESSIVE_WEEKS = 2 ** 40;

/**
 * Each round's new pairs. Above all, teams do not meet in successive weeks. Next come those that have met least, and of
 * those the ones that met longest ago.
 */
export function pairLeastMet(rounds: readonly Round[]): Pair[][] {
  const roundsMet = new Map<number, number[]>();
  const metIn = (pair: Pair): readonly number[] => roundsMet.get(keyOf(pair)) ?? [];
  const meet = (pair: Pair, round: number): void => void roundsMet.set(keyOf(pair), [...metIn(pair), round]);
  for (const [round, { settled }] of rounds.entries()) for (const pair of settled) meet(pair, round);

  return rounds.map(({ unpaired }, round) => {
    const pairs = cheapestPairs(unpaired, (pair) => costOf(metIn(pair), round));
    // Teams that meet again change lanes.
    const turned = pairs.map((pair) => (metIn(pair).length % 2 === 0 ? pair : pair.toReversed()));
    for (const pair of turned) meet(pair, round);
    return turned;
  });
}

const keyOf = ([one = BYE, other = BYE]: Pair): number => Math.min(one, other) * 2 ** 15 + Math.max(one, other);

function costOf(met: readonly number[], round: number): number {
  if (met.length === 0) return 0;
  let nearest = Number.POSITIVE_INFINITY;
  for (const other of met) nearest = Math.min(nearest, Math.abs(other - round));
  return (nearest === 1 ? COST_OF_SUCCESSIVE_WEEKS : 0) + COST_OF_REPEAT * met.length ** 2 - nearest;
}

/** The best round of the circle, improved by exchanging opponents for as long as that helps. */
function cheapestPairs(teams: readonly number[], cost: (pair: Pair) => number): Pair[] {
  const size = teams.length + (teams.length % 2);
  let best: Pair[] = [];
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < size - 1; round++) {
    const pairs = roundRobin(size, round).map((places) => places.map((place) => teams[place - 1] ?? BYE));
    const total = pairs.reduce((sum, pair) => sum + cost(pair), 0);
    if (total < least) [best, least] = [pairs, total];
  }
  while (exchangeOpponents(best, cost));
  return best;
}

/** Goes once through every two pairs, and says whether it found anything to improve. */
function exchangeOpponents(pairs: Pair[], cost: (pair: Pair) => number): boolean {
  let hasImproved = false;
  for (let first = 0; first < pairs.length; first++) {
    for (let second = 0; second < first; second++) {
      const [a, b] = pairs[first] as [number, number];
      const [c, d] = pairs[second] as [number, number];
      const now = cost([a, b]) + cost([c, d]);
      const opponent = [c, d].find((team) => cost([a, team]) + cost([b, team === c ? d : c]) < now);
      if (opponent === undefined) continue;
      pairs[first] = [a, opponent];
      pairs[second] = opponent === c ? [b, d] : [c, b];
      hasImproved = true;
    }
  }
  return hasImproved;
}
