import { type Explained, handicapOf } from "./handicap.ts";
import type { Line, Lock } from "./league.ts";
import type { LeagueRules } from "./rules.ts";

/** What a bowler bowls off for one night. */
export interface Rating {
  readonly average: number;
  readonly handicap: number;
  readonly why: { readonly average: string; readonly handicap: string };
}

/** One bowler's season so far. Only games bowled in full count. */
export class BowlerSeason {
  readonly name: string;
  readonly enteringAverage: number | null;
  team: string | null = null;
  games = 0;
  pins = 0;
  /** What improvement is measured from: the entering average, or else the first night's. */
  startingAverage: number | null;

  constructor(name: string, enteringAverage: number | null) {
    this.name = name;
    this.enteringAverage = enteringAverage;
    this.startingAverage = enteringAverage;
  }

  /** The average for the next night, fixed before its first ball. Null if the bowler has none yet. */
  average({ enteringGames }: LeagueRules): Explained | null {
    if (this.enteringAverage !== null && this.games < Math.max(1, enteringGames)) {
      return { value: this.enteringAverage, why: `The entering average, until ${enteringGames} games are bowled` };
    }
    return this.games === 0 ? null : averageOf(this.pins, this.games);
  }

  /** Null for a bowler who has no average, and makes none tonight. */
  rating({ games }: Pick<Line, "games">, rules: LeagueRules, lock: Lock | undefined): Rating | null {
    if (lock)
      return {
        average: lock.average,
        handicap: lock.handicap,
        why: { average: "Locked for this week", handicap: "Locked for this week" },
      };
    const average = this.average(rules) ?? firstNightAverage(bowledIn(games));
    return average && ratingOf(average, rules);
  }

  add({ games }: Line): void {
    for (const pins of bowledIn(games)) {
      this.games++;
      this.pins += pins;
    }
    if (this.games > 0) this.startingAverage ??= Math.floor(this.pins / this.games);
  }
}

export const bowledIn = (games: Line["games"]): number[] => games.filter((score) => typeof score === "number");

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function ratingOf(average: Explained, rules: LeagueRules): Rating {
  const handicap = handicapOf(average.value, rules);
  return { average: average.value, handicap: handicap.value, why: { average: average.why, handicap: handicap.why } };
}

function averageOf(pins: number, games: number): Explained {
  const value = Math.floor(pins / games);
  return { value, why: `${pins} / ${games} = ${value}` };
}

function firstNightAverage(games: readonly number[]): Explained | null {
  if (games.length === 0) return null;
  const { value, why } = averageOf(sum(games), games.length);
  return { value, why: `The first night's own average: ${why}` };
}
