import type { MatchResult } from "../results.ts";
import type { Stage } from "../stage-rules.ts";

// Which matches a knock-out has follows from the size of its field alone. A bye is no match: the seed starts later.

export type Source = { readonly seed: number } | { readonly match: number; readonly as: "winner" | "loser" };

export interface PlannedMatch extends Pick<MatchResult, "match" | "bracket" | "round" | "title"> {
  readonly sources: readonly [Source, Source];
  /** Null if the loser goes on to another match. */
  readonly loserPlace: number | null;
  /** It is bowled only if the second side wins the match before it. */
  readonly ifNeeded: boolean;
}

/** Null is a bye. */
type Slot = Source | null;

class Planner {
  readonly matches: PlannedMatch[] = [];
  readonly #rounds = { main: 0, losers: 0, final: 0, third: 0 };
  #left: number;

  constructor(size: number) {
    this.#left = size;
  }

  /** Pairs the slots off in order. Those who go out in one round share a place. */
  round(
    slots: readonly Slot[],
    bracket: PlannedMatch["bracket"],
    losersAreOut: boolean,
    titleOf: (round: number) => string,
  ): { winners: Slot[]; losers: Slot[] } {
    const winners: Slot[] = [];
    const losers: Slot[] = [];
    const pairs: [Source, Source][] = [];
    for (let at = 0; at < slots.length; at += 2) {
      const [one = null, other = null] = slots.slice(at, at + 2);
      if (one && other) pairs.push([one, other]);
      const match = this.matches.length + pairs.length;
      winners.push(one && other ? { match, as: "winner" } : (one ?? other));
      losers.push(one && other ? { match, as: "loser" } : null);
    }
    if (pairs.length > 0) this.#rounds[bracket]++;
    if (losersAreOut) this.#left -= pairs.length;
    const round = this.#rounds[bracket];
    const loserPlace = losersAreOut ? this.#left + 1 : null;
    for (const sources of pairs) {
      const match = this.matches.length + 1;
      this.matches.push({ match, bracket, round, title: titleOf(round), sources, loserPlace, ifNeeded: false });
    }
    return { winners, losers };
  }
}

export function planOf({ kind, matchForThird }: Stage, size: number): PlannedMatch[] {
  if (size < 2) return [];
  if (kind === "stepladder") return stepladder(size);
  if (kind === "double-elimination") return doubleElimination(size);
  const matches = singleElimination(size);
  return matchForThird && size >= 4 ? [...matches, forThird(matches.length)] : matches;
}

/** It is numbered after the final, so that adding it in the course of a stage renumbers nothing. */
function forThird(final: number): PlannedMatch {
  const sources = [
    { match: final - 2, as: "loser" },
    { match: final - 1, as: "loser" },
  ] as const;
  return { match: final + 1, bracket: "third", round: 1, title: "For third", sources, loserPlace: 4, ifNeeded: false };
}

/** The last seed meets the one above, and the winner climbs. */
function stepladder(size: number): PlannedMatch[] {
  const planner = new Planner(size);
  let climber: Slot[] = [{ seed: size }];
  for (let seed = size - 1; seed >= 1; seed--) {
    const titleOf = (round: number): string => (seed === 1 ? "Final" : `Step ${round}`);
    climber = planner.round([{ seed }, ...climber], "main", true, titleOf).winners;
  }
  return planner.matches;
}

/** 1-8, 4-5, 2-7, 3-6. The seeds that a field lacks are byes, which so fall to the top seeds. */
function firstRound(size: number): Slot[] {
  let seeds = [1];
  while (seeds.length < size) {
    const opposite = 2 * seeds.length + 1;
    seeds = seeds.flatMap((seed) => [seed, opposite - seed]);
  }
  return seeds.map((seed) => (seed <= size ? { seed } : null));
}

const LAST_ROUNDS = new Map([
  [2, "Final"],
  [4, "Semi-final"],
  [8, "Quarter-final"],
]);

function singleElimination(size: number): PlannedMatch[] {
  const planner = new Planner(size);
  for (let slots = firstRound(size); slots.length > 1; ) {
    const title = LAST_ROUNDS.get(slots.length);
    slots = planner.round(slots, "main", true, (round) => title ?? `Round ${round}`).winners;
  }
  return planner.matches;
}

function doubleElimination(size: number): PlannedMatch[] {
  const planner = new Planner(size);
  const amongUnbeaten = (slots: Slot[]) => planner.round(slots, "main", false, (round) => `Round ${round}`);
  const amongBeaten = (slots: Slot[]) => planner.round(slots, "losers", true, (round) => `Losers' round ${round}`);

  let { winners: unbeaten, losers: beaten } = amongUnbeaten(firstRound(size));
  for (let isReversed = true; unbeaten.length > 1; isReversed = !isReversed) {
    const survivors = amongBeaten(beaten).winners;
    const { winners, losers } = amongUnbeaten(unbeaten);
    // Coming in from the other end keeps those who have just met apart.
    const dropped = isReversed ? losers.toReversed() : losers;
    beaten = amongBeaten(survivors.flatMap((survivor, index) => [dropped[index] ?? null, survivor])).winners;
    unbeaten = winners;
  }

  planner.round([...unbeaten, ...beaten], "final", true, () => "Final");
  const match = planner.matches.length;
  const sources = [
    { match, as: "loser" },
    { match, as: "winner" },
  ] as const;
  const heading = { match: match + 1, bracket: "final", round: 2, title: "Second final" } as const;
  return [...planner.matches, { ...heading, sources, loserPlace: 2, ifNeeded: true }];
}
