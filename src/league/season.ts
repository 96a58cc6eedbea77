import { Averages, newcomerRating, nightsIn, type Rating, type WeekTerms } from "./averages.ts";
import { Bests } from "./honours/honours.ts";
import { type Adjustment, type Carried, dayOfBowler, type Line, type Match, type Side } from "./league.ts";
import { type MatchResult, type MatchTotals, resultOf } from "./match.ts";
import type { Playoff } from "./playoffs.ts";
import { withRankPoints } from "./rank-points.ts";

/** All that a season needs of a week. */
export interface SeasonWeek<Key> {
  readonly matches: readonly Match<Key>[];
  readonly terms: WeekTerms<Key>;
  readonly isPlayoff: boolean;
  readonly adjustments: readonly Adjustment<Key>[];
  /** These two are the week's part of a `BowlingOrder`. */
  countedAfter(): readonly Side<Key>[];
  bowledSince(bowler: Key, day: string | null): readonly Line["games"][];
}

/** What a bowler of a side bowls off, given the averages that the week began with. */
export function ratingIn<Key>(
  side: Side<Key>,
  bowler: Key,
  averages: Averages<Key>,
  week: SeasonWeek<Key>,
): Rating | null {
  const rating = averages.ratingBefore(bowler, week.terms, week.bowledSince(bowler, dayOfBowler(side, bowler)));
  return rating ?? newcomerRating(bowler, nightsIn(side).get(bowler) ?? [], week.terms);
}

export function scoreMatch<Key>(match: Match<Key>, averages: Averages<Key>, week: SeasonWeek<Key>): MatchResult<Key> {
  const ratings = match.sides.map((side) =>
    side.lines.map(({ bowler }) => (bowler === null ? null : ratingIn(side, bowler, averages, week))),
  );
  return resultOf(match, week.terms.rules, ratings);
}

/** A season as it is played, a week at a time. It checks nothing. */
export class Season<Key> {
  readonly start: Carried<Key>;
  readonly averages: Averages<Key>;
  readonly bests = { teams: new Bests<Key>(), bowlers: new Bests<Key>() };
  /** Of the matches that count in the standings. */
  readonly totals: MatchTotals<Key>[] = [];
  readonly adjustments: Adjustment<Key>[] = [];
  readonly playoffs: Playoff<Key>[] = [];
  /** What each bowler has won slot against slot. */
  readonly matchPoints: Map<Key, number>;

  constructor(start: Carried<Key>) {
    this.start = start;
    this.averages = new Averages(start.bowlers);
    this.matchPoints = new Map(Array.from(start.bowlers, ([bowler, { points = 0 }]) => [bowler, points]));
  }

  /** Plays a week, and explains every figure of it. All of it is scored before any of it moves an average. */
  play(week: SeasonWeek<Key>): MatchResult<Key>[] {
    const results = week.matches.map((match) => scoreMatch(match, this.averages, week));
    for (const result of results) this.#offerBests(result);
    this.averages.add(week.countedAfter());
    this.adjustments.push(...week.adjustments);
    if (week.isPlayoff) {
      for (const result of results) this.#addPlayoff(result);
      return results.map((result) => ({ ...result, playoff: true }));
    }
    const ranked = withRankPoints(results, week.terms.rules);
    for (const result of ranked) this.#addPoints(result);
    return ranked;
  }

  #offerBests({ week, teams }: MatchResult<Key>): void {
    for (const result of teams) {
      this.bests.teams.offerTeam(week, result);
      for (const [bowler, games] of nightsIn(result)) {
        const rating = result.lines.find((line) => line.bowler === bowler)?.rating;
        if (rating) this.bests.bowlers.offerBowler(week, bowler, games, rating.handicap, result.games.length);
      }
    }
  }

  #addPlayoff({ week, complete, teams }: MatchResult<Key>): void {
    if (!complete || teams.length < 2) return;
    const after = this.totals.at(-1)?.week ?? this.start.week;
    this.playoffs.push({ week, after, teams: teams.map(({ team, points }) => ({ team, points })) });
  }

  #addPoints({ week, teams }: MatchResult<Key>): void {
    // The lines and the reasons are most of a result's size, and the standings need neither.
    const totals = teams.map(({ team, games, scratch, series, forfeited, points, lost, unearned }) => {
      return { team, games, scratch, series, forfeited, points, lost, unearned };
    });
    this.totals.push({ week, teams: totals });
    for (const { lines, linePoints } of teams) {
      lines.forEach(({ bowler }, line) => {
        const won = linePoints[line] as number;
        if (bowler !== null && won > 0) this.matchPoints.set(bowler, (this.matchPoints.get(bowler) ?? 0) + won);
      });
    }
  }
}
