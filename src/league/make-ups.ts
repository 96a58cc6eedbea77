import { nightsIn } from "./averages.ts";
import { dayOfBowler, type Line, type Match, type Side } from "./league.ts";
import type { LeagueRules } from "./rules.ts";

export interface DatedWeek<Key = string> {
  readonly date: string | null;
  /** The whole night was put off to its date, while the weeks after it went on. */
  readonly isPostponed: boolean;
  readonly matches: readonly Match<Key>[];
  readonly makeUps: LeagueRules["makeUps"];
}

/** Where something that was bowled for a week falls among the other nights. */
interface Turn {
  /** The index of its own week. */
  readonly week: number;
  /** The index of the week after which it moves averages. */
  readonly countsAfter: number;
  readonly day: string | null;
  readonly isMakeUp: boolean;
}

/** Those of a team who bowled on one day. */
interface Party<Key> {
  readonly turn: Turn;
  readonly side: Side<Key>;
}

interface OwnNight {
  readonly turn: Turn;
  readonly games: Line["games"];
}

/**
 * The order in which a season's nights move the averages. That is the order of the weeks, but for the make-ups of a league
 * that counts them as bowled. A make-up is one bowler's, and a week that is put off until after a later one is everybody's.
 * Weeks are given by their indexes, and a day of null is the week's own night.
 */
export class BowlingOrder<Key = string> {
  readonly #weeks: readonly DatedWeek<Key>[];
  /** For each week, its date, or that of the next if it is cancelled, or postponed until after that. */
  readonly #dueDates: (string | null)[] = [];
  /** For each week, those who move the averages once it is over, in the order in which they bowled. */
  readonly #partiesAfter: Party<Key>[][];
  #nightsByBowler: Map<Key, OwnNight[]> | undefined;

  constructor(weeks: readonly DatedWeek<Key>[]) {
    this.#weeks = weeks;
    for (const { date, isPostponed, matches } of weeks.toReversed()) {
      const [next = null] = this.#dueDates;
      const isCancelled = date === null && matches.length === 0;
      this.#dueDates.unshift(isCancelled || (isPostponed && date && next && next < date) ? next : date);
    }
    this.#partiesAfter = weeks.map(() => []);
    for (const [week, { matches }] of weeks.entries()) {
      for (const side of matches.flatMap(({ sides }) => sides))
        for (const party of this.#partiesOf(week, side)) this.#partiesAfter[party.turn.countsAfter]?.push(party);
    }
    for (const parties of this.#partiesAfter) parties.sort(byTurn);
  }

  get hasMakeUps(): boolean {
    return this.#partiesAfter.some((parties) => parties.some(({ turn }) => turn.isMakeUp));
  }

  /** The lines whose games move the averages once a week is over. */
  countedAfter(week: number): Side<Key>[] {
    return this.#partiesAfter[week]?.map(({ side }) => side) ?? [];
  }

  /** The week after which games that are bowled for this one on a day move the averages. */
  countsAfter(week: number, day: string | null): number {
    return this.#turnOf(week, day).countsAfter;
  }

  /** What a bowler has bowled between the start of a week and the day on which they bowl it, or are to. */
  bowledSince(week: number, bowler: Key, day: string | null): Line["games"][] {
    const makeUp = this.#turnOf(week, day);
    if (!makeUp.isMakeUp) return [];
    this.#nightsByBowler ??= this.#indexByBowler();
    const between = (this.#nightsByBowler.get(bowler) ?? []).filter(
      ({ turn }) => turn.countsAfter >= week && turn.week <= makeUp.countsAfter && isBefore(turn, makeUp),
    );
    return between.map(({ games }) => games);
  }

  #partiesOf(week: number, side: Side<Key>): Party<Key>[] {
    if (side.lines.every(({ bowledOn }) => bowledOn === undefined))
      return [{ turn: this.#turnOf(week, side.bowledOn ?? null), side }];
    const days = side.lines.map(({ bowler }) => dayOfBowler(side, bowler));
    return Array.from(new Set(days), (day) => ({
      turn: this.#turnOf(week, day),
      side: { ...side, lines: side.lines.filter((_, line) => days[line] === day) },
    }));
  }

  /** A pre-bowl keeps its week's place. */
  #turnOf(week: number, bowledOn: string | null): Turn {
    const { date, makeUps } = this.#weeks[week] as DatedWeek<Key>;
    const due = this.#dueDates[week] ?? null;
    const day = date && bowledOn && bowledOn > date ? bowledOn : date;
    if (makeUps !== "as-bowled" || !day || day === due) return { week, countsAfter: week, day: due, isMakeUp: false };
    return { week, countsAfter: this.#lastWeekBy(day, week), day, isMakeUp: true };
  }

  /** The last week with scores that the season had come to on a day, going on from this one. */
  #lastWeekBy(day: string, from: number): number {
    let last = from;
    for (let index = from + 1; index < this.#weeks.length; index++) {
      const due = this.#dueDates[index];
      if (!due || due > day) break;
      const { date, matches } = this.#weeks[index] as DatedWeek<Key>;
      // A later week that is put off to the same day is bowled second.
      const isStillPutOff = date !== null && date !== due && date >= day;
      if (matches.length > 0 && !isStillPutOff) last = index;
    }
    return last;
  }

  #indexByBowler(): Map<Key, OwnNight[]> {
    const byBowler = new Map<Key, OwnNight[]>();
    for (const { turn, side } of this.#partiesAfter.flat()) {
      for (const [bowler, games] of nightsIn(side)) {
        const own = byBowler.get(bowler) ?? [];
        own.push({ turn, games });
        byBowler.set(bowler, own);
      }
    }
    return byBowler;
  }
}

/** A week's own night comes first, and then the make-ups by their days. */
function byTurn({ turn: one }: { readonly turn: Turn }, { turn: other }: { readonly turn: Turn }): number {
  if (one.isMakeUp !== other.isMakeUp) return one.isMakeUp ? 1 : -1;
  if (one.day === other.day) return 0;
  return String(one.day) < String(other.day) ? -1 : 1;
}

/** Two make-ups on one day are taken in the order of their weeks. */
function isBefore(night: Turn, makeUp: Turn): boolean {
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
