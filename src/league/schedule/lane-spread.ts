import type { Pair } from "./least-met.ts";

/** Enough to settle the leagues that houses have, in well under a second. */
const TRIES = 1_000_000;

/**
 * Orders each round's matches, and so gives each its pair of lanes, so that every team visits the pairs about equally.
 * The rounds are all of one size. It exchanges two matches of a round whenever that makes things no worse.
 * The same rounds always give the same order.
 */
export function spreadOverPairs(rounds: readonly (readonly Pair[])[]): Pair[][] {
  const pairs = rounds[0]?.length ?? 0;
  const teamCount = Math.max(0, ...rounds.flat(2));
  const ordered = rounds.map((matches, round) => matches.map((_, place) => matches[(place + round) % pairs] as Pair));
  const visits = new Int32Array((teamCount + 1) * pairs);
  const fairShare = Math.ceil(rounds.length / pairs);

  /** Counts a match onto a pair or off it, and returns by how much that makes things worse. Going over the fair share costs most. */
  function count(match: Pair, pair: number, by: 1 | -1): number {
    let worse = 0;
    for (const team of match) {
      const before = visits[team * pairs + pair] as number;
      const visit = by === 1 ? before + 1 : before;
      visits[team * pairs + pair] = before + by;
      worse += by * (visit > fairShare ? 8 * visit : visit);
    }
    return worse;
  }

  function exchange(matches: Pair[], here: number, there: number): number {
    const [one, other] = [matches[here] as Pair, matches[there] as Pair];
    matches[here] = other;
    matches[there] = one;
    return count(one, here, -1) + count(other, there, -1) + count(one, there, 1) + count(other, here, 1);
  }

  for (const matches of ordered) for (const [pair, match] of matches.entries()) count(match, pair, 1);
  let state = 1;
  const below = (bound: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  const tries = Math.min(TRIES, 400 * rounds.length * pairs ** 2);
  /** A step back is allowed at first, less and less often, to get out of a dead end. */
  function setbackAllowed(triesLeft: number): number {
    if (below(tries) < triesLeft / 50) return 4 * fairShare + 20;
    return below(tries) < triesLeft / 4 ? 2 : 0;
  }
  for (let left = tries; left > 0; left--) {
    const matches = ordered[below(ordered.length)] as Pair[];
    const [here, there] = [below(pairs), below(pairs)];
    const allowed = setbackAllowed(left);
    if (here !== there && exchange(matches, here, there) > allowed) exchange(matches, here, there);
  }
  return ordered;
}
