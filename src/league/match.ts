import { type Rating, sum } from "./averages.ts";
import type { Match } from "./league.ts";
import { pointsOf, scratchOf, totalOf, withForfeits } from "./points.ts";
import type { LeagueRules } from "./rules.ts";
import { type ScoredLine, teamNightOf } from "./team-night.ts";

export interface TeamResult {
  readonly team: string;
  readonly lane: number;
  /** Each game's total with handicap: 0 if it was forfeited, and null until it is bowled. */
  readonly games: readonly (number | null)[];
  readonly scratch: readonly (number | null)[];
  /** The games so far, with handicap. */
  readonly series: number;
  /** The numbers of the games forfeited. */
  readonly forfeited: readonly number[];
  readonly points: number;
  readonly lost: number;
  readonly unearned: number;
  readonly why: readonly string[];
  readonly lines: readonly ScoredLine[];
}

export interface MatchResult {
  readonly week: number;
  readonly complete: boolean;
  readonly teams: readonly TeamResult[];
}

/** What a season needs of a match. */
export interface MatchTotals {
  readonly week: number;
  readonly teams: readonly Omit<TeamResult, "why" | "lines">[];
}

export function resultOf(
  { week, sides }: Match,
  rules: LeagueRules,
  ratings: readonly (readonly (Rating | null)[])[],
): MatchResult {
  const gameCount = Math.max(
    1,
    ...sides.map(({ lines }) => lines.reduce((most, { games }) => Math.max(most, games.length), 0)),
  );
  const nights = sides.map(({ lines }, side) => teamNightOf(lines, gameCount, rules, ratings[side] ?? []));
  const played = nights.map((night) => withForfeits(night, rules));
  const teams = sides.map(({ team, lane }, side): TeamResult => {
    const own = played[side] ?? [];
    const { won, lost, unearned, why } = pointsOf(own, played[1 - side], rules);
    const games = own.map((counted) => (counted === "forfeit" ? 0 : counted && totalOf(counted)));
    return {
      team,
      lane,
      games,
      scratch: own.map((counted) => (counted === "forfeit" ? 0 : counted && scratchOf(counted))),
      series: sum(games.map((total) => total ?? 0)),
      forfeited: own.map((_, game) => game + 1).filter((game) => own[game - 1] === "forfeit"),
      points: won,
      lost,
      unearned,
      why,
      lines: nights[side]?.lines ?? [],
    };
  });
  return { week, complete: played.every((games) => !games.includes(null)), teams };
}
