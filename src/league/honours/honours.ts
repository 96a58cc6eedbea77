import type { Line } from "../league.ts";
import type { MatchTotals } from "../match.ts";

const PLACES = 3;

export interface High<Key = string> {
  readonly name: Key;
  readonly score: number;
  readonly week: number;
}

const KINDS = ["scratchGame", "scratchSeries", "handicapGame", "handicapSeries"] as const;

/** The best three of each kind, with any who tie for third. A name appears once in each. */
export type Highs<Key = string> = Readonly<Record<(typeof KINDS)[number], readonly High<Key>[]>>;

export interface Improvement<Key = string> {
  readonly name: Key;
  readonly from: number;
  readonly to: number;
  readonly gain: number;
}

type Best<Key> = Partial<Record<keyof Highs, High<Key>>>;

/** The best that each of some teams or bowlers has done. A series counts only if every game of the night is in it. */
export class Bests<Key = string> {
  readonly #best = new Map<Key, Best<Key>>();

  offerTeam(week: number, { team, games, scratch, forfeited, series }: MatchTotals<Key>["teams"][number]): void {
    let played = 0;
    let pins = 0;
    for (const [game, total] of games.entries()) {
      const own = scratch[game];
      if (total === null || typeof own !== "number" || forfeited.includes(game + 1)) continue;
      this.#offer(team, week, "scratchGame", own);
      this.#offer(team, week, "handicapGame", total);
      played++;
      pins += own;
    }
    if (played < games.length) return;
    this.#offer(team, week, "scratchSeries", pins);
    this.#offer(team, week, "handicapSeries", series);
  }

  offerBowler(week: number, bowler: Key, games: Line["games"], handicap: number, gamesInNight: number): void {
    let played = 0;
    let pins = 0;
    let highest = 0;
    for (const score of games) {
      if (typeof score !== "number") continue;
      played++;
      pins += score;
      highest = Math.max(highest, score);
    }
    if (played === 0) return;
    this.#offer(bowler, week, "scratchGame", highest);
    this.#offer(bowler, week, "handicapGame", highest + handicap);
    if (played < gamesInNight) return;
    this.#offer(bowler, week, "scratchSeries", pins);
    this.#offer(bowler, week, "handicapSeries", pins + played * handicap);
  }

  #offer(name: Key, week: number, kind: keyof Highs, score: number): void {
    let best = this.#best.get(name);
    if (!best) {
      best = {};
      this.#best.set(name, best);
    }
    if (score > (best[kind]?.score ?? -1)) best[kind] = { name, score, week };
  }

  of(name: Key, kind: keyof Highs): number | null {
    return this.#best.get(name)?.[kind]?.score ?? null;
  }

  highs(qualifies: (name: Key) => boolean): Highs<Key> {
    const bests = [...this.#best].filter(([name]) => qualifies(name));
    function top(kind: keyof Highs): High<Key>[] {
      const ofKind = bests.flatMap(([, best]) => best[kind] ?? []);
      return leaders(ofKind, ({ score }) => score);
    }
    return Object.fromEntries(KINDS.map((kind) => [kind, top(kind)])) as Record<keyof Highs, High<Key>[]>;
  }
}

export function mostImproved<Key>(bowlers: readonly Omit<Improvement<Key>, "gain">[]): Improvement<Key>[] {
  const improved = bowlers.filter(({ from, to }) => to > from);
  const gains = improved.map((bowler) => ({ ...bowler, gain: bowler.to - bowler.from }));
  return leaders(gains, ({ gain }) => gain);
}

function leaders<Item>(items: readonly Item[], figure: (item: Item) => number): Item[] {
  const ranked = items.toSorted((a, b) => figure(b) - figure(a));
  const last = ranked[PLACES - 1];
  return last ? ranked.filter((item) => figure(item) >= figure(last)) : ranked;
}
