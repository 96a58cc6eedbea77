import { Averages, newcomerRating, nightsIn, type Rating, type WeekTerms } from "./averages.ts";
import { Bests } from "./honours/honours.ts";
import type { Adjustment, Line, Match, Side, Start } from "./league.ts";
import { type MatchResult, type MatchTotals, resultOf } from "./match.ts";
import { withRankPoints } from "./rank-points.ts";
import type { LeagueRules } from "./rules.ts";

/** For each side of a match, the rating of each of its lines. */
export type Ratings = readonly (readonly (Rating | null)[])[];

/** A match's totals follow from these three alone, so a scorer may remember them. */
export type MatchScorer<Totals extends MatchTotals> = (match: Match, rules: LeagueRules, ratings: Ratings) => Totals;

/** All that a season needs of a week. */
export interface SeasonWeek {
  readonly matches: readonly Match[];
  readonly terms: WeekTerms;
  readonly isPlayoff: boolean;
  readonly adjustments: readonly Adjustment[];
  /** These two are the week's part of a `BowlingOrder`. */
  countedAfter(): readonly Side[];
  bowledSince(side: Side, bowler: string): readonly Line["games"][];
}

export function ratingsIn({ sides }: Match, averages: Averages, week: SeasonWeek): Ratings {
  return sides.map((side) => {
    let nights: ReturnType<typeof nightsIn> | undefined;
    return side.lines.map(({ bowler, games }) => {
      if (bowler === null) return null;
      const rating = averages.ratingBefore(bowler, week.terms, week.bowledSince(side, bowler));
      if (rating) return rating;
      nights ??= nightsIn(side);
      return newcomerRating(bowler, nights.get(bowler) ?? games, week.terms);
    });
  });
}

/** A season as it is played, a week at a time. It checks nothing, and takes a name as no more than a key. */
export class Season {
  readonly start: Start;
  readonly averages: Averages;
  readonly bests: { readonly teams: Bests; readonly bowlers: Bests };
  /** Of the matches that count in the standings. */
  readonly totals: MatchTotals[];
  readonly adjustments: Adjustment[];
  /** What each bowler has won slot against slot. */
  readonly matchPoints: Map<string, number>;

  /** Begins with the starting figures, or goes on from another season, which is left as it is. */
  constructor(from: Season | Start = {}) {
    const earlier = from instanceof Season ? from : undefined;
    this.start = from instanceof Season ? from.start : from;
    const { bowlers = [] } = this.start;
    this.averages = new Averages(earlier?.averages ?? bowlers);
    this.bests = { teams: new Bests(earlier?.bests.teams), bowlers: new Bests(earlier?.bests.bowlers) };
    this.totals = [...(earlier?.totals ?? [])];
    this.adjustments = [...(earlier?.adjustments ?? [])];
    this.matchPoints = new Map(earlier?.matchPoints ?? bowlers.map(({ name, points = 0 }) => [name, points]));
  }

  /** Plays a week, and explains every figure of it. */
  play(week: SeasonWeek): MatchResult[] {
    const results = week.matches.map((match) => this.playMatch(resultOf, match, week));
    return this.endWeek(week, results);
  }

  playMatch<Totals extends MatchTotals>(score: MatchScorer<Totals>, match: Match, week: SeasonWeek): Totals {
    const ratings = ratingsIn(match, this.averages, week);
    const totals = score(match, week.terms.rules, ratings);
    this.#offerBests(match, ratings, totals);
    if (!week.isPlayoff) this.#addMatchPoints(match, totals);
    return totals;
  }

  /** The whole week is scored before any of it moves an average. Gives its matches, with what rests on all of them. */
  endWeek<Totals extends MatchTotals>(week: SeasonWeek, matches: readonly Totals[]): Totals[] {
    this.averages.add(week.countedAfter());
    this.adjustments.push(...week.adjustments);
    if (week.isPlayoff) return matches.map((match) => ({ ...match, playoff: true }));
    const ranked = withRankPoints(matches, week.terms.rules);
    this.totals.push(...ranked);
    return ranked;
  }

  #offerBests({ week, sides }: Match, ratings: Ratings, { teams }: MatchTotals): void {
    for (const [index, totals] of teams.entries()) {
      this.bests.teams.offerTeam(week, totals);
      const side = sides[index] as Side;
      for (const [bowler, games] of nightsIn(side)) {
        const rating = ratings[index]?.[side.lines.findIndex((line) => line.bowler === bowler)];
        if (rating) this.bests.bowlers.offerLine(week, { bowler, games }, rating.handicap, totals.games.length);
      }
    }
  }

  #addMatchPoints({ sides }: Match, { teams }: MatchTotals): void {
    for (const [side, { linePoints }] of teams.entries()) {
      for (const [line, points] of linePoints.entries()) {
        const bowler = sides[side]?.lines[line]?.bowler;
        if (bowler && points > 0) this.matchPoints.set(bowler, (this.matchPoints.get(bowler) ?? 0) + points);
      }
    }
  }
}
