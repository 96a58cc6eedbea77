import { type Rating, sum } from "./averages.ts";
import type { Line, Match } from "./league.ts";
import { lineupOf, type ScoredLine } from "./lineup.ts";
import { pointsOf, scratchOf, totalOf, withForfeits } from "./points.ts";
import type { LeagueRules } from "./rules.ts";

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

export function resultOf({ week, sides }: Match, rules: LeagueRules, rate: (line: Line) => Rating | null): MatchResult {
  const gameCount = Math.max(
    1,
    ...sides.map(({ lines }) => lines.reduce((most, { games }) => Math.max(most, games.length), 0)),
  );
  const lineups = sides.map(({ lines }) => lineupOf(lines, gameCount, rules, rate));
  const played = lineups.map((lineup) => withForfeits(lineup, rules));
  const teams = sides.map(({ team, lane }, side): TeamResult => {
    const own = played[side] ?? [];
    const { won, lost, unearned, why } = pointsOf(own, played[1 - side], rules);
    const games = own.map((entries) => (entries === "forfeit" ? 0 : entries && totalOf(entries)));
    return {
      team,
      lane,
      games,
      scratch: own.map((entries) => (entries === "forfeit" ? 0 : entries && scratchOf(entries))),
      series: sum(games.map((total) => total ?? 0)),
      forfeited: own.map((_, game) => game + 1).filter((game) => own[game - 1] === "forfeit"),
      points: won,
      lost,
      unearned,
      why,
      lines: lineups[side]?.lines ?? [],
    };
  });
  return { week, complete: played.every((games) => !games.includes(null)), teams };
}
