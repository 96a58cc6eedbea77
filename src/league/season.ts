import { Averages, type Rating, type WeekTerms } from "./averages.ts";
import { Bests } from "./honours.ts";
import type { Match } from "./league.ts";
import { type MatchResult, type MatchTotals, resultOf } from "./match.ts";
import type { LeagueRules } from "./rules.ts";

/** For each side of a match, the rating of each of its lines. */
export type Ratings = readonly (readonly (Rating | null)[])[];

/** A match's totals follow from these three alone, so a scorer may remember them. */
export type MatchScorer<Totals extends MatchTotals> = (match: Match, rules: LeagueRules, ratings: Ratings) => Totals;

export function ratingsIn({ sides }: Match, averages: Averages, terms: WeekTerms): Ratings {
  return sides.map(({ lines }) => lines.map((line) => averages.rate(line, terms)));
}

/** A season as it is played, a week at a time. It checks nothing, and takes a name as no more than a key. */
export class Season {
  readonly averages: Averages;
  readonly bests: { readonly teams: Bests; readonly bowlers: Bests };
  readonly totals: MatchTotals[];

  /** Begins before the first week, or goes on from `earlier`, which is left as it is. */
  constructor(earlier?: Season) {
    this.averages = new Averages(earlier?.averages);
    this.bests = { teams: new Bests(earlier?.bests.teams), bowlers: new Bests(earlier?.bests.bowlers) };
    this.totals = [...(earlier?.totals ?? [])];
  }

  /** Plays a week, and explains every figure of it. */
  play(matches: readonly Match[], terms: WeekTerms): MatchResult[] {
    const results = matches.map((match) => this.playMatch(resultOf, match, terms));
    this.endWeek(matches);
    return results;
  }

  playMatch<Totals extends MatchTotals>(score: MatchScorer<Totals>, match: Match, terms: WeekTerms): Totals {
    const ratings = ratingsIn(match, this.averages, terms);
    const totals = score(match, terms.rules, ratings);
    this.#offerBests(match, ratings, totals);
    this.totals.push(totals);
    return totals;
  }

  /** The whole week is scored before any of it moves an average. */
  endWeek(matches: readonly Match[]): void {
    this.averages.addWeek(matches);
  }

  #offerBests({ week, sides }: Match, ratings: Ratings, { teams }: MatchTotals): void {
    for (const [side, totals] of teams.entries()) {
      this.bests.teams.offerTeam(week, totals);
      for (const [index, line] of (sides[side]?.lines ?? []).entries()) {
        const rating = ratings[side]?.[index];
        if (rating) this.bests.bowlers.offerLine(week, line, rating.handicap, totals.games.length);
      }
    }
  }
}
