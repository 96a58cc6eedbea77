import { BowlerSeason, type Rating } from "./averages.ts";
import { LeagueError } from "./errors.ts";
import { bestsIn, type Highs, type Improvement, mostImproved } from "./honours.ts";
import { checkWeek, type League, type Line, type Lock, type Match } from "./league.ts";
import { type MatchResult, resultOf } from "./match.ts";
import { highestScore, isWithin, type LeagueRules, leagueRules } from "./rules.ts";
import { type Standing, standingsOf } from "./standings.ts";

export interface BowlerRow {
  readonly name: string;
  /** Null for a substitute who is on no roster. */
  readonly team: string | null;
  readonly games: number;
  readonly pins: number;
  /** For the next night. Null until the bowler has one. */
  readonly average: number | null;
  readonly handicap: number | null;
  readonly enteringAverage: number | null;
  readonly highGame: number | null;
  readonly highSeries: number | null;
  readonly why: Rating["why"] | null;
}

export interface LeagueSheet {
  /** The last week that is counted, or 0 before the first. */
  readonly week: number;
  readonly rules: LeagueRules;
  /** Of the segment that the week is in, which in an undivided season is all of it. */
  readonly standings: readonly Standing[];
  /** Of a split season, every segment so far. Otherwise empty. */
  readonly segments: readonly {
    readonly firstWeek: number;
    readonly lastWeek: number;
    readonly standings: readonly Standing[];
  }[];
  readonly matches: readonly MatchResult[];
  readonly bowlers: readonly BowlerRow[];
  readonly highs: { readonly teams: Highs; readonly bowlers: Highs };
  readonly mostImproved: readonly Improvement[];
}

/**
 * Works out a season from its scores, up to a week or to its last. Nothing is carried between calls, so a
 * correction anywhere is right everywhere after it.
 *
 * @example
 * const { standings, bowlers } = leagueSheet({ rules: { base: 220, percent: 90 }, matches });
 */
export function leagueSheet(
  league: League,
  { week: through }: { readonly week?: number | undefined } = {},
): LeagueSheet {
  const rules = leagueRules(league.rules);
  const counted = league.matches.filter((match) => through === undefined || match.week <= through);
  const week = through ?? counted.reduce((last, match) => Math.max(last, match.week), 0);
  const season = new Season(league, rules);
  const matches = byWeek(counted).flatMap(([number, ofWeek]) => season.play(number, ofWeek));

  const teams = new Set([
    ...(league.teams ?? []).map(({ name }) => name),
    ...league.matches.flatMap(({ sides }) => sides.map(({ team }) => team)),
  ]);
  const starts = [...new Set([1, ...rules.segmentStarts.filter((start) => start <= week)])].sort((a, b) => a - b);
  const segments = starts.map((firstWeek, index) => {
    const lastWeek = (starts[index + 1] ?? week + 1) - 1;
    return {
      firstWeek,
      lastWeek,
      standings: standingsOf(
        teams,
        matches.filter((match) => match.week >= firstWeek && match.week <= lastWeek),
      ),
    };
  });

  const bests = bestsIn(matches);
  const qualifies = (name: string): boolean => season.bowler(name).games >= rules.minGames;
  return {
    week,
    rules,
    standings: segments.at(-1)?.standings ?? [],
    segments: rules.segmentStarts.length > 0 ? segments : [],
    matches,
    bowlers: season.bowlers.map((bowler): BowlerRow => {
      const { name, team, games, pins, enteringAverage } = bowler;
      const { average = null, handicap = null, why = null } = season.rate({ bowler: name, games: [] }, week + 1) ?? {};
      return {
        name,
        team,
        games,
        pins,
        average,
        handicap,
        enteringAverage,
        highGame: bests.bowlers.of(name, "scratchGame"),
        highSeries: bests.bowlers.of(name, "scratchSeries"),
        why,
      };
    }),
    highs: { teams: bests.teams.highs(() => true), bowlers: bests.bowlers.highs(qualifies) },
    mostImproved: mostImproved(season.bowlers.filter(({ name }) => qualifies(name))),
  };
}

function byWeek(matches: readonly Match[]): [number, Match[]][] {
  const weeks = new Map<number, Match[]>();
  for (const match of matches) (weeks.get(match.week) ?? weeks.set(match.week, []).get(match.week))?.push(match);
  return [...weeks].sort(([a], [b]) => a - b);
}

/** Carries the bowlers' averages from week to week. */
class Season {
  readonly #rules: LeagueRules;
  readonly #highestScore: number;
  readonly #hasRosters: boolean;
  readonly #locks: Map<string, Lock>;
  readonly #bowlers = new Map<string, BowlerSeason>();

  constructor({ teams, bowlers = [], locks = [] }: League, rules: LeagueRules) {
    this.#rules = rules;
    this.#highestScore = highestScore(rules);
    this.#hasRosters = teams !== undefined;
    this.#locks = new Map(locks.map((lock) => [`${lock.week} ${lock.bowler}`, lock]));
    for (const { name, enteringAverage = null } of bowlers) {
      if (enteringAverage !== null && !isWithin(enteringAverage, 0, this.#highestScore)) {
        throw new LeagueError(
          "invalid-score",
          `${name}'s entering average is not a whole number from 0 to ${this.#highestScore}.`,
        );
      }
      this.#bowlers.set(name, new BowlerSeason(name, enteringAverage));
    }
    for (const { name, roster } of teams ?? [])
      for (const member of roster) if (member !== null) this.bowler(member).team = name;
  }

  get bowlers(): BowlerSeason[] {
    return [...this.#bowlers.values()];
  }

  bowler(name: string): BowlerSeason {
    const bowler = this.#bowlers.get(name) ?? new BowlerSeason(name, null);
    this.#bowlers.set(name, bowler);
    return bowler;
  }

  rate(line: Pick<Line, "bowler" | "games">, week: number): Rating | null {
    if (line.bowler === null) return null;
    return this.bowler(line.bowler).rating(
      line,
      this.#rules,
      this.#locks.size > 0 ? this.#locks.get(`${week} ${line.bowler}`) : undefined,
    );
  }

  /** The whole week is scored before any of it moves an average. */
  play(week: number, matches: readonly Match[]): MatchResult[] {
    checkWeek(week, matches, this.#highestScore);
    const results = matches.map((match) => resultOf(match, this.#rules, (line) => this.rate(line, week)));
    for (const { team, lines } of matches.flatMap(({ sides }) => sides)) {
      for (const line of lines) {
        if (line.bowler === null) continue;
        const bowler = this.bowler(line.bowler);
        bowler.add(line);
        if (!this.#hasRosters) bowler.team = team;
      }
    }
    return results;
  }
}
