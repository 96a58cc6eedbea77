import { type BowlerSeason, bowledIn, sum } from "./averages.ts";
import type { MatchResult } from "./match.ts";

const PLACES = 3;

export interface High {
  readonly name: string;
  readonly score: number;
  readonly week: number;
}

const CATEGORIES = ["scratchGame", "scratchSeries", "handicapGame", "handicapSeries"] as const;

/** The best three in each category, with any who tie for third. A name appears once in each. */
export type Highs = Readonly<Record<(typeof CATEGORIES)[number], readonly High[]>>;

export interface Improvement {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly gain: number;
}

/** The best that each of some teams or bowlers has done. */
class Bests {
  readonly #best = new Map<string, Partial<Record<keyof Highs, High>>>();

  /** A series counts only if every game of the night is in it. */
  add(name: string, week: number, scratch: readonly number[], withHandicap: readonly number[], whole: boolean): void {
    if (scratch.length === 0) return;
    const best = this.#best.get(name) ?? {};
    const offer = (category: keyof Highs, score: number): void => {
      if (score > (best[category]?.score ?? -1)) best[category] = { name, score, week };
    };
    offer("scratchGame", Math.max(...scratch));
    offer("handicapGame", Math.max(...withHandicap));
    if (whole) offer("scratchSeries", sum(scratch));
    if (whole) offer("handicapSeries", sum(withHandicap));
    this.#best.set(name, best);
  }

  of(name: string, category: keyof Highs): number | null {
    return this.#best.get(name)?.[category]?.score ?? null;
  }

  highs(qualifies: (name: string) => boolean): Highs {
    const bests = [...this.#best].filter(([name]) => qualifies(name));
    const top = (category: keyof Highs): High[] =>
      leaders(
        bests.flatMap(([, best]) => best[category] ?? []),
        ({ score }) => score,
      );
    return Object.fromEntries(CATEGORIES.map((category) => [category, top(category)])) as Record<keyof Highs, High[]>;
  }
}

export function bestsIn(matches: readonly MatchResult[]): { readonly teams: Bests; readonly bowlers: Bests } {
  const [teams, bowlers] = [new Bests(), new Bests()];
  for (const { week, teams: results } of matches) {
    for (const { team, games, scratch, forfeited, lines } of results) {
      const played = (totals: typeof games): number[] =>
        bowledIn(totals.filter((_, game) => !forfeited.includes(game + 1)));
      const totals = played(games);
      teams.add(team, week, played(scratch), totals, totals.length === games.length);
      for (const { bowler, games: scores, rating } of lines) {
        const bowled = bowledIn(scores);
        if (bowler !== null)
          bowlers.add(
            bowler,
            week,
            bowled,
            bowled.map((pins) => pins + (rating?.handicap ?? 0)),
            bowled.length === games.length,
          );
      }
    }
  }
  return { teams, bowlers };
}

export function mostImproved(bowlers: readonly BowlerSeason[]): Improvement[] {
  const improvements = bowlers.flatMap(({ name, games, pins, startingAverage: from }) => {
    const to = Math.floor(pins / games);
    return from !== null && to > from ? { name, from, to, gain: to - from } : [];
  });
  return leaders(improvements, ({ gain }) => gain);
}

function leaders<Item>(items: readonly Item[], figure: (item: Item) => number): Item[] {
  const ranked = items.toSorted((a, b) => figure(b) - figure(a));
  const last = ranked[PLACES - 1];
  return last ? ranked.filter((item) => figure(item) >= figure(last)) : ranked;
}
