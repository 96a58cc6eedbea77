import { nightsIn } from "./averages.ts";
import type { Line, Match, Side } from "./league.ts";
import type { LeagueRules } from "./rules.ts";

export interface DatedWeek<Key = string> {
  readonly date: string | null;
  /** The whole night was put off to its date, while the weeks after it went on. */
  readonly isPostponed: boolean;
  readonly matches: readonly Match<Key>[];
  readonly makeUps: LeagueRules["makeUps"];
}

/** A team's night, and where it falls among the others. */
interface DatedSide<Key> {
  readonly side: Side<Key>;
  /** The index of its own week. */
  readonly week: number;
  /** The index of the week after which it moves averages. */
  readonly countsAfter: number;
  readonly day: string | null;
  readonly isMakeUp: boolean;
}

/**
 * The order in which a season's nights move the averages. That is the order of the weeks, but for the make-ups of a league
 * that counts them as bowled. A week that is put off until after a later one is a make-up for all its teams.
 */
export class BowlingOrder<Key = string> {
  readonly #weeks: readonly DatedWeek<Key>[];
  /** For each week, its date, or for a postponed one that of the next if that is earlier. */
  readonly #dueDates: (string | null)[] = [];
  readonly #makeUps = new Map<Side<Key>, DatedSide<Key>>();
  #nightsByBowler: Map<Key, (DatedSide<Key> & Pick<Line, "games">)[]> | undefined;

  constructor(weeks: readonly DatedWeek<Key>[]) {
    this.#weeks = weeks;
    for (const { date, isPostponed } of weeks.toReversed()) {
      const [next] = this.#dueDates;
      this.#dueDates.unshift(isPostponed && date && next && next < date ? next : date);
    }
    for (const [index, week] of weeks.entries()) if (week.makeUps === "as-bowled") this.#findMakeUps(week, index);
  }

  get hasMakeUps(): boolean {
    return this.#makeUps.size > 0;
  }

  /** The sides whose games move the averages once the week at this index is over, in the order of their days. */
  countedAfter(index: number): Side<Key>[] {
    const onTime = this.#sidesOf(index).filter((side) => !this.#makeUps.has(side));
    const madeUp = [...this.#makeUps.values()].filter(({ countsAfter }) => countsAfter === index).sort(byDay);
    return [...onTime, ...madeUp.map(({ side }) => side)];
  }

  /** Whether this is a make-up that moves averages only after a week later than the one at this index. */
  countsLaterThan(side: Side<Key>, index: number): boolean {
    const makeUp = this.#makeUps.get(side);
    return makeUp !== undefined && makeUp.countsAfter > index;
  }

  /** What a bowler of a make-up has bowled between the start of its week and its day. Of any other side, nothing. */
  bowledSince(side: Side<Key>, bowler: Key): Line["games"][] {
    const makeUp = this.#makeUps.get(side);
    if (!makeUp) return [];
    this.#nightsByBowler ??= this.#indexByBowler();
    const nights = this.#nightsByBowler.get(bowler) ?? [];
    const between = nights.filter(
      (night) => night.countsAfter >= makeUp.week && night.week <= makeUp.countsAfter && isBefore(night, makeUp),
    );
    return between.sort(byDay).map(({ games }) => games);
  }

  #sidesOf(index: number): Side<Key>[] {
    return this.#weeks[index]?.matches.flatMap(({ sides }) => sides) ?? [];
  }

  #findMakeUps({ date }: DatedWeek<Key>, week: number): void {
    const due = this.#dueDates[week];
    if (!date || !due) return;
    for (const side of this.#sidesOf(week)) {
      const day = side.bowledOn && side.bowledOn > date ? side.bowledOn : date;
      if (day === due) continue;
      this.#makeUps.set(side, { side, week, countsAfter: this.#lastWeekBy(day, week), day, isMakeUp: true });
    }
  }

  /** The last week with scores that the season had come to on a day, going on from this one. */
  #lastWeekBy(day: string, from: number): number {
    let last = from;
    for (let index = from + 1; index < this.#weeks.length; index++) {
      const due = this.#dueDates[index];
      if (!due || due > day) break;
      if (this.#weeks[index]?.matches.length) last = index;
    }
    return last;
  }

  #indexByBowler(): Map<Key, (DatedSide<Key> & Pick<Line, "games">)[]> {
    const byBowler = new Map<Key, (DatedSide<Key> & Pick<Line, "games">)[]>();
    for (const [week, day] of this.#dueDates.entries()) {
      for (const side of this.#sidesOf(week)) {
        const night = this.#makeUps.get(side) ?? { side, week, countsAfter: week, day, isMakeUp: false };
        for (const [bowler, games] of nightsIn(side)) {
          const own = byBowler.get(bowler) ?? [];
          own.push({ ...night, games });
          byBowler.set(bowler, own);
        }
      }
    }
    return byBowler;
  }
}

const byDay = <Key>(one: DatedSide<Key>, other: DatedSide<Key>): number =>
  String(one.day).localeCompare(String(other.day));

/** Two make-ups on one day are taken in the order of their weeks. */
function isBefore<Key>(night: DatedSide<Key>, makeUp: DatedSide<Key>): boolean {
  if (night.day === null || makeUp.day === null) return false;
  return night.day < makeUp.day || (night.day === makeUp.day && night.isMakeUp && night.week < makeUp.week);
}

/** A week's own date is the one that most of its teams have, and the earlier on a tie. */
export function usualDateOf<Key>(matches: readonly Match<Key>[]): string | null {
  const counts = new Map<string, number>();
  for (const { bowledOn } of matches.flatMap(({ sides }) => sides))
    if (bowledOn) counts.set(bowledOn, (counts.get(bowledOn) ?? 0) + 1);
  const [usual] = [...counts].sort(([one, often], [other, asOften]) => asOften - often || one.localeCompare(other));
  return usual?.[0] ?? null;
}
